import { expect, test } from "vitest";
import type { FieldChange } from "../../../contract/effects/field-change.ts";
import { changeText } from "./change.ts";
import { wording } from "./testkit/wording.ts";

test.each<[string, string | null, FieldChange["from"], FieldChange["to"], string]>([
  ["pools.might", null, 12, 14, "Reserva de Vigor: de 12 a 14"],
  ["edge.speed", null, 0, 1, "Ventaja de Velocidad: de 0 a 1"],
  ["track", null, "hale", "impaired", "Estado: de ileso a lesionado"],
  ["focus", null, "", "$t(words.gm) {{to}}", "Rasgo: de nada a «$t(words.gm) {{to}}»"],
  ["gear", "Cuerda", null, "Cuerda", "Equipo: se añade «Cuerda»"],
  ["skills", "Nadar", "Nadar", null, "Habilidades: se quita «Nadar»"],
  ["skills.level", "Trepar", "trained", "specialized", "Trepar · Nivel: de competente a especializado"],
  ["abilities.pool", "Rayo", "might", "intellect", "Rayo · Reserva: de Vigor a Intelecto"],
  ["attacks.weight", "Arco", null, "light", "Arco · Peso: de nada a ligera"],
  ["armor.worn", "Cuero", true, false, "Cuero · En uso: de sí a no"],
  ["attacks.harms", "Rayo", "might", "ambient", "Rayo · Tipo de daño: de Vigor a ambiental"],
  ["attacks.inflicts.kind", "Maza", null, "dazed", "Maza · Además causa: de nada a aturdimiento"],
  ["attacks.inflicts.rounds", "Maza", 1, 2, "Maza · Duración: de 1 a 2"],
  ["recoveries", null, 0, 2, "Tiradas de recuperación usadas: de 0 a 2"],
  ["maxHealth", null, 9, 12, "Salud máxima: de 9 a 12"],
  ["level", null, 3, 2, "Nivel: de 3 a 2"],
])("a change to %s reads as plain language", (field, item, from, to, line) => {
  const { label, text } = changeText({ field, item, from, to }, wording);
  expect(`${label}: ${text}`).toBe(line);
});
