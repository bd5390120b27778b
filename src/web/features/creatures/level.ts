import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import type { StatBlock } from "../../../referee/phrases/stat-block.ts";
import { npcDefaults } from "../../../rules/index.ts";

/** fight.npc: a figure follows the level until the GM gives it another value. */
export function withLevel(npc: NpcDetails, level: number): NpcDetails {
  const [before, after] = [npcDefaults(npc.level), npcDefaults(level)];
  const follow = (value: number, figure: keyof typeof before): number =>
    value === before[figure] ? after[figure] : value;
  const maxHealth = follow(npc.maxHealth, "health");
  return {
    ...npc,
    level,
    maxHealth,
    // One that is unhurt stays so, and one that is hurt is not healed.
    health: Object.is(npc.health, npc.maxHealth) ? maxHealth : Math.min(npc.health, maxHealth),
    damage: follow(npc.damage, "damage"),
    armor: follow(npc.armor, "armor"),
  };
}

/** fight.npc: the figures that a stat block states. The others follow its level, or stay as they were. */
export function withStatBlock(npc: NpcDetails, block: StatBlock): NpcDetails {
  const levelled = withLevel(npc, block.level ?? npc.level);
  const { health: maxHealth = levelled.maxHealth, damage = levelled.damage, armor = levelled.armor } = block;
  const health = Object.is(npc.health, npc.maxHealth) ? maxHealth : Math.min(npc.health, maxHealth);
  const otherLevels = block.otherLevels.length > 0 ? block.otherLevels : npc.otherLevels;
  return { ...levelled, health, maxHealth, damage, armor, otherLevels };
}
