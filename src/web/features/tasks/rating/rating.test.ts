import { expect, test } from "vitest";
import { withAction } from "./RatedAction.tsx";
import { againstNpc, blankRating, ratingOf, withSeal } from "./rating.ts";

const open = blankRating({ disclosure: "open" }, "might");
const npc = (levelRevealed) => ({ id: "beast", level: 5, hint: "hard", secrets: { levelRevealed } });

test("no difficulty is presumed", () => {
  expect(ratingOf(open)).toBeNull();
});

test("task.level: an NPC fills in its level, and a hidden one is not published", () => {
  expect(againstNpc(open, npc(true))).toMatchObject({ npcId: "beast", difficulty: 5, disclosure: "open" });
  expect(againstNpc(open, npc(false))).toMatchObject({ difficulty: 5, disclosure: "hinted", hint: "hard" });
});

test("task.level: an NPC that the players do not know of gives its level, but neither its name nor its hint", () => {
  const unknown = { ...npc(true), secrets: { known: false, levelRevealed: true } };
  expect(againstNpc(open, unknown)).toMatchObject({ npcId: null, difficulty: 5, disclosure: "hinted", hint: null });
});

test("action.jump: a distance fills in the difficulty, even past 10, unless no task can have it", () => {
  const jumping = (metres) =>
    withAction({ ...open, stat: "speed", difficulty: 2 }, { kind: "jump", metres, style: "standing" });
  expect(jumping(3)).toMatchObject({ stat: "might", difficulty: 6 });
  expect(jumping(6).difficulty).toBe(16);
  expect(ratingOf(withAction(jumping(6), null))).toBeNull();
  expect(ratingOf(jumping(20))).toBeNull();
  expect(ratingOf(jumping(Number.NaN))).toBeNull();
});

test("a sealed task is never open", () => {
  expect(withSeal(open, true)).toMatchObject({ sealed: true, disclosure: "hinted" });
});

test("intrusion.routine: an armed intrusion keeps its difficulty only on a task that has none", () => {
  const armed = { teaser: "Cruje", text: "Cede", difficulty: 3 };
  expect(ratingOf({ ...open, armed, difficulty: 0 }).armed.difficulty).toBe(3);
  expect(ratingOf({ ...open, armed, difficulty: 2 }).armed.difficulty).toBeNull();
});
