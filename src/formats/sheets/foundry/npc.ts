import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import { readArms } from "../../../referee/phrases/arms.ts";
import { readStatBlock } from "../../../referee/phrases/stat-block.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { invalid } from "../draft/draft.ts";
import { type Fields, leadingNumber } from "./fields.ts";
import { descriptionOf, entryNote, paragraphs } from "./notes.ts";

/** Each figure's paths, and what Foundry puts there until somebody sets it. */
const FIGURES = {
  level: { paths: ["basic.level", "level"], untouched: 1 },
  maxHealth: { paths: ["pools.health.max", "health.max"], untouched: 3 },
  damage: { paths: ["combat.damage", "damage"], untouched: 1 },
  armor: { paths: ["combat.armor", "armor"], untouched: 0 },
};

/** It arrives unknown to the players. An NPC has no inventory, so what it carries goes into its notes. */
export function draftNpc(actor: Fields, entries: readonly Fields[]): CommandInput<"create-npc"> | Refusal {
  const { description, note } = descriptionOf(actor);
  const own = actor.html("notes", "notes", "biography");
  const text = paragraphs(own, note || description);
  const block = readStatBlock(text);
  if (!leadingNumber(actor.line(...FIGURES.level.paths)) && block.level === undefined) return invalid("level");

  const level = figure(actor, "level", block.level, 1);
  const plain = plainNpc(actor.name, level);
  const maxHealth = figure(actor, "maxHealth", block.health, plain.maxHealth);
  const health = actor.needed("health", maxHealth, "pools.health.value", "health.value");
  // Untouched fields say that it is unhurt, whatever its maximum turns out to be.
  const unhurt = health === leadingNumber(actor.line(...FIGURES.maxHealth.paths))?.value;
  const damage = figure(actor, "damage", block.damage, plain.damage);
  const armor = figure(actor, "armor", block.armor, plain.armor);
  const notes = paragraphs(own, note, ...entries.map(entryNote));
  for (const entry of entries) entry.say("in-notes");
  const { otherLevels } = block;
  return {
    npc: {
      ...plain,
      description,
      maxHealth,
      health: unhurt ? maxHealth : health,
      damage,
      armor,
      otherLevels,
      notes,
      ...readArms(text),
    },
  };
}

/** A field that somebody has set wins over the stat block, and the stat block over one that nobody has. */
function figure(actor: Fields, field: keyof typeof FIGURES, told: number | undefined, usual: number): number {
  const { paths, untouched } = FIGURES[field];
  if (told === undefined) return actor[field === "armor" ? "number" : "needed"](field, usual, ...paths);
  const set = actor.number(field, untouched, ...paths);
  if (set === told) return set;
  if (set === untouched) actor.say("from-text", field, { to: told });
  else actor.say("text-differs", field, { from: told, to: set });
  return set === untouched ? told : set;
}
