import { MAX_TIER, NO_ADVANCES, type Progress, stepsOpen } from "../../../rules/index.ts";
import type { Fields } from "./fields.ts";

/** character.advance */
export function advancesOf(actor: Fields, tier: number): Progress["advances"] {
  const ticked = (now: string, before: string): boolean =>
    actor.flag(`basic.advancement.${now}`, `advancement.${before}`) === true;
  const advances = {
    pools: ticked("stats", "advStats"),
    edge: ticked("edge", "advEdge"),
    effort: ticked("effort", "advEffort"),
    skill: ticked("skill", "advSkill"),
    other: ticked("other", "advOther"),
  };
  if (tier >= MAX_TIER || stepsOpen({ tier, advances }).length > 0) return advances;
  // In Foundry the tier is raised and the ticks are cleared by hand, so the file cannot say which of the two is due.
  actor.say("tier-complete", "advances", { tier });
  return NO_ADVANCES;
}
