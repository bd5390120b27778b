import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import type { ItemLabel } from "../../../contract/items/cards.ts";
import type { TermsView } from "../../../contract/rolls/task.ts";
import type { Game } from "../../../contract/site/api.ts";
import { duration } from "../../../referee/text/duration.ts";
import { useNames } from "../../client/people.ts";
import { shared, useGame } from "../../client/table.tsx";
import { type Format, useFormat } from "../../ui/format.ts";
import type { Kinds } from "./kinds.ts";
import { useKinds } from "./kinds.ts";

/** All that it takes to put a card into words. */
export interface Wording extends Pick<Format, "number" | "signed" | "list"> {
  readonly t: TFunction;
  readonly kinds: Kinds;
  /** A length of the game's time. */
  readonly time: (minutes: number) => string;
  /** Of a character or a member; null is the GM. */
  readonly name: (id: string | null) => string;
  /** These two go by the NPC as it now stands. Only the GM has secrets. */
  readonly isObject: (npcId: string) => boolean;
  readonly isSecret: (npcId: string, flag: "levelRevealed" | "healthRevealed") => boolean;
}

function npcIds(wanted: (npc: NpcView) => boolean): (game: Game) => string[] {
  return shared(({ npcs }) => npcs.filter(wanted).map(({ id }) => id));
}

const objectsIn = npcIds(({ kind }) => kind === "object");
const hiddenLevelsIn = npcIds(({ secrets }) => secrets?.levelRevealed === false);
const hiddenHealthsIn = npcIds(({ secrets }) => secrets?.healthRevealed === false);

export function useWording(): Wording {
  const { t } = useTranslation();
  const nameOf = useNames();
  const { objects, ...hidden } = useGame((game) => ({
    objects: objectsIn(game),
    levelRevealed: hiddenLevelsIn(game),
    healthRevealed: hiddenHealthsIn(game),
  }));
  return {
    ...useFormat(),
    t,
    kinds: useKinds(),
    time: useTimeText(),
    name: (id) => (id === null ? t("words.gm") : nameOf(id)),
    isObject: (npcId) => objects.includes(npcId),
    isSecret: (npcId, flag) => hidden[flag].includes(npcId),
  };
}

export function useTimeText(): (minutes: number) => string {
  const { language } = useTranslation().i18n;
  return (minutes) => duration(minutes, language);
}

/** What the players are told of a task: "Vigor · dificultad 4", "Intelecto · parece difícil". */
export function termsText(terms: TermsView, t: TFunction): string {
  return `${t(`words.stat.${terms.stat}`)} · ${ratingText(terms, t)}`;
}

function ratingText({ disclosure, difficulty, circumstances, hint }: TermsView, t: TFunction): string {
  if (disclosure === "hinted" && hint) return t("cards.terms.seems", { hint: t(`words.hint.${hint}`) });
  if (disclosure !== "open" || difficulty === null) return t("cards.terms.hidden");
  const total = circumstances.reduce((sum, { steps, secret }) => (secret ? sum : sum + steps), difficulty);
  return total > 0 ? t("cards.terms.difficulty", { difficulty: total }) : t("words.outcome.routine");
}

/** What players call an item. The GM reads the same, with what it really is beside it in violet. */
export function publicName({ identified, known, appearance, kind }: ItemLabel, t: TFunction): string {
  return (identified && known?.name) || appearance || t(`words.itemKind.${kind}`);
}

export function weaponName(title: string, { t }: Wording): string {
  return title || t("chronicle.attack.unarmed");
}

export function counted(name: string, quantity: number): string {
  return quantity === 1 ? name : `${name} × ${quantity}`;
}
