import { areaModifiers } from "../../../referee/effects/npc-modifiers.ts";
import type { Plan } from "../../../referee/rolls/attempt.ts";
import { revealedLevel } from "../../../referee/rolls/foes.ts";
import type { Frame, Roller } from "../../../referee/rolls/roll.ts";
import { type Odds, taskOdds } from "../../../rules/index.ts";

export type FoeOdds = Odds & { readonly name: string };

/** fight.area: each foe has its own target number. Those whose level is hidden are left out. */
export function areaOdds({ view }: Roller, { attack, terms }: Frame, { task }: Plan): FoeOdds[] {
  if (!attack?.weapon.area) return [];
  return view.npcs.flatMap((npc) => {
    const difficulty = revealedLevel(npc, "attacked", attack.weapon.name);
    if (difficulty === null || !attack.order.targetIds.includes(npc.id)) return [];
    const modifiers = [...(task.modifiers ?? []), ...areaModifiers(npc, terms.stat)];
    const odds = taskOdds({ ...task, difficulty, modifiers });
    return odds.outcome === "refused" ? [] : [{ ...odds, name: npc.name }];
  });
}

/** The one figure that is true of them all, if there is one. */
export function shared([first, ...others]: readonly FoeOdds[]): Odds | null {
  return first && others.every(({ target }) => target === first.target) ? first : null;
}
