import type { Sheet } from "../../contract/characters/sheet.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import type { ItemView } from "../../contract/items/item.ts";
import { awaitsChoice, type Effect, recipientOf, type Stat, triggerOf } from "../../rules/index.ts";
import { fold } from "../text/fold.ts";
import { partsOf } from "./running.ts";

/** Something that a character has, and that may have effects. */
export interface Source {
  readonly kind: "ability" | "attack" | "armor" | "gear" | "item" | "running";
  /** How a command names it: by its name, or by the id of an item or of a running effect. */
  readonly key: string;
  /** Unique within its kind, unless it is an item. */
  readonly name: string;
  readonly itemId: string | null;
  /** What `level` comes to in its amounts: an item's own, and otherwise its holder's tier. */
  readonly level: number;
  readonly text: string;
  /** Null if nobody has said yet what it does. */
  readonly effects: readonly Effect[] | null;
  /** What each use costs, if anything. */
  readonly cost: { readonly stat: Stat; readonly points: number; readonly xp: number } | null;
  /** A use may be its last. */
  readonly wears: boolean;
}

export interface Sourced {
  readonly effect: Effect;
  readonly source: Source;
}

export interface Owner {
  readonly sheet: Sheet;
  readonly items?: readonly ItemView[] | null;
}

/** `eases` is the short form of a move that eases any roll. It gives way to such a move said in full. */
export function abilitySource(ability: Sheet["abilities"][number], tier: number): Source {
  const { name, text, eases, effects, pool: stat, cost: points, xp = 0 } = ability;
  const said = effects?.some((effect) => effect.kind === "ease" && triggerOf(effect) === "move");
  const all: Source["effects"] =
    eases > 0 && !said ? [{ kind: "ease", amount: eases, when: "move" }, ...(effects ?? [])] : (effects ?? null);
  const cost = points > 0 || xp > 0 ? { stat, points, xp } : null;
  return { kind: "ability", key: name, name, itemId: null, level: tier, text, effects: all, cost, wears: false };
}

/** Null unless its carrier has identified it. The GM's view has more, but a roll is told only what the player is. */
export function itemSource({ id, kind, identified, known }: ItemView): Source | null {
  if (!identified || !known) return null;
  const { name, level, text, effects = null } = known;
  const wears = kind === "cypher" || known.depletion !== null;
  return { kind: "item", key: id, name, itemId: id, level, text, effects, cost: null, wears };
}

const SHIELD: Effect = { kind: "asset", amount: 1, countsFor: { roll: "defence", stat: "speed" } };

/** All that a character can draw on now, as far as they know: not armor that is off, or what is used up or unidentified. */
export function sourcesOf({ sheet, items }: Owner): Source[] {
  const of = (kind: Source["kind"], name: string, text = "", effects: Source["effects"] = null): Source => ({
    kind,
    key: name,
    name,
    cost: null,
    wears: false,
    itemId: null,
    level: sheet.tier,
    text,
    effects,
  });
  const worn = sheet.armor.filter((piece) => piece.worn);
  // Only one shield counts, and not twice if its effects say the same.
  const shield = worn.find((piece) => piece.shield);
  const shields = shield?.effects?.some(({ kind, countsFor }) => kind === "asset" && countsFor?.roll === "defence");
  return [
    ...sheet.abilities.map((ability) => abilitySource(ability, sheet.tier)),
    ...sheet.attacks.map(({ name, text, effects }) => of("attack", name, text, effects)),
    ...worn.map((piece) =>
      of(
        "armor",
        piece.name,
        piece.text,
        piece === shield && !shields ? [SHIELD, ...(piece.effects ?? [])] : piece.effects,
      ),
    ),
    ...sheet.gear
      .filter(({ quantity }) => quantity > 0)
      .map(({ name, note, effects }) => of("gear", name, note, effects)),
    ...(items ?? [])
      .filter(({ depleted, kind }) => !depleted && kind !== "material")
      .map(itemSource)
      .filter((source) => source !== null),
  ];
}

/** effect.apply: what counts on a character without being used or ticked. Running effects are not among these. */
export function alwaysOn(owner: Owner): Sourced[] {
  const found: Sourced[] = [];
  for (const source of sourcesOf(owner)) {
    for (const effect of source.effects ?? [])
      if (triggerOf(effect) === "always" && recipientOf(effect) === "holder" && !awaitsChoice(effect))
        found.push({ effect, source });
  }
  return found;
}

/** What runs on a character, for the attacks that it grants and what it does on a hit. Its amounts are worked out. */
export function runningSources(running: readonly RunningEffect[]): Source[] {
  return running.map(({ id, effect }) => ({
    kind: "running",
    key: id,
    name: effect.label ?? "",
    itemId: null,
    level: 0,
    text: "",
    effects: partsOf(effect),
    cost: null,
    wears: false,
  }));
}

export function findSource(
  sources: readonly Source[],
  { from, key }: { readonly from: Source["kind"]; readonly key: string },
): Source | undefined {
  const byId = from === "item" || from === "running";
  return sources.find((source) => source.kind === from && (byId ? source.key === key : fold(source.key) === fold(key)));
}

export function isSameSource(one: Source | null | undefined, other: Source): boolean {
  return one?.kind === other.kind && one.key === other.key;
}
