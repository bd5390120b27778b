import type { TFunction } from "i18next";
import type { FunctionComponent } from "react";
import { createContext, use } from "react";
import type { Purpose } from "../../../contract/fights/cards.ts";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import type { GameView } from "../../../contract/game/views.ts";
import { succeeded } from "../../../rules/index.ts";
import type { Brief } from "./brief.ts";
import type { CardProps } from "./Card.tsx";
import type { Told } from "./ToldCard.tsx";
import type { Wording } from "./wording.ts";

export type CardView = Exclude<EntryView, { kind: "post" }>;

/** How one kind of card is shown. */
export interface CardKind<Card extends CardView> {
  readonly View: FunctionComponent<CardProps<Card>>;
  /** The sentence at its head, which a screen reader also announces when the card arrives. */
  readonly headline: (card: Card, wording: Wording) => string;
  /** What is announced after that sentence. */
  readonly announced?: (card: Card, wording: Wording) => Told | null;
  /** Its short line while it is folded. Without one it reads as its headline, beside its die. */
  readonly brief?: (card: Card, wording: Wording) => Brief;
  /** Whose prose it folds under, if not that of its `characterId`. A card with neither stays a card. */
  readonly foldsUnder?: (card: Card) => string | undefined;
  /** It is part of the story, so it is never folded or left out. */
  readonly story?: true;
  /** Its own buttons in a timeline, below those of its decisions. */
  readonly Buttons?: FunctionComponent<{ card: Card }>;
  readonly decisionWords?: (card: Card, t: TFunction, view: GameView) => Partial<DecisionWords>;
}

/** What the text of a decision may say about the card that it hangs on. */
interface DecisionWords {
  /** Whose card it is. */
  readonly name: string;
  readonly foe: string;
  readonly title: string;
  /** One detail, such as a task's difficulty. */
  readonly about: string;
}

/** Puts into words a roll that was made for one purpose, such as an attack or first aid. */
export type TellRoll<Kind extends Purpose["kind"]> = (
  task: EntryOf<"task">,
  purpose: Purpose & { kind: Kind },
  wording: Wording,
  result: "success" | "failure",
) => Told | null;

export interface Kinds {
  readonly cards: { readonly [Kind in CardView["kind"]]: CardKind<EntryOf<Kind>> };
  readonly rolls: { readonly [Kind in Purpose["kind"]]: TellRoll<Kind> };
}

/** The app fills this from every feature, so that one feature can show another's cards without importing it. */
export const KindsContext = createContext<Kinds | null>(null);

export function useKinds(): Kinds {
  const kinds = use(KindsContext);
  if (!kinds) throw new Error("useKinds needs a KindsContext");
  return kinds;
}

export function kindOf(card: CardView, { cards }: Kinds): CardKind<CardView> {
  return cards[card.kind] as CardKind<CardView>;
}

export function headline(card: CardView, wording: Wording): string {
  return kindOf(card, wording.kinds).headline(card, wording);
}

/** What a roll was for and what came of it. Null for a plain task. */
export function tellRoll(task: EntryOf<"task">, wording: Wording): Told | null {
  const tell = wording.kinds.rolls[task.purpose.kind] as TellRoll<Purpose["kind"]>;
  return tell(task, task.purpose, wording, task.outcome !== null && succeeded(task.outcome) ? "success" : "failure");
}
