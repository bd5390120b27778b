import { expect, test } from "vitest";
import { BLANK_ITEMS, BLANK_SHEET } from "./blank.ts";
import { changesBetween, withChanges, withSkills } from "./rebase.ts";

const full = { might: 14, speed: 11, intellect: 9 };
const brezna = { ...BLANK_SHEET, name: "Brezna", pools: full, maxPools: full, xp: 1 };

test("an untouched sheet has no changes, even with empty numbers", () => {
  expect(changesBetween(brezna, structuredClone(brezna))).toEqual({});
  expect(changesBetween(BLANK_SHEET, structuredClone(BLANK_SHEET))).toEqual({});
});

test("only the Pool that was typed counts as changed, and a list goes whole", () => {
  const skills = [{ name: "Trepar", level: "trained" as const }];
  expect(changesBetween(brezna, { ...brezna, pools: { ...full, speed: 7 }, skills })).toEqual({
    pools: { speed: 7 },
    skills,
  });
});

test("what play did to the rest of the sheet in the meantime is kept", () => {
  const typed = changesBetween(brezna, { ...brezna, pools: { ...full, speed: 7 }, money: 5 });
  const played = { ...brezna, pools: { ...full, might: 12 }, xp: 0 };
  expect(withChanges(played, typed)).toEqual({
    ...brezna,
    pools: { might: 12, speed: 7, intellect: 9 },
    xp: 0,
    money: 5,
  });
});

test.each([
  [["Arcos largos", "Trepar"], "Arcos largos"],
  [["Trepar"], null],
  [["Arcos"], "Arcos"],
])("when the skills become %j, the bow is made with %s", (names, skill) => {
  const skillsOf = (all: string[]) => all.map((name) => ({ name, level: "trained" as const }));
  const archer = {
    ...brezna,
    skills: skillsOf(["Arcos", "Trepar"]),
    attacks: [{ ...BLANK_ITEMS.attacks, skill: "Arcos" }],
  };
  expect(withSkills(archer, skillsOf(names)).attacks[0]?.skill).toBe(skill);
});
