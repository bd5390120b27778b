import { expect, test } from "vitest";
import { BLANK_ITEMS } from "../../../kit/fields/entries.ts";
import { BLANK_SHEET } from "./blank.ts";
import { withTaken } from "./from-library.ts";
import { changesBetween, withChanges, withGear, withSkills } from "./rebase.ts";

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

test("a bow follows its arrows when they are renamed, and does not take to other gear when they are removed", () => {
  const [arrows, bread] = ["Flechas", "Pan"].map((name) => ({ ...BLANK_ITEMS.gear, name }));
  const archer = { ...brezna, gear: [arrows, bread], attacks: [{ ...BLANK_ITEMS.attacks, ammunition: "Flechas" }] };
  expect(withGear(archer, [{ ...arrows, name: "Saetas" }, bread]).attacks[0]?.ammunition).toBe("Saetas");
  expect(withGear(archer, [bread]).attacks[0]?.ammunition).toBe("Flechas");
});

test("what is taken from a library replaces nothing, adds to gear, and leaves a second suit off", () => {
  const own = {
    ...brezna,
    skills: [{ name: "Trepar", level: "specialized" as const }],
    armor: [{ ...BLANK_ITEMS.armor, name: "Jubón" }],
    gear: [{ name: "Flechas", quantity: 3, note: "" }],
  };
  const { sheet, had } = withTaken(own, [
    { kind: "skill", details: { name: "trepar", level: "trained" } },
    { kind: "armor", details: { ...BLANK_ITEMS.armor, name: "Cota" } },
    { kind: "gear", details: { name: "Flechas", quantity: 12, note: "" } },
  ]);
  expect(had).toEqual(["Trepar"]);
  expect(sheet).toMatchObject({
    skills: own.skills,
    armor: [{ worn: true }, { worn: false }],
    gear: [{ quantity: 15 }],
  });
});
