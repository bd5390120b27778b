import type { Sheet } from "../../contract/characters/sheet.ts";
import type { ItemView } from "../../contract/items/item.ts";
import { awaitsChoice, type Effect, recipientOf, triggerOf } from "../../rules/index.ts";

/** Something that a character has, and that may have effects. */
export interface Source {
  readonly kind: "ability" | "attack" | "armor" | "gear" | "item";
  /** Unique within its kind, unless it is an item. */
  readonly name: string;
  readonly itemId: string | null;
  /** What `level` comes to in its amounts: an item's own, and otherwise its holder's tier. */
  readonly level: number;
  readonly text: string;
  /** Null if nobody has said yet what it does. */
  readonly effects: readonly Effect[] | null;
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
export function abilitySource({ name, text, eases, effects }: Sheet["abilities"][number], tier: number): Source {
  const said = effects?.some((effect) => effect.kind === "ease" && triggerOf(effect) === "move");
  const all: Source["effects"] =
    eases > 0 && !said ? [{ kind: "ease", amount: eases, when: "move" }, ...(effects ?? [])] : (effects ?? null);
  return { kind: "ability", name, itemId: null, level: tier, text, effects: all };
}

/** Null unless its carrier has identified it. The GM's view has more, but a roll is told only what the player is. */
export function itemSource({ id, identified, known }: ItemView): Source | null {
  if (!identified || !known) return null;
  const { name, level, text, effects = null } = known;
  return { kind: "item", name, itemId: id, level, text, effects };
}

const SHIELD: Effect = { kind: "asset", amount: 1, countsFor: { roll: "defence", stat: "speed" } };

/** All that a character can draw on now, as far as they know: not armor that is off, or what is used up or unidentified. */
export function sourcesOf({ sheet, items }: Owner): Source[] {
  const of = (kind: Source["kind"], name: string, text = "", effects: Source["effects"] = null): Source => ({
    kind,
    name,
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
    ...sheet.gear.flatMap(({ name, note, quantity, effects }) => (quantity > 0 ? of("gear", name, note, effects) : [])),
    ...(items ?? []).flatMap((item) => (item.depleted || item.kind === "material" ? [] : (itemSource(item) ?? []))),
  ];
}

/** effect.apply: what counts on a character without being used or ticked. Running effects are not among these. */
export function alwaysOn(owner: Owner): Sourced[] {
  return sourcesOf(owner).flatMap((source) =>
    (source.effects ?? [])
      .filter((effect) => triggerOf(effect) === "always" && recipientOf(effect) === "holder" && !awaitsChoice(effect))
      .map((effect) => ({ effect, source })),
  );
}
