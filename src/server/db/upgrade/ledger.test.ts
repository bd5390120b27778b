import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TestTable } from "../../../table/testkit/table.ts";
import { upgradeEntry, upgradeState } from "./index.ts";

const reason = "Test";

/**
 * As release 0.1.0 played it. After a journey, a foe of 6 health was hit twice for 4. A hero of 8/10/16 was bitten for 3,
 * poisoned for 2 and dazed, clawed for 5, adjusted by 1 Intellect, and recovered 2 Might: 2/8/15.
 */
function stored() {
  const { ids, state, entries } = JSON.parse(
    readFileSync(new URL("testkit/wounds-format-1.jsonl", import.meta.url), "utf8"),
  );
  const game = new TestTable();
  game.state = upgradeState(state);
  game.skipIds(1_000);
  for (const entry of entries) game.entries.set(entry.id, upgradeEntry(entry));
  const hero = () => {
    const { sheet, effects } = game.state.characters[ids.hero];
    return [...Object.values(sheet.pools), sheet.track, ...effects.map(({ effect }) => effect.name)];
  };
  const rerate = (entryId: string, difficulty: number) =>
    game.do("gm", "rerate-task", { entryId, difficulty, circumstances: [], reason });
  return { game, ids, hero, rerate };
}

test("a bite of format 1 that now misses takes its poison along, and the later steps are played again", () => {
  const { game, ids, hero, rerate } = stored();
  rerate(ids.bite, 2);
  expect(hero()).toEqual([5, 10, 15, "hale"]);
  rerate(ids.bite, 3);
  expect(hero()).toEqual([2, 8, 15, "hale", "dazed"]);
  game.do("gm", "void-action", { entryId: ids.claw, reason });
  expect(hero()).toEqual([5, 10, 15, "hale", "dazed"]);
});

test("a later hit of format 1 does all its damage once there is health left for it", () => {
  const { game, ids } = stored();
  game.do("gm", "void-action", { entryId: ids.attack, reason });
  expect(game.state.npcs[ids.foe].health).toBe(2);
});

test("a journey of format 1 comes off the clock once, however many made it", () => {
  const { game, ids } = stored();
  game.do("gm", "set-clock", { clock: game.state.clock + 7 });
  game.do("gm", "void-action", { entryId: ids.journey, reason });
  expect(game.state.clock).toBe(7);
});

test("a fight of format 1 holds its combatants, and what its cards did to them can be taken back", () => {
  const { game, ids } = stored();
  const fight = () => game.view("gm").fights[0];
  expect([fight().fighters.length, fight().foes.length, fight().others]).toEqual([3, 2, []]);
  expect(fight().fighters[1].attackedId).toBe(ids.foe);
  game.do("gm", "void-action", { entryId: ids.attack, reason });
  expect(fight().fighters[1].attackedId).toBeNull();

  const arrival = [...game.entries.values()].findLast(({ kind }) => kind === "deed");
  game.do("gm", "void-action", { entryId: arrival.id, reason });
  expect(fight().foes).toMatchObject([{ npcId: ids.foe }]);
});
