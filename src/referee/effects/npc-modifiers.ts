import type { Condition, LastingEffect } from "../../contract/effects/effect.ts";
import type { Bearing, Modifier, Stat } from "../../rules/index.ts";
import { modifiersFrom } from "./conditions.ts";
import { influenceModifier } from "./influences.ts";

// What an NPC's conditions and lasting modifiers give to a roll that is not framed against that NPC.

interface Holder {
  readonly conditions: readonly Condition[];
  readonly modifiers: readonly LastingEffect[];
}

/** On its own action, as they fall on the PC's roll. They are fixed now, whatever happens to the NPC before that roll. */
export function declaredModifiers({ conditions, modifiers }: Holder, bearing: Bearing, stat: Stat): Modifier[] {
  return [...modifiersFrom(conditions, bearing), ...lastingOn(modifiers, stat)];
}

/** fight.area: a modifier that is good for one task is not spent on an attack that is aimed at no one in particular. */
export function areaModifiers({ conditions, modifiers }: Holder, stat: Stat): Modifier[] {
  const standing = modifiers.filter(({ lasts }) => lasts === "until-removed");
  return [...lastingOn(standing, stat), ...modifiersFrom(conditions, "against")];
}

function lastingOn(modifiers: readonly LastingEffect[], stat: Stat): Modifier[] {
  return modifiers.filter((each) => (each.stat ?? stat) === stat).map(({ influence }) => influenceModifier(influence));
}
