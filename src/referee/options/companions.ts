import type { Refusal } from "../../contract/common/refusals.ts";
import type { CompanionOrders } from "../../contract/companions/companion.ts";
import type { CombatantView, Position } from "../../contract/fights/fight.ts";
import type { NpcView } from "../../contract/game/views.ts";
import { reaches } from "../../rules/index.ts";
import { alwaysOn, type Owner, type Sourced } from "../effects/sources.ts";
import { distanceTo } from "../fights/combatants.ts";

// fight.companion: whom one can attack, and which a sheet still owes its character.

/** In silence it defends at the deadline, and passes. */
export const NO_COMPANION_ORDERS: CompanionOrders = { defend: false, fallback: "pass" };

type Target = Pick<NpcView, "name" | "fallen"> & Position & Pick<CombatantView, "status">;

/** fight.range: it strikes what is beside it, or with a ranged attack what is within long range. */
export function strikeRefusal(companionId: string, ranged: boolean, foe: Target): Refusal | null {
  const params = { name: foe.name };
  if (foe.fallen) return { code: "target-fallen", params };
  const near = foe.status !== "fled" && reaches(ranged ? "long" : "immediate", distanceTo(foe, companionId));
  return near ? null : { code: "out-of-reach", params };
}

/** The companions that a sheet always gives, but for those of the sources that are `named` already. */
export function unnamedCompanions(owner: Owner, named: readonly (string | null | undefined)[]): Sourced[] {
  return alwaysOn(owner).filter(({ effect, source }) => effect.kind === "companion" && !named.includes(source.name));
}
