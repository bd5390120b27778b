import type { Effect, Trigger } from "../../../rules/index.ts";
import type { Part } from "./sentence.ts";

export type Kind = Effect["kind"];

/**
 * What holds an effect, which decides what the editor offers first: something that costs nothing, an ability that is
 * paid for, a weapon, an item that is used, a modifier that the GM places, a named condition, an NPC's blow, or the
 * NPC itself.
 */
export type Bearer = "passive" | "paid" | "weapon" | "item" | "placed" | "condition" | "blow" | "trait";

/** Whether it has a level of its own, by which an amount can go. */
export function isLevelled(bearer: Bearer): boolean {
  return bearer === "item" || bearer === "blow" || bearer === "trait";
}

interface Shape {
  /** The ways in which it can come into play. */
  readonly when: readonly Trigger[];
  /** Its other parts, besides what it does. */
  readonly parts: readonly Part[];
}

const ON_ROLLS: Shape = { when: ["always", "move", "action", "hit"], parts: ["countsFor", "on", "lasts", "choice"] };
const ON_SHEET: Shape = { when: ["always", "action"], parts: ["on", "lasts"] };
const ON_STAT: Shape = { ...ON_SHEET, parts: ["on", "lasts", "choice"] };

export const SHAPES: Readonly<Record<Kind, Shape>> = {
  skill: { ...ON_ROLLS, when: ["always", "move", "action"] },
  ease: ON_ROLLS,
  asset: ON_ROLLS,
  bonus: ON_ROLLS,
  "free-effort": { ...ON_ROLLS, when: ["always", "move", "action"] },
  damage: { ...ON_ROLLS, when: ["always", "move", "action"] },
  attack: { when: ["action"], parts: [] },
  armor: { ...ON_SHEET, when: ["always", "action", "hit"] },
  pool: ON_STAT,
  edge: ON_STAT,
  recovery: ON_SHEET,
  heal: { when: ["action", "hit", "always"], parts: ["on", "lasts", "choice"] },
  harm: { when: ["action", "hit"], parts: ["on", "lasts"] },
  condition: { when: ["action", "hit"], parts: ["on", "lasts"] },
  action: { when: ["action", "hit"], parts: ["on"] },
  companion: { when: ["always", "action"], parts: ["lasts"] },
  ask: { when: ["action", "move", "hit", "always"], parts: ["on", "lasts"] },
};

/** The kinds in the groups in which they are offered. */
const GROUPS = {
  rolls: ["ease", "skill", "asset", "bonus", "free-effort"],
  fights: ["damage", "attack", "armor", "harm", "condition", "action"],
  sheet: ["heal", "pool", "edge", "recovery"],
  other: ["companion", "ask"],
} as const satisfies Record<string, readonly Kind[]>;

const NOT_FOR: Partial<Record<Bearer, readonly Kind[]>> = {
  weapon: ["attack"],
  placed: ["attack", "action", "companion", "ask"],
  condition: ["attack", "action", "companion", "ask", "condition"],
  blow: ["attack", "action", "companion", "ask"],
  trait: Object.values(GROUPS)
    .flat()
    .filter((kind) => kind !== "heal" && kind !== "harm" && kind !== "armor"),
};

export function kindsFor(bearer: Bearer): { readonly group: keyof typeof GROUPS; readonly kinds: Kind[] }[] {
  return (Object.keys(GROUPS) as (keyof typeof GROUPS)[])
    .map((group) => ({ group, kinds: GROUPS[group].filter((kind) => !NOT_FOR[bearer]?.includes(kind)) }))
    .filter(({ kinds }) => kinds.length > 0);
}

