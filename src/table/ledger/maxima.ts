import { added, type Boost, boosted, boostsOf } from "../../referee/effects/figures.ts";
import { STATS } from "../../rules/index.ts";
import { asBearer } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { Character } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { affect } from "./apply.ts";

function poolBoosts(character: Character): Boost[] {
  return boostsOf(asBearer(character), "pool");
}

/**
 * Brings Pools within maximums that effects no longer raise, however those went. It is a step on a card, even if no points
 * are lost, since after a correction some may be. `sourceId` is the card whose voiding gives them back.
 */
export function lowerMaxima(tx: Transaction, sourceId: string | null = null): void {
  if (tx.state.characters === tx.opening.characters) return;
  for (const character of Object.values(tx.state.characters)) {
    const { id, sheet, status } = character;
    const was = tx.lowered.get(id) ?? find(tx.opening.characters, id);
    if (was === character) continue;
    const [before, now] = [was ? poolBoosts(was) : [], poolBoosts(character)];
    const max = boosted(sheet.maxPools, now);
    const fell = STATS.filter(
      (stat) => sheet.pools[stat] > max[stat] || (added(now, stat) < added(before, stat) && !tx.replayed.has(id)),
    );
    tx.lowered.set(id, character);
    if (fell.length === 0) continue;

    const applied = affect(tx, id, { kind: "adjust", pools: {}, track: null });
    if (status !== "approved") continue;
    tx.as(null, () =>
      tx.add(
        { sceneId: tx.state.logId, audience: [id] },
        {
          kind: "effects",
          event: "lowered",
          holder: { id, name: sheet.name },
          label: "",
          fallen: [],
          maxPools: Object.fromEntries(fell.map((stat) => [stat, max[stat]])),
          applied,
          sourceId,
        },
      ),
    );
  }
}

/** What raised a character's maximums at a step of the past, now that a correction has unmade or brought back some. */
export function correctedBoosts(tx: Transaction, character: Character): (recorded?: readonly Boost[]) => Boost[] {
  const before = poolBoosts(find(tx.opening.characters, character.id) ?? character);
  const now = poolBoosts(character);
  const lacking = (boosts: readonly Boost[]) => (boost: Boost) => !boosts.some(({ key }) => key === boost.key);
  const [lost, gained] = [before.filter(lacking(now)), now.filter(lacking(before))];
  return (recorded = now) => [
    ...recorded.filter(lacking([...lost, ...gained])).filter(({ key }) => !tx.unmade.has(key)),
    ...gained,
  ];
}
