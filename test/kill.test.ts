import { expect, test } from "vitest";
import type { EntryView } from "../src/contract/game/entries.ts";
import { DAY, MINUTE } from "../src/server/common/time.ts";
import type { Answer } from "../src/server/testkit/client.ts";
import { npc, prose } from "../src/server/testkit/samples.ts";
import { openSite } from "../src/server/testkit/site.ts";
import { through } from "../src/server/testkit/table.ts";
import { MIGHT, runningGame } from "./testkit/running-game.ts";

const KILLS = 20;
const WRITERS = 6;

/** Each request's key is also its post's text, its roll's label or its task's title. */
function marked(entry: EntryView, key: string) {
  return JSON.stringify(entry).includes(`"${key}"`);
}

test(`${KILLS} kills under load lose no post or roll, and repeat none`, { timeout: 480_000 }, async () => {
  const { site, gm, player, sceneId, post, start, entries } = await runningGame();
  const npcId = await gm.makes("create-npc", { npc: npc() });
  const task = { sceneId, npcId, characterId: player.characterId, stat: "might", commitment: { effort: 1 } } as const;
  const kinds = [
    (key: string) => gm.tries("write-post", post(key), key),
    (key: string) => player.tries("roll-dice", { sceneId, dice: "10d20", label: key }, key),
    (key: string) => player.tries("attempt-task", { ...task, title: key }, key),
  ];
  const send = (number: number) => kinds[number % kinds.length](`n${number}`);

  const acknowledged = new Map<number, EntryView>();
  function note(number: number, { status, body }: Answer) {
    expect(status, JSON.stringify(body)).toBe(200);
    const shown: EntryView[] = [...(body.update.added ?? []), ...(body.update.changed ?? [])];
    acknowledged.set(number, shown.find(({ id }) => id === body.id) as EntryView);
  }

  let sent = 0;
  for (let kill = 0; kill < KILLS; kill += 1) {
    const cutOff: number[] = [];
    const killAt = acknowledged.size + 3 + kill;
    const write = async () => {
      for (;;) {
        const number = sent++;
        const answer = await send(number).catch(() => null);
        if (!answer) return cutOff.push(number);
        note(number, answer);
        if (acknowledged.size === killAt) await site.process.stop("SIGKILL");
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, write));
    await start();
    for (const number of cutOff) note(number, await send(number));
  }

  const stored = await entries();
  expect([stored.length, acknowledged.size]).toEqual([sent, sent]);
  for (const [number, told] of acknowledged) {
    const found = stored.filter((entry) => marked(entry, `n${number}`));
    expect(found).toMatchObject([{ id: told.id, ...factsOf(told, `n${number}`) }]);
  }
  const paid = stored.reduce((sum, entry) => sum + (entry.kind === "task" ? entry.cost : 0), 0);
  expect(paid).toBeGreaterThan(0);
  expect((await player.sheet())?.pools.might).toBe(MIGHT - paid);
});

test("a week after a kill, a decision has the time that it had left", async () => {
  const { data, site, gm, player, sceneId } = await runningGame();
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.does("offer-task", { sceneId, title: "Trepar", characterIds: [player.characterId], rating });
  await site.process.stop("SIGKILL");
  const now = Date.now() + 7 * DAY;
  const later = await openSite({ dataDir: data, databaseUrl: undefined, clock: () => now });
  const [offer] = (await through(later, player).game()).view.decisions;
  expect(Math.abs((offer.deadline ?? 0) - now - DAY)).toBeLessThan(MINUTE);
});

function factsOf(told: EntryView, key: string) {
  if (told.kind === "task") return { dice: told.dice, cost: told.cost };
  return told.kind === "post" ? { document: prose(key) } : told;
}
