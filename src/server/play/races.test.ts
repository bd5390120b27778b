import { expect, test } from "vitest";
import { HOUR } from "../common/time.ts";
import { verdict } from "../testkit/client.ts";
import { npc } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";

/** Uno owes an initiative roll. A die falls inside its transaction, so the rival that it starts arrives in mid-write. */
async function owingInitiative() {
  const race = { dice: 0, rival: (): Promise<unknown> => Promise.resolve(), rivals: [] as Promise<unknown>[] };
  const table = await openTable({
    dice: () => {
      race.dice += 1;
      if (race.dice === 1) race.rivals.push(race.rival());
      return 16;
    },
  });
  const { gm, one, sceneId } = table;
  const existing = [{ npcId: await gm.makes("create-npc", { npc: npc() }), distance: "immediate" as const }];
  await gm.does("start-fight", { sceneId, characterIds: [one.characterId], foes: { existing } });
  const decisionId = await one.owes("initiative");

  const answer = () => verdict(one.tries("roll-initiative", { decisionId, commitment: { effort: 1 } }));
  const deadline = () => {
    table.site.now += 24 * HOUR;
    return table.site.server.sweep();
  };
  async function outcome() {
    const [rival] = await Promise.all(race.rivals);
    const rolls = (await one.page(sceneId)).entries.filter(({ kind }) => kind === "task").length;
    return { rival, dice: race.dice, rolls, speed: (await one.sheet())?.pools.speed };
  }
  return { race, answer, deadline, outcome, settle: () => verdict(gm.tries("settle-decision", { decisionId })) };
}

test("a deadline that passes while its answer is being written does not roll again", async () => {
  const { race, answer, deadline, outcome } = await owingInitiative();
  race.rival = deadline;
  expect(await answer()).toBe("200");
  expect(await outcome()).toMatchObject({ dice: 1, rolls: 1, speed: 8 });
});

test("an answer sent while its default is being written is refused, and costs nothing", async () => {
  const { race, answer, deadline, outcome } = await owingInitiative();
  race.rival = answer;
  await deadline();
  expect(await outcome()).toEqual({ rival: "409 decision-closed", dice: 1, rolls: 1, speed: 11 });
});

test("the GM cannot settle a decision whose answer is being written", async () => {
  const { race, answer, settle, outcome } = await owingInitiative();
  race.rival = settle;
  expect(await answer()).toBe("200");
  expect(await outcome()).toEqual({ rival: "409 decision-closed", dice: 1, rolls: 1, speed: 8 });
});
