import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import { advancesOf } from "./advances.ts";
import { attackOf } from "./attack.ts";
import type { Fields } from "./fields.ts";
import { isItem, itemOf } from "./item.ts";
import { abilityOf, armorOf, gearOf, type Lists, moneyOf, skillOf } from "./lists.ts";
import { descriptionOf, entryNote, paragraphs, textNote } from "./notes.ts";
import { vitalsOf } from "./vitals.ts";

const USUAL_CYPHER_LIMIT = 2;

export function draftPc(actor: Fields, entries: readonly Fields[]): CommandInput<"create-character"> | Refusal {
  const tier = actor.needed("tier", 1, "basic.tier");
  const vitals = vitalsOf(actor, tier);
  if ("code" in vitals) return vitals;

  const lists: Lists = { skills: [], abilities: [], attacks: [], armor: [], gear: [] };
  // Skills first, since an attack looks among them for its own.
  const ordered = entries
    .filter((entry) => !isItem(entry))
    .toSorted((a, b) => Number(b.type === "skill") - Number(a.type === "skill"));
  const leftovers = ordered.map((entry) => place(entry, lists));

  const sentence = actor.line("basic.additionalSentence");
  if (sentence !== "") actor.say("in-notes", "sentence");
  if (actor.word("settings.general.gameMode", "settings.gameMode.current") === "unmasked") actor.say("teen");
  const { description, note } = descriptionOf(actor);
  return {
    sheet: {
      name: actor.name,
      description,
      descriptor: actor.line("basic.descriptor"),
      type: actor.line("basic.type"),
      focus: actor.line("basic.focus"),
      tier,
      effort: actor.needed("effort", 1, "basic.effort"),
      xp: actor.number("xp", 0, "basic.xp"),
      advances: advancesOf(actor, tier),
      ...vitals,
      ...lists,
      cypherLimit: actor.needed("cypherLimit", USUAL_CYPHER_LIMIT, "equipment.cypherLimit", "basic.cypherLimit"),
      money: moneyOf(actor),
      notes: paragraphs(actor.html("notes", "notes", "basic.notes"), sentence, note, ...leftovers),
    },
    items: entries.filter(isItem).flatMap((entry) => itemOf(entry) ?? []),
    gmNotes: actor.html("gmNotes", "gmNotes"),
  };
}

/** Adds an entry to its list, and returns what is left of it for the notes. */
function place(entry: Fields, lists: Lists): string {
  switch (entry.type) {
    case "skill": {
      const skill = skillOf(entry);
      if (!skill) return entryNote(entry);
      lists.skills.push(skill);
      return textNote(entry);
    }
    case "ability":
      lists.abilities.push(abilityOf(entry));
      return "";
    case "attack": {
      const { attack, remark } = attackOf(entry, lists.skills);
      lists.attacks.push(attack);
      return textNote(entry, remark);
    }
    case "armor":
      lists.armor.push(armorOf(entry));
      return textNote(entry);
    case "equipment":
    case "ammo":
      lists.gear.push(gearOf(entry));
      return "";
    default:
      entry.say("in-notes");
      return entryNote(entry);
  }
}
