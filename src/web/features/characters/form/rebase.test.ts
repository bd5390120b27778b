import { expect, test } from "vitest";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { BLANK_SHEET } from "./blank.ts";
import { changesBetween, rebased, touchedIn } from "./rebase.ts";

function saved(before: Partial<Sheet>, typed: Partial<Sheet>, played: Partial<Sheet>) {
  const sheet = { ...BLANK_SHEET, ...before };
  const changes = changesBetween(sheet, { ...sheet, ...typed });
  return rebased(changes, touchedIn(sheet, changes), { ...sheet, ...played });
}

const gear = (items: Record<string, number>) => ({
  gear: Object.entries(items).map(([name, quantity]) => ({ name, quantity, note: "" })),
});

test.each<[string, ...Record<string, number>[]]>([
  ["gear received stays", { Saco: 1 }, { Saco: 1, Pan: 2 }, { Saco: 1, Farol: 1 }, { Saco: 1, Pan: 2, Farol: 1 }],
  ["gear given away stays gone", { Saco: 1, Pan: 1 }, { Saco: 1, Pan: 3 }, { Pan: 1 }, { Pan: 3 }],
  ["it stays gone under a new name", { Saco: 1 }, { Morral: 1 }, {}, {}],
  ["what was struck out stays out", { Saco: 1, Pan: 1 }, { Pan: 1 }, { Saco: 1, Pan: 1, Sal: 1 }, { Pan: 1, Sal: 1 }],
  ["quantities add up", { Flechas: 12 }, { Flechas: 10 }, { Flechas: 17 }, { Flechas: 15 }],
  ["a renamed thing keeps what it gained", { Pan: 1 }, { Hogaza: 1 }, { Pan: 4 }, { Hogaza: 4 }],
])("%s", (_title, before = {}, typed = {}, played = {}, expected = {}) => {
  expect(saved(gear(before), gear(typed), gear(played))).toEqual(gear(expected));
});

test("a skill that was bought or raised meanwhile is kept", () => {
  const [climb, swim, row] = ["Trepar", "Nadar", "Remar"].map((name) => ({ name, level: "trained" as const }));
  const raised = { ...climb, level: "specialized" as const };
  expect(saved({ skills: [climb] }, { skills: [climb, swim] }, { skills: [raised, row] })).toEqual({
    skills: [raised, swim, row],
  });
});

test("money spent and money received both count, and a change that has been saved is not made twice", () => {
  expect(saved({ money: 10 }, { money: 4 }, { money: 30 })).toEqual({ money: 24 });
  expect(saved({ money: 10 }, { money: 4 }, { money: 4 })).toEqual({ money: 4 });
});

test("a list whose earlier state is not known loses nothing of the present one", () => {
  expect(rebased(gear({ Pan: 1 }), {}, { ...BLANK_SHEET, ...gear({ Farol: 1 }) })).toEqual(gear({ Pan: 1, Farol: 1 }));
});

test("effects that another device accepted stay while the text is edited here, and two lists of them are not mixed", () => {
  const rope = { name: "Cuerda", quantity: 1, note: "" };
  const [asset, ease] = [
    { kind: "asset", amount: 1 },
    { kind: "ease", amount: 1 },
  ] as const;
  const played = { gear: [{ ...rope, effects: [asset] }] };
  expect(saved({ gear: [rope] }, { gear: [{ ...rope, note: "15 m" }] }, played)).toEqual({
    gear: [{ ...rope, note: "15 m", effects: [asset] }],
  });
  const typed = { gear: [{ ...rope, effects: [ease] }] };
  expect(saved({ gear: [rope] }, typed, played)).toEqual(typed);
});
