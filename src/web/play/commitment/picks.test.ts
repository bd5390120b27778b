import { expect, test } from "vitest";
import { climber } from "../testkit/sheet.ts";
import { commitmentOf, firstPicks, isNamedIn } from "./picks.ts";

const sheet = climber();
const climb = { title: "Trepar por el faro", stat: "might" };

test.each([
  ["Trepar por el faro", "trepar", true],
  ["¡TREPAR, deprisa!", "Trepar", true],
  ["Un poco de persuasion", "Persuasión", true],
  ["Identificar  numenera rota", "identificar numenera", true],
  ["Abrir el arcón", "Arco", false],
  ["Sobrenadar", "Nadar", false],
  ["", "???", false],
])("%j names the skill %j: %s", (title, skill, named) => {
  expect(isNamedIn(title, skill)).toBe(named);
});

test("task.skill: what the title names is claimed, an inability too", () => {
  const picks = firstPicks(sheet, {});
  expect(commitmentOf(sheet, climb, picks).skills).toEqual(["Trepar"]);
  expect(commitmentOf(sheet, { ...climb, title: "Persuasión a gritos" }, picks).skills).toEqual(["Persuasión"]);
});

test("the player's own tick outlasts a change of title", () => {
  const picks = { ...firstPicks(sheet, {}), skills: new Map([["Trepar", false]]) };
  expect(commitmentOf(sheet, climb, picks).skills).toEqual([]);
});

test("a returned proposal starts as it was sent, whatever its title names", () => {
  const sent = {
    skills: ["Persuasión"],
    ability: "Impulso",
    influences: [
      { kind: "bonus", label: "Viento", amount: 1 },
      { kind: "asset", label: "Cuerda", amount: -1 },
    ],
    effort: 1,
  };
  const picks = firstPicks(sheet, sent);
  expect(picks.gear).toEqual(["Cuerda"]);
  expect(commitmentOf(sheet, climb, picks)).toEqual({ ...sent, emptyPool: false, expected: null });
});

test("what has left the sheet, or belongs to another Pool, is no longer claimed", () => {
  const picks = { ...firstPicks(sheet, { skills: ["Trepar"], ability: "Impulso", effort: 2 }), gear: ["Cuerda"] };
  const poorer = climber({ skills: [], gear: [{ name: "Cuerda", quantity: 0, note: "" }] });
  expect(commitmentOf(poorer, { ...climb, stat: "speed" }, picks)).toEqual({
    skills: [],
    ability: null,
    influences: [],
    effort: 1,
    emptyPool: false,
    expected: null,
  });
});
