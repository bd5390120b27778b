import { expect, test } from "vitest";
import { skillsNamedIn } from "./skills.ts";

test.each([
  ["Trepar por el faro", "trepar", true],
  ["¡TREPAR, deprisa!", "Trepar", true],
  ["Un poco de persuasion", "Persuasión", true],
  ["Identifico  numenera rota", "identificar numenera", true],
  ["Trepo al tejado", "Trepar", true],
  ["Subimos trepando", "Trepar", true],
  ["Me escondo", "Esconderse", true],
  ["Forzar la cerradura", "Cerraduras", true],
  ["Climb the wall", "Climbing", true],
  ["Climbing the wall", "Climb", true],
  ["Swim across", "Swimming", true],
  ["She hides in the cart", "Hiding", true],
  ["Abrir el arcón", "Arco", false],
  ["Abrir el arca", "Arco", false],
  ["Subir al monte", "Montar", false],
  ["Saltar para no romper nada", "Nadar", false],
  ["Sobrenadar", "Nadar", false],
  ["Identificar la planta", "Identificar numenera", false],
  ["Read the rune", "Running", false],
  ["", "???", false],
])("task.skill: %j names the skill %j: %s", (title, name, named) => {
  expect(skillsNamedIn({ skills: [{ name, level: "trained" }] }, title)).toEqual(named ? [name] : []);
});
