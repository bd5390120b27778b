import { type Effect, scaleAmount } from "../../rules/index.ts";
import { holds, inPlay, isKind, ticksFor } from "../effects/bearing.ts";
import { granting, hitEffects, hitsUnasked, isForLater, isWorthTicking, leadingEffects } from "../effects/moves.ts";
import { bearsOnRolls } from "../effects/running.ts";
import { alwaysOn, isSameSource, runningSources, type Source, type Sourced, sourcesOf } from "../effects/sources.ts";
import type { Frame, Roller } from "./roll.ts";

// What a character's abilities and things have to offer to one roll.

type Character = Roller["character"];

/** An effect as it counts on a roll: under its name, and with the level and the tier worked into its amount. */
export function asCounted(
  { effect, source }: { effect: Effect; source: Pick<Source, "name" | "level"> },
  tier: number,
): Effect {
  const named = { label: source.name, ...effect };
  if (!("amount" in named)) return named;
  return { ...named, amount: scaleAmount(named.amount, { level: source.level, tier }) } as Effect;
}

/** What is written on a weapon is for attacks made with it, unless it names some other roll. */
export function concerns({ attack }: Frame, { source, effect: { countsFor = {} } }: Sourced): boolean {
  if (source.kind !== "attack") return true;
  if (attack) return isSameSource(attack.weapon.source, source);
  return countsFor.roll !== undefined || countsFor.tasks !== undefined || countsFor.action !== undefined;
}

/** Edge that is for some rolls only. Any other is already part of the sheet's figures. */
export function isEdgeFor(effect: Effect, { occasion }: Frame): boolean {
  if (effect.kind !== "edge" || (effect.stat ?? effect.countsFor?.stat) !== occasion.stat) return false;
  return Object.keys(effect.countsFor ?? {}).some((part) => part !== "stat");
}

/** Whether there is anything for it to change: no damage is added to what does none, and no practice to the practiced. */
export function matters(effect: Effect, { attack }: Frame): boolean {
  if (effect.kind === "damage" && !effect.lasts) return (attack?.weapon.damage ?? 0) > 0;
  return effect.kind !== "skill" || effect.amount !== 0 || attack?.weapon.practiced === false;
}

/** effect.apply: all that could count on a roll without being used, though some of it may wait for a tick. */
export function givenTo(character: Character, frame: Frame): Sourced[] {
  const { occasion, attack } = frame;
  const standing = alwaysOn(character)
    .filter(({ effect }) => effect.choice?.made !== "use" && (effect.kind !== "condition" || holds(effect, occasion)))
    .flatMap(({ effect, source }) =>
      inPlay([{ label: source.name, ...effect }], occasion).map((part) => ({ effect: part, source })),
    )
    .filter(
      ({ effect }) =>
        bearsOnRolls(effect) || isEdgeFor(effect, frame) || (effect.kind === "condition" && effect.name === "dazed"),
    );
  const onHit = (attack ? [...sourcesOf(character), ...runningSources(character.effects)] : [])
    .filter((source) => source.kind === "attack" || source.kind === "running" || hitsUnasked(source))
    .flatMap((source) => hitEffects(source).map((effect) => ({ effect, source })));
  return [...standing, ...onHit].filter(
    (each) =>
      concerns(frame, each) &&
      matters(each.effect, frame) &&
      (isForLater(each.effect) || ticksFor(each.effect, occasion) !== null),
  );
}

export interface OfferedMove {
  readonly source: Source;
  /** What ticking it brings to this roll. None if nobody has said what it does, and the GM will be asked. */
  readonly effects: readonly Effect[];
  /** It is for a task that the roll does not name, or nobody has said what it is for. */
  readonly doubtful: boolean;
}

/** effect.apply: the moves that can count for a roll. */
export function movesFor(character: Character, frame: Frame): OfferedMove[] {
  const { occasion } = frame;
  if (frame.surprised) return [];
  return sourcesOf(character).flatMap((source): OfferedMove[] => {
    if (source.effects === null) {
      const unsaid = source.kind === "ability" && !isSameSource(frame.attack?.weapon.source, source);
      return unsaid ? [{ source, effects: [], doubtful: true }] : [];
    }
    const leading = leadingEffects(source).filter(
      (effect) =>
        concerns(frame, { effect, source }) &&
        matters(effect, frame) &&
        isWorthTicking(effect, granting(effect, occasion)),
    );
    if (leading.length === 0) return [];
    const onHit = isKind(occasion, "attack") && source.kind !== "attack" ? hitEffects(source) : [];
    const doubtful = leading.every((effect) =>
      ticksFor(effect, occasion)?.some(([word]) => word !== effect.countsFor?.circumstance),
    );
    return [{ source, effects: [...new Set([...leading, ...onHit])], doubtful }];
  });
}
