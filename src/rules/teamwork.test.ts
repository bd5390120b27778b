import { expect, test } from "vitest";
import { COMPLEMENT, combinedSkill, GANG_UP, helpModifiers, resolveTask, type SkillLevel } from "./index.ts";

test.each<[SkillLevel, SkillLevel[], number, number]>([
  ["untrained", ["trained"], -1, 0],
  ["untrained", ["specialized"], -1, 0],
  ["trained", ["specialized"], -1, 0],
  ["trained", ["trained"], 0, 1],
  ["specialized", ["trained"], 0, 1],
  ["inability", ["untrained"], 0, 1],
  ["untrained", ["inability"], 0, 0],
  ["untrained", ["untrained", "trained", "trained"], -1, 2],
])("team.help: for one who is %s, %j give %i steps, beyond full assets, and +%i", (actor, skills, steps, bonus) => {
  const modifiers = helpModifiers(
    actor,
    skills.map((skill) => ({ skill })),
  );
  expect(resolveTask({ difficulty: 6, assets: 2, modifiers }, 10)).toMatchObject({ steps: steps - 2, bonus });
});

test.each<[SkillLevel[], SkillLevel]>([
  [[], "untrained"],
  [["trained", "inability"], "untrained"],
  [["trained", "specialized"], "specialized"],
  [["inability", "inability"], "inability"],
])("team.help: skills of %j come to %s", (levels, level) => {
  expect(combinedSkill(levels)).toBe(level);
});

test.each([
  ["team.complement", COMPLEMENT, 7],
  ["team.gang-up", GANG_UP, 8],
])("%s: it is added to the die", (rule, modifier, least) => {
  const results = [least - 1, least].map((die) => resolveTask({ difficulty: 3, modifiers: [modifier] }, die));
  expect(results).toMatchObject([{ outcome: "failure" }, { outcome: "success", modifiers: [{ rule }] }]);
});
