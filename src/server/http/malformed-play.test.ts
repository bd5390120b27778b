import { expect, test } from "vitest";
import { Chance } from "../../../tools/simulation/model/chance.ts";
import { COMMAND_NAMES, habits, moveFrom } from "../../../tools/simulation/moves/choose.ts";
import { ok } from "../testkit/client.ts";
import { listPages, readPage } from "../testkit/codex.ts";
import { setUpOwner } from "../testkit/site.ts";
import { addPlayer, type Member, startGame } from "../testkit/table.ts";
import { quoting, showing } from "../testkit/writing.ts";
import type { Json } from "./testkit/described.ts";
import { furnish } from "./testkit/furnish.ts";
import { partsOf, spoiled, withPart } from "./testkit/hostile.ts";
import { openQuietSite, watching } from "./testkit/watch.ts";

const SEED = Number(process.env.SEED ?? 1);
const SLOW = { timeout: 180_000 };
const MOVES = 150;

async function openPlay() {
  const chance = new Chance(SEED);
  const site = await openQuietSite(chance);
  const gm = await startGame(await setUpOwner(site));
  const player = await addPlayer(site, gm, "Uno");
  return { chance, site, gm, player, ids: await furnish(gm, player) };
}

async function pageOf(member: Member, chance: Chance) {
  const { view } = await member.game();
  const pages = await Promise.all((await listPages(member)).map(({ id }) => readPage(member, id)));
  return {
    view,
    codex: () => pages,
    entries: (await member.page(chance.perhaps(1, view.scenes)?.id ?? view.logId, "?latest=true")).entries,
  };
}

test(
  "in random play, a command with one part spoiled is no fault, and another game's id is a missing one",
  SLOW,
  async () => {
    const { chance, site, gm, player } = await openPlay();
    const elsewhere = await startGame(player.device);
    const foreign = await furnish(elsewhere, await addPlayer(site, elsewhere, "Dos"));
    const untouched = await elsewhere.game();
    const names = [...habits(chance), ...COMMAND_NAMES].filter((name) => !/leave-game|remove-member/.test(name));
    const accepted = new Set<string>();
    let compared = 0;

    await watching(site, async (watch) => {
      for (let moves = 0; moves < MOVES; moves += 1) {
        const member = chance.pick([gm, player]);
        const page = await pageOf(member, chance);
        let move = null;
        while (!move) move = moveFrom(page, chance.pick(names), chance);
        const { name, input } = move;
        const send = (body: Json) => watch(`${name} ${JSON.stringify(body)}`, () => member.tries(name, body));

        const { members, scenes, characters, npcs, decisions } = page.view;
        const kinds = {
          memberId: members,
          sceneId: scenes,
          characterId: characters,
          npcId: npcs,
          decisionId: decisions,
          entryId: page.entries,
        };
        const slots = partsOf(input).flatMap(({ path, value }) =>
          Object.entries(kinds).flatMap(([kind, things]) =>
            things.some(({ id }) => id === value) ? [{ path, kind }] : [],
          ),
        );
        const slot = chance.perhaps(1, slots);
        if (slot) {
          const missing = await send(withPart(input, slot.path, chance.pick(["__proto__", "constructor"])));
          if (missing.status !== 200) {
            const another = await send(withPart(input, slot.path, foreign[slot.kind as keyof typeof kinds]));
            expect(another.body, `${name} with another's ${slot.path}`).toEqual(missing.body);
            compared += 1;
          }
        }
        await send(spoiled(input, chance));
        await send(spoiled(input, chance));
        if ((await send(input)).status === 200) accepted.add(name);
      }
    });
    expect(accepted.size).toBeGreaterThan(15);
    expect(compared).toBeGreaterThan(MOVES / 2);
    expect(await elsewhere.game()).toEqual(untouched);
  },
);

test(
  "a spoiled document is refused or kept, as a post, an edit or a draft, and can be read afterwards",
  SLOW,
  async () => {
    const { chance, site, gm, player, ids } = await openPlay();
    const { sceneId, entryId } = ids;
    const marks = [{ type: "bold" }, { type: "link", attrs: { href: "https://tirada.test/" } }];
    const inlines = [
      { type: "text", text: "Sal", marks },
      { type: "hardBreak" },
      { type: "mention", attrs: { id: ids.characterId, label: "Brezna" } },
    ];
    const blocks = [
      { type: "paragraph", content: inlines },
      { type: "heading", content: inlines },
      { type: "horizontalRule" },
    ];
    const whole = { type: "doc", content: [...blocks, ...quoting(entryId).content, ...showing(ids.pictureId).content] };
    const statuses = new Set<number>();

    await watching(site, async (watch) => {
      for (let tries = 0; tries < 200; tries += 1) {
        const document = spoiled(whole, chance);
        const post = { sceneId, speaker: { kind: "member" }, audience: "everyone", note: "", document } as const;
        const send = chance.pick([
          () => player.tries("write-post", post),
          () => player.tries("edit-post", { entryId, document }),
          () => player.device.post(`${player.path}/scenes/${sceneId}/draft`, { key: "new", replaces: [], draft: post }),
        ]);
        statuses.add((await watch(JSON.stringify(document), send)).status);
      }
    });
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
    for (const path of [`/scenes/${sceneId}/entries`, `/entries/${entryId}/history`, "/search?q=sal", "/export"])
      await ok(gm.get(path));
  },
);
