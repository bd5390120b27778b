import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { invalid } from "../draft/draft.ts";
import { type Fields, leadingNumber } from "./fields.ts";
import { descriptionOf, entryNote, paragraphs } from "./notes.ts";

const LEVEL = ["basic.level", "level"];

/** It arrives unknown to the players. An NPC has no inventory, so what it carries goes into its notes. */
export function draftNpc(actor: Fields, entries: readonly Fields[]): CommandInput<"create-npc"> | Refusal {
  if (!leadingNumber(actor.line(...LEVEL))) return invalid("level");
  const plain = plainNpc(actor.name, actor.number("level", 1, ...LEVEL));
  const maxHealth = actor.needed("maxHealth", plain.maxHealth, "pools.health.max", "health.max");
  const { description, note } = descriptionOf(actor);
  const notes = paragraphs(actor.html("notes", "notes", "biography"), note, ...entries.map(entryNote));
  for (const entry of entries) entry.say("in-notes");
  return {
    npc: {
      ...plain,
      description,
      maxHealth,
      health: actor.needed("health", maxHealth, "pools.health.value", "health.value"),
      damage: actor.needed("damage", plain.damage, "combat.damage", "damage"),
      armor: actor.number("armor", plain.armor, "combat.armor", "armor"),
      notes,
    },
  };
}
