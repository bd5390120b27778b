import type { Blow, Harm } from "../../contract/creatures/attack.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import { asDefence, type Bearing, clash, type Modifier, situationModifiers, throughArmor } from "../../rules/index.ts";
import { damageWith, isSpentBy, type Occasion, whatBears } from "../effects/bearing.ts";
import { npcArmor } from "../effects/figures.ts";
import { conditionOf } from "../effects/running.ts";
import type { Manner } from "../fights/manner.ts";
import { levelFor } from "./terms.ts";

// What an NPC's attack comes to, at the table and in the forecast.

export interface Fighter extends Pick<NpcDetails, "kind" | "level" | "otherLevels" | "damage" | "armor" | "traits"> {
  readonly effects: readonly RunningEffect[];
}

/** What one defence is up against. */
interface Threat {
  readonly modifiers: Modifier[];
  readonly harm: Harm;
}

export interface Blows extends Threat {
  readonly minimum: number;
  /** defence.double */
  readonly next: (Threat & Pick<NonNullable<Manner["second"]>, "stat" | "onlyOnHit">) | null;
}

function occasionOf({ ranged }: Manner, { stat }: Blow): Occasion {
  return { part: "attack", stat, kinds: ["attack", ranged ? "ranged" : "melee"] };
}

/** They are fixed as it is declared, whatever happens to the NPC before the defence is rolled. */
export function blowsOf(
  npc: Fighter,
  attack: Manner & { situations: Parameters<typeof situationModifiers>[0] },
): Blows {
  const threatOf = (blow: Blow, minimum = 0): Threat => {
    const { damage, kind, trackSteps, inflicts, effects } = blow;
    const occasion = occasionOf(attack, blow);
    return {
      modifiers: [
        ...asDefence(situationModifiers(attack.situations, attack.ranged)),
        ...whatBears(npc.effects, occasion),
      ],
      harm: {
        damage: Math.max(minimum, damageWith(damage ?? npc.damage, npc.effects, occasion)),
        kind,
        trackSteps,
        inflicts,
        ...(effects?.length ? { effects } : {}),
      },
    };
  };
  const { blow, minimum, second } = attack;
  const next = second && { stat: second.stat, ...threatOf(second), onlyOnHit: second.onlyOnHit };
  return { ...threatOf(blow, minimum), minimum, next };
}

/** Whether an effect on the attacker was good for just this attack. */
export function isSpentOn(held: RunningEffect, attack: Manner): boolean {
  return [attack.blow, attack.second].some((blow) => blow && isSpentBy(held, occasionOf(attack, blow)));
}

/** fight.npc: a condition that would ease a PC's roll against an NPC takes as much off its level against another. */
export function clashOf(attacker: Fighter, target: Fighter): ReturnType<typeof clash> {
  const level = (of: Fighter, bearing: Bearing): number =>
    whatBears(of.effects.filter(conditionOf), { part: bearing, stat: "speed" }).reduce(
      (sum, { amount }) => sum + amount,
      levelFor(of, bearing === "attack" ? "attacking" : "attacked"),
    );
  return clash(level(attacker, "attack"), level(target, "against"));
}

export function clashDamage(attacker: Fighter, target: Fighter): number {
  return throughArmor(attacker.damage, npcArmor(target, "might"));
}
