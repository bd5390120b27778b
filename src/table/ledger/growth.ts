import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import type { Growth } from "../../referee/sheets/growth.ts";
import { perStat, stepsBought } from "../../rules/index.ts";
import type { Delta, GrowthDelta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

export function grow(tx: Transaction, characterId: string, to: Growth): Delta[] {
  const sheet = tx.sheet(characterId);
  const from = Object.fromEntries((Object.keys(to) as (keyof Growth)[]).map((field) => [field, sheet[field]]));
  tx.emit({ type: "sheet-changed", id: characterId, changes: to });
  return tx.did({ kind: "growth", characterId, from, to });
}

/** Takes back what was gained, and leaves whatever has been gained since. */
export function reverseGrowth(tx: Transaction, { characterId, from, to }: GrowthDelta): void {
  const now = tx.sheet(characterId);
  const [before, after] = [
    { ...now, ...from },
    { ...now, ...to },
  ];
  const maxPools = perStat((stat) => Math.max(1, now.maxPools[stat] - after.maxPools[stat] + before.maxPools[stat]));

  const progress = to.tier === undefined ? {} : progressBack(now, before, after);
  if (!progress) tx.unmet.push({ kind: "growth", characterId, from: { tier: now.tier }, to: { tier: before.tier } });
  grow(tx, characterId, {
    ...progress,
    maxPools,
    effort: Math.max(1, now.effort - after.effort + before.effort),
    edge: perStat((stat) => Math.max(0, now.edge[stat] - after.edge[stat] + before.edge[stat])),
    skills: listBack(now.skills, before.skills, after.skills),
    abilities: listBack(now.abilities, before.abilities, after.abilities),
  });
}

/** Null if later steps rest on the tier that this one helped to reach. */
function progressBack(now: Sheet, before: Sheet, after: Sheet): Growth | null {
  if (now.tier !== after.tier) return null;
  if (after.tier > before.tier)
    return stepsBought(now).length === 0 ? { tier: before.tier, advances: before.advances } : null;
  const bought = stepsBought(after).filter((step) => !before.advances[step]);
  return { advances: { ...now.advances, ...Object.fromEntries(bought.map((step) => [step, false])) } };
}

/** Puts back the entries that differed between `before` and `after`. */
function listBack<Line extends { readonly name: string }>(
  now: readonly Line[],
  before: readonly Line[],
  after: readonly Line[],
): Line[] {
  const changed = ({ name }: Line): boolean =>
    JSON.stringify(findNamed(before, name)) !== JSON.stringify(findNamed(after, name));
  return [
    ...now.flatMap((line) => (changed(line) ? (findNamed(before, line.name) ?? []) : line)),
    ...before.filter((line) => changed(line) && !findNamed(now, line.name)),
  ].slice(0, LIMITS.listItems);
}
