import type { Wound } from "../../../contract/fights/cards.ts";
import type { Effect } from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";
import { type CardView, headline, type Kinds, kindOf } from "./kinds.ts";
import type { Wording } from "./wording.ts";

// How cards read while they are folded under somebody's prose.

/** The folds that belong to no one character. */
export const NPCS = "npcs";
export const INITIATIVE = "initiative";

export interface Pip {
  readonly value: number;
  readonly look: "success" | "failure" | "neutral";
  readonly total?: boolean;
}

export interface Sentence {
  readonly text: string;
  /** What it cost whoever it is about, set apart after the text. */
  readonly harm?: string;
}

/** A card's short line. What is left out is taken from the card: its headline, and its die. */
export interface Brief extends Partial<Sentence> {
  /** What follows the text. A part that does not apply is left empty. */
  readonly details?: readonly (string | false | null | undefined)[];
  readonly die?: Pip | null;
  /** Its line goes below the others, whenever it was rolled. */
  readonly last?: true;
  /** Cards of a fold that name the same function share one line, which it words. */
  readonly together?: ((cards: readonly CardView[], wording: Wording) => Sentence) | undefined;
}

export interface Line extends Sentence {
  /** Its first card's. */
  readonly id: string;
  readonly dice: readonly Pip[];
  readonly voided: boolean;
  /** Only the GM reads it. */
  readonly secret: boolean;
}

/**
 * Whose fold a card goes in, or null if it stays a card. So does one that not everybody reads, which has to say who
 * does, unless it is only a creature's trait at work each round.
 */
export function foldOf(card: CardView, kinds: Kinds): string | null {
  const { story, foldsUnder } = kindOf(card, kinds);
  const routine = card.kind === "effects" && card.event === "round" && card.audience.length === 0;
  if (story || (card.audience !== "everyone" && !routine)) return null;
  return foldsUnder?.(card) ?? ("characterId" in card ? card.characterId : null);
}

/** A voided card has a line to itself, so that it counts in nobody's sum. */
export function linesOf(cards: readonly CardView[], wording: Wording): Line[] {
  const briefs = cards.map((card) => {
    const brief = kindOf(card, wording.kinds).brief?.(card, wording) ?? {};
    return { card, ...brief, together: card.voided ? undefined : brief.together };
  });
  briefs.sort((a, b) => Number(a.last ?? false) - Number(b.last ?? false));
  return briefs.flatMap((brief) => {
    const { card, together, details = [], text, harm = "" } = brief;
    const alike = together ? briefs.filter((other) => other.together === together) : [brief];
    if (alike[0] !== brief) return [];
    const told = alike.map((each) => each.card);
    const sentence =
      together && told.length > 1
        ? together(told, wording)
        : { text: joined([text ?? headline(card, wording), ...details]), harm };
    const dice = alike.flatMap((each) => each.die ?? plainDie(each.card));
    const secret = card.audience !== "everyone";
    return { ...sentence, text: capital(sentence.text), id: card.id, dice, voided: card.voided, secret };
  });
}

function plainDie(card: CardView): Pip[] {
  return "die" in card && card.die !== null ? [{ value: card.die, look: "neutral" }] : [];
}

export function joined(parts: NonNullable<Brief["details"]>): string {
  return parts.filter(Boolean).join(" · ");
}

/** In a word or two: the card has its whole sentence. */
function effectName(effect: Effect, wording: Wording): string {
  const { t } = wording;
  if (effect.label) return effect.label;
  if (effect.kind === "condition" && effect.name !== "named") return t(`words.condition.${effect.name}`);
  if (effect.kind !== "harm") return t("chronicle.brief.effect");
  return t(effect.eachRound ? "chronicle.brief.eachRound" : "chronicle.brief.more", { points: effect.amount });
}

/** The conditions and effects that some blows have left, each once. */
export function leftBy(wounds: readonly Partial<Pick<Wound, "inflicts" | "effects">>[], wording: Wording): string[] {
  const conditions = wounds.flatMap(({ inflicts }) => (inflicts ? wording.t(`words.condition.${inflicts.kind}`) : []));
  const effects = wounds.flatMap((wound) => wound.effects ?? []).map((effect) => effectName(effect, wording));
  return [...new Set([...conditions, ...effects])];
}
