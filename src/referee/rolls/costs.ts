import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { isImpaired, priceTask, type Stat, type TaskInput } from "../../rules/index.ts";
import type { Frame } from "./roll.ts";

export interface Costed {
  /** The resolver's input without the GM's secret modifiers, and at difficulty 0 if that is not known. */
  readonly task: TaskInput;
  /** What an ability used on the roll takes from another Pool. */
  readonly side: { readonly stat: Stat; readonly cost: number } | null;
}

/** What a sheet gives to anything paid from one of its Pools. */
export function poolInput(sheet: Sheet, settings: Settings, stat: Stat): Omit<TaskInput, "difficulty"> {
  const speedCost = sheet.armor.reduce((sum, { worn, speedCost }) => sum + (worn ? speedCost : 0), 0);
  return {
    effortLimit: sheet.effort,
    pool: sheet.pools[stat],
    edge: sheet.edge[stat],
    armorCost: stat === "speed" ? speedCost : 0,
    impaired: isImpaired(sheet.track),
    houseRules: { edgeOnTotal: settings.edgeOnTotal, attackEffects: settings.attackEffects },
  };
}

/** cost.edge: Edge counts once an action, so with two Pools in play it goes to the one where it saves more. */
export function withCosts(
  sheet: Sheet,
  { terms, attack }: Frame,
  ability: Sheet["abilities"][number] | null,
  input: TaskInput,
): Costed {
  const weaponCost = attack?.weapon.cost ?? 0;
  const shared = ability?.pool === terms.stat ? ability.cost : 0;
  // An attack has no initial cost, so with two abilities on one the weapon's takes that place.
  const task = { ...input, abilityCost: shared || weaponCost, initialCost: terms.initialCost + (shared && weaponCost) };
  if (!ability || ability.cost === 0 || ability.pool === terms.stat) return { task, side: null };

  const saving = Math.min(ability.cost, sheet.edge[ability.pool]);
  if (saving <= priceTask(task).edge) return { task, side: { stat: ability.pool, cost: ability.cost } };
  return { task: { ...task, edge: 0 }, side: { stat: ability.pool, cost: ability.cost - saving } };
}