/** The parts of this effect that can be said, in the order of its sentence. */
export function partsOf(effect: Effect, bearer: Bearer): Part[] {
  const { when, parts } = SHAPES[effect.kind];
  const fallen = ["placed", "condition", "blow", "trait"].includes(bearer);
  const passive = (effect.when ?? "always") === "always" && !fallen;
  const offered: Record<Part, boolean> = {
    what: true,
    countsFor: parts.includes("countsFor") || (effect.when === "hit" && bearer !== "weapon"),
    on: parts.includes("on") && !fallen && !passive,
    lasts: parts.includes("lasts") && bearer !== "condition" && bearer !== "trait" && !passive,
    when: when.length > 1 && !fallen,
    choice: parts.includes("choice") && !fallen,
  };
  // A part that came with the effect can always be taken off again.
  const has = (part: Part): boolean => part !== "what" && part !== "when" && effect[part] !== undefined;
  return (Object.keys(offered) as Part[]).filter((part) => offered[part] || has(part));
}

/** An object with these fields changed, and without those that are made undefined: the contract has no such value. */
export function withFields<Value extends object>(
  value: Value,
  changes: { readonly [Key in keyof Value]?: Value[Key] | undefined },
): Value {
  return Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([, each]) => each !== undefined)) as Value;
}

/** What is always on has no span and no other recipient, and what bears on later rolls needs a span to reach them. */
export function withTrigger(effect: Effect, when: Trigger): Effect {
  if (when === "always") return withFields(effect, { when: undefined, on: undefined, lasts: undefined });
  const { parts } = SHAPES[effect.kind];
  const atOnce = !parts.includes("lasts") || ["heal", "harm", "ask"].includes(effect.kind);
  if (atOnce || when === "move") return withFields(effect, { when, ...(!atOnce && { lasts: undefined }) });
  const brief = when === "hit" || effect.kind === "condition";
  return { lasts: brief ? { for: "rounds" } : { for: "minutes", amount: 10 }, ...effect, when };
}

/** The commonest effect of a kind, on such a bearer. */
export function usualEffect(kind: Kind, bearer: Bearer): Effect {
  const effect = barest(kind, bearer === "item" ? "level" : null);
  const ongoing = effect.kind === "heal" || effect.kind === "harm";
  if (bearer === "condition") return ongoing ? { ...effect, eachRound: true } : effect;
  if (bearer === "trait" && kind === "harm") return { kind, amount: 2, eachRound: true, ignoresArmor: true };
  if (bearer === "trait") return kind === "heal" ? { kind, amount: 2, eachRound: true } : effect;
  if (bearer === "blow") return onHit(effect);
  if (bearer === "placed") return ongoing ? effect : { ...effect, lasts: { for: "ended" } };
  const wanted: Record<typeof bearer, readonly Trigger[]> = {
    passive: ongoing || kind === "ask" ? ["action"] : ["always", "action"],
    paid: kind === "ask" ? ["action"] : ["move", "action"],
    weapon: ongoing || kind === "ask" ? ["hit"] : ["always", "hit", "action"],
    item: ["action"],
  };
  const when = wanted[bearer].find((each) => SHAPES[kind].when.includes(each)) ?? "action";
  const hostile = (kind === "harm" || kind === "condition") && when === "action";
  return withTrigger(hostile ? { ...effect, on: "target" } : effect, when);
}

/** A creature's bite poisons or weakens whom it hits, and heals only the creature. */
function onHit(effect: Effect): Effect {
  if (effect.kind === "heal") return { kind: "heal", amount: 2, on: "holder" };
  if (effect.kind === "harm")
    return { ...effect, eachRound: true, ignoresArmor: true, lasts: { for: "rounds", amount: 3 } };
  const worse = ["ease", "bonus", "damage", "armor", "pool", "edge", "recovery"].includes(effect.kind) && {
    amount: -1,
  };
  return { ...effect, ...worse, lasts: { for: "rounds" } } as Effect;
}

function barest(kind: Kind, level: "level" | null): Effect {
  switch (kind) {
    case "attack":
      return { kind, amount: level ?? 4, stat: level ? "speed" : "intellect", range: "short" };
    case "pool":
      return { kind, amount: 3, stat: "might" };
    case "edge":
      return { kind, amount: 1, stat: "might" };
    case "heal":
      return { kind, amount: level ?? 2, stat: "might" };
    case "harm":
    case "companion":
      return { kind, amount: level ?? 2 };
    case "condition":
      return { kind, name: "dazed" };
    case "ask":
      return { kind };
    default:
      return { kind, amount: 1 };
  }
}
