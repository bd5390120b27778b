import { describe, expect, test } from "vitest";
import { restore } from "../../rules/index.ts";
import { Skirmish } from "../testkit/skirmish.ts";

const FULL = { might: 10, speed: 10, intellect: 10 };
const EMPTY = { might: 0, speed: 0, intellect: 0 };
const MEND = { name: "Mend", text: "", cost: 0, pool: "intellect", eases: 0 } as const;

function aid(game: Skirmish, stat: keyof typeof FULL, points: number) {
  const body = { ...game.as("p2"), patientId: game.hero, stat, points, commitment: {} };
  return game.dice(16).do("p2", "first-aid", body);
}

function mend(game: Skirmish, stat: keyof typeof FULL, points: number) {
  game.adjust({ abilities: [MEND] }, game.ally);
  game.do("p2", "use-ability", { ...game.as("p2"), ability: "Mend", targetId: game.hero, restore: { stat, points } });
}

describe("one who was spared with three empty Pools", () => {
  test.each([
    [{ might: 3 }, "debilitated"],
    [{ might: 3, speed: 1 }, "impaired"],
    [{ might: 1, speed: 1, intellect: 1 }, "hale"],
  ])("damage.recovery: is, after %j, %s", (points, track) => {
    expect(restore({ pools: EMPTY, track: "debilitated" }, FULL, points).track).toBe(track);
  });

  test.each([
    ["first aid", (game: Skirmish) => aid(game, "might", 2)],
    ["an ability", (game: Skirmish) => mend(game, "might", 2)],
    ["an adjustment", (game: Skirmish) => game.adjust({ pools: { might: 2 } })],
    [
      "an advance",
      (game: Skirmish) =>
        game.do("p1", "advance", { characterId: game.hero, step: { kind: "pools", points: { ...EMPTY, might: 4 } } }),
    ],
  ])("damage.recovery: stays debilitated when %s raises one", (_, heal) => {
    const game = new Skirmish();
    game.adjust({ pools: EMPTY, track: "debilitated", xp: 4 });
    heal(game);
    expect([game.might > 0, game.track]).toEqual([true, "debilitated"]);
    game.adjust({ pools: { speed: 1 } });
    expect(game.track).toBe("impaired");
  });
});

test.each([
  [5, 4],
  [9, 1],
  [10, 0],
])("damage.first-aid: 4 points on a Pool at %i of 10 are told as the %i restored", (might, restored) => {
  const game = new Skirmish({ pools: { ...FULL, might } });
  aid(game, "might", 4);
  expect([game.card("p2", "task").purpose, game.might]).toMatchObject([{ points: 4, restored }, might + restored]);
  expect(game.card("p3", "task").purpose).toMatchObject({ restored: null });
});

test("an ability's card tells the points that it restored to those who see the sheet", () => {
  const game = new Skirmish({ pools: { ...FULL, might: 8 } });
  mend(game, "might", 5);
  expect(["p1", "gm", "p2"].map((member) => game.card(member, "ability").restore)).toEqual(
    [2, 2, null].map((restored) => ({ stat: "might", points: 5, restored })),
  );
});

test("damage.first-aid: looking a patient over takes no action, and is seen by the two of them alone", () => {
  const game = new Skirmish({ pools: { ...FULL, speed: 4 } }).fight();
  const look = () => game.do("p2", "examine-patient", { ...game.as("p2"), patientId: game.hero });
  const entryId = look();
  expect(game.card("p2", "manoeuvre").manoeuvre).toMatchObject({ pools: { speed: 4 }, maxPools: FULL, aided: false });
  expect(["p1", "p3"].map((player) => game.timeline(player).some(({ id }) => id === entryId))).toEqual([true, false]);
  aid(game, "speed", 3);
  look();
  expect(game.card("p2", "manoeuvre").manoeuvre).toMatchObject({ pools: { speed: 7 }, aided: true });
  expect(game.refusal("p3", "examine-patient", { ...game.as("p2"), patientId: game.hero })).toBe("forbidden");
});
