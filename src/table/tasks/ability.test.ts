import { expect, test } from "vitest";
import { Party } from "../testkit/party.ts";

const ward = { influence: { kind: "asset", label: "Ward", amount: -1 }, stat: "might", lasts: "next-task" } as const;

function adept(intellect = 10) {
  const game = new Party({
    abilities: [{ name: "Mend", cost: 3, pool: "intellect", eases: 1, text: "" }],
    edge: { might: 0, speed: 0, intellect: 1 },
    pools: { might: 10, speed: 10, intellect },
  });
  return { game, use: { sceneId: game.sceneId, characterId: game.hero, ability: "mend" } };
}

test("cost.edge: an ability with no roll is paid less Edge, and can raise an ally's Pool from 0", () => {
  const { game, use } = adept();
  game.adjust({ pools: { speed: 0 } }, game.ally);
  expect(game.sheet(game.ally).track).toBe("impaired");
  game.do("p1", "use-ability", { ...use, targetId: game.ally, restore: { stat: "speed", points: 4 } });
  expect(game.sheet(game.hero).pools.intellect).toBe(8);
  expect(game.sheet(game.ally)).toMatchObject({ pools: { speed: 4 }, track: "hale" });
});

test("cost.pool: an ability is refused, or warned of, as a task is", () => {
  expect(adept(1).game.try("p1", "use-ability", adept(1).use)).toMatchObject({ code: "pool-too-low" });
  const { game, use } = adept(2);
  expect(game.try("p1", "use-ability", use)).toMatchObject({ code: "would-empty-pool" });
  game.do("p1", "use-ability", { ...use, emptyPool: true });
  expect([game.track, game.card("p2", "ability").track]).toEqual(["impaired", "impaired"]);
});

test("task.circumstance: a lasting modifier waits for a task of its stat, and is spent on it", () => {
  const { game, use } = adept();
  game.do("p1", "use-ability", { ...use, lasting: ward });
  game.task({ stat: "speed" }, {}, 12);
  expect(game.card("p1", "task").steps).toBe(0);
  game.task({}, {}, 9);
  expect(game.card("p1", "task")).toMatchObject({
    outcome: "success",
    modifiers: [{ rule: "task.asset", source: "Ward", applied: -1 }],
  });
  expect(game.state.characters[game.hero]?.effects).toEqual([]);
});

test("cost.edge: an ability used on a task shares the one Edge with Effort", () => {
  const { game } = adept();
  game.task({ stat: "intellect" }, { ability: "Mend", effort: 1 }, 6);
  expect(game.card("p1", "task")).toMatchObject({ outcome: "success", cost: 5 });
});

test.each([
  [6, { might: 7, intellect: 8 }],
  [20, { might: 10, intellect: 10 }],
])("cost.pool: an ability of another Pool is paid from its own; a %i leaves %j", (die, pools) => {
  const { game } = adept();
  const entryId = game.task({}, { ability: "Mend", effort: 1 }, die);
  expect([game.card("p1", "task").outcome, game.sheet(game.hero).pools]).toMatchObject(["success", pools]);
  game.do("gm", "void-action", { entryId, reason: "Oops" });
  expect(game.sheet(game.hero).pools).toMatchObject({ might: 10, intellect: 10 });
});

test("a player can end a ward, but not the GM's hindrance", () => {
  const { game } = adept();
  game.do("gm", "place-modifier", { holderId: game.hero, effect: ward });
  game.do("gm", "place-modifier", {
    holderId: game.hero,
    effect: { influence: { kind: "step", label: "Lame", amount: 1 }, lasts: "until-removed" },
  });
  const ends = game.state.characters[game.hero]?.effects.map(
    ({ id }) => "code" in game.try("p1", "remove-modifier", { holderId: game.hero, modifierId: id }),
  );
  expect(ends).toEqual([false, true]);
});
