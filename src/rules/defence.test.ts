import { expect, test } from "vitest";
import {
  asDefence,
  conditionModifiers,
  INTERCEPT,
  type Modifier,
  resolveTask,
  situationModifiers,
  skillModifier,
  surprised,
} from "./index.ts";

const against3 = (modifiers: Modifier[]) => resolveTask({ difficulty: 3, modifiers }, 10);

test("defence.roll: what hinders an NPC's attack eases the defence by as much, and the reverse", () => {
  expect(against3(asDefence(situationModifiers(["cover"], false)))).toMatchObject({ target: 6 });
  expect(against3(asDefence(situationModifiers(["unaware"], false)))).toMatchObject({ target: 15 });
});

test("defence.surprise: only what hinders counts, and the rest stays in the working", () => {
  const own: Modifier[] = [
    skillModifier("specialized"),
    skillModifier("inability"),
    { rule: "roll.bonus", kind: "bonus", amount: 3 },
  ];
  const cut = { applied: 0, limitedBy: "defence.surprise" };
  expect(against3(surprised(own))).toMatchObject({ target: 12, bonus: 0, modifiers: [cut, { applied: 1 }, cut] });
});

test("fight.intercept: it is eased 1", () => {
  expect(against3([INTERCEPT])).toMatchObject({ target: 6 });
});

test.each([
  ["fight.guard", "guard", "defence", -1],
  ["fight.guard", "guard", "action", 0],
  ["damage.condition", "dazed", "action", 1],
  ["damage.condition", "dazed", "defence", 1],
  ["damage.condition", "dazed", "attack", -1],
  ["damage.condition", "stunned", "defence", 0],
  ["team.distract", "distracted", "attack", -1],
  ["team.distract", "distracted", "against", 0],
  ["team.draw", "exposed", "defence", 1],
  ["team.pincer", "pincered", "deed", -1],
  ["team.covering-fire", "pinned", "attack", -1],
  ["team.covering-fire", "pinned", "deed", 0],
] as const)("%s: %s, once or twice, bears on %s by %i", (rule, kind, bearing, steps) => {
  expect(against3(conditionModifiers([kind, kind], bearing))).toMatchObject({
    steps,
    modifiers: steps === 0 ? [] : [{ rule }],
  });
});

test("defence.surprise: a penalty on the die still counts", () => {
  expect(against3(surprised([{ rule: "roll.bonus", kind: "bonus", amount: -2 }]))).toMatchObject({ bonus: -2 });
});
