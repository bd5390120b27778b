import { LIMITS } from "../../../src/contract/common/limits.ts";
import { STATS } from "../../../src/rules/index.ts";
import type { GameState } from "../../../src/table/index.ts";
import type { Step } from "../seats/table.ts";

export function checkRanges({ characters, npcs }: GameState): void {
  for (const { id, sheet } of Object.values(characters)) {
    for (const stat of STATS) within(id, stat, sheet.pools[stat], sheet.maxPools[stat]);
    within(id, "XP", sheet.xp, LIMITS.pool);
  }
  for (const { id, health, maxHealth } of Object.values(npcs)) within(id, "health", health, maxHealth);
  for (const { id, effects } of [...Object.values(characters), ...Object.values(npcs)]) {
    const effectIds = effects.map((effect) => effect.id);
    if (new Set(effectIds).size < effectIds.length) throw new Error(`${id} holds one effect twice`);
  }
}

function within(holderId: string, what: string, value: number, max: number): void {
  if (!Number.isInteger(value) || value < 0 || value > max)
    throw new Error(`The ${what} of ${holderId} is ${value}, outside 0 to ${max}`);
}

/** No timer kills a character. */
export function checkSilence({ before, result }: Step): void {
  for (const { id, sheet } of Object.values(result.state.characters)) {
    if (sheet.track === "dead" && before.characters[id]?.sheet.track !== "dead")
      throw new Error(`A deadline killed ${id}`);
  }
}
