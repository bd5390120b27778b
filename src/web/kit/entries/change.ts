import type { ParseKeys } from "i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import type { FieldChange } from "../../../contract/effects/field-change.ts";
import type { AdvanceStep, Stat } from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";
import { effectSentence } from "../effects/sentence.ts";
import type { Wording } from "./wording.ts";

/** Of an NPC, only the numbers are logged. */
type Adjustable = keyof Pick<NpcDetails, "level" | "health" | "maxHealth" | "damage">;
type KeyOfAny<Item> = Item extends unknown ? keyof Item : never;
type ItemField = Exclude<
  KeyOfAny<Extract<Sheet[keyof Sheet], readonly unknown[]>[number]>,
  "weapon" | "armor" | "listed"
>;

const FIELDS: Readonly<Record<keyof Sheet | Adjustable, ParseKeys>> = {
  name: "characters.sheet.name",
  description: "characters.sheet.description",
  descriptor: "characters.sheet.descriptor",
  type: "characters.sheet.type",
  focus: "characters.sheet.focus",
  tier: "characters.sheet.tier",
  effort: "words.effort",
  xp: "words.xp",
  pools: "characters.form.poolOf",
  maxPools: "characters.form.maxOf",
  edge: "characters.form.edgeOf",
  track: "characters.sheet.track",
  recoveries: "characters.sheet.recoveries",
  skills: "characters.sheet.skills",
  abilities: "characters.sheet.abilities",
  attacks: "characters.sheet.attacks",
  armor: "words.armor",
  gear: "characters.sheet.gear",
  advances: "characters.sheet.advances",
  cypherLimit: "characters.sheet.cypherLimit",
  money: "characters.sheet.money",
  notes: "characters.sheet.notes",
  level: "characters.item.level",
  health: "creatures.health",
  maxHealth: "creatures.maxHealth",
  damage: "characters.item.damage",
};

/** Where the words are for a field that holds one of a few values. */
const CHOICES: Readonly<Record<string, string>> = {
  kind: "words.itemKind",
  track: "words.track",
  "skills.level": "words.skill",
  "abilities.pool": "words.stat",
  "attacks.pool": "words.stat",
  "attacks.kind": "characters.kind",
  "attacks.weight": "characters.weight",
  "attacks.range": "words.range",
  "attacks.harms": "characters.harms",
  "attacks.inflicts.kind": "words.condition",
};

/** One difference in plain words: `label` is "Reserva de Vigor", and `text` "de 12 a 14". */
export function changeText(change: FieldChange, wording: Wording): { label: string; text: string } {
  const { field, item, from, to } = change;
  const { t } = wording;
  const [top, part, leaf] = field.split(".") as [keyof typeof FIELDS, string?, string?];
  if (top === "advances")
    return {
      label: capital(t(`characters.growth.step.${part as AdvanceStep}`)),
      text: fromTo({ field, from, to }, wording),
    };
  const label = t(FIELDS[top], { stat: item === null && part ? t(`words.stat.${part as Stat}`) : "" });
  if (item !== null && part === undefined) {
    return { label, text: t(to === null ? "cards.edit.removed" : "cards.edit.added", { item }) };
  }
  const text = fromTo(change, wording);
  return { label: item === null ? label : `${item} · ${itemLabel(part as ItemField, leaf, wording)}`, text };
}

export function fromTo({ field, from, to, effect }: Omit<FieldChange, "item">, wording: Wording): string {
  if (effect) {
    return wording.t(to === null ? "cards.edit.removed" : "cards.edit.added", {
      item: effectSentence(effect, wording),
    });
  }
  return wording.t("cards.edit.fromTo", { from: valueText(field, from, wording), to: valueText(field, to, wording) });
}

function itemLabel(field: ItemField, leaf: string | undefined, { t }: Wording): string {
  if (field === "inflicts") return t(`characters.affliction.${leaf === "rounds" ? "lasts" : "label"}`);
  if (field === "name") return t("characters.sheet.name");
  return field === "pool" ? t("words.pool") : t(`characters.item.${field}`);
}

function valueText(field: string, value: FieldChange["from"], { t, number }: Wording): string {
  if (value === null || value === "") return t("cards.edit.nothing");
  if (typeof value === "number") return number(value);
  if (typeof value === "boolean") return t(value ? "cards.edit.yes" : "cards.edit.no");
  const choices = CHOICES[field];
  return choices ? t(`${choices}.${value}` as ParseKeys) : t("cards.edit.quoted", { text: value });
}
