import { expect, test } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { isTrainedIn, skillsForAction } from "./action-skills.ts";

const knowing = (name: string, level = "trained") => ({ skills: [{ name, level }] }) as Sheet;

test.each([
  ["perceive", "PERCEPCIÓN", true],
  ["perceive", "percepcion", true],
  ["perceive", "Perception", true],
  ["sneak", "Sigilo", true],
  ["climb", "Climbing", true],
  ["climb", "Trepanación", false],
  ["identify", "Identificar numenera", true],
  ["identify", "Creación de numenera (química)", false],
  ["operate", "Identificar numenera", false],
  ["disable", "Forzar cerraduras", true],
  ["disable", "Lockpicking", true],
  ["interact", "Trato con animales", true],
  ["ride", "Riddles", false],
] as const)("action.%s and the skill %s: %s", (action, name, matches) => {
  expect(skillsForAction(knowing(name), action)).toEqual(matches ? [name] : []);
});

test("gravity.low: training is for one kind of gravity, and an inability is none", () => {
  const low = knowing("Maniobras con baja gravedad");
  expect([isTrainedIn(low, "low"), isTrainedIn(low, "high"), isTrainedIn(low, "zero")]).toEqual([true, false, false]);
  expect([isTrainedIn(knowing("Zero-G"), "zero"), isTrainedIn(knowing("Low gravity", "inability"), "low")]).toEqual([
    true,
    false,
  ]);
});
