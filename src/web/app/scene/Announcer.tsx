import type { TFunction } from "i18next";
import { type ReactNode, useEffect, useState } from "react";
import type { EntryView } from "../../../contract/game/entries.ts";
import { speakerName } from "../../features/story/posts/PostBody.tsx";
import { type CardView, headline, kindOf } from "../../kit/entries/kinds.ts";
import { detailOf } from "../../kit/entries/ToldCard.tsx";
import { useWording, type Wording } from "../../kit/entries/wording.ts";

/** A result arrives while the drawer that asked for it is still open, and nothing outside a modal is announced. */
const DELAY_MS = 400;

export function Announcer({ news }: { news: readonly EntryView[] }): ReactNode {
  const wording = useWording();
  const [told, setTold] = useState<readonly EntryView[]>([]);
  const [heard, setHeard] = useState({ news, waiting: told });
  if (heard.news !== news) setHeard({ news, waiting: [...(heard.waiting === told ? [] : heard.waiting), ...news] });
  useEffect(() => {
    const timer = setTimeout(() => setTold(heard.waiting), DELAY_MS);
    return () => clearTimeout(timer);
  }, [heard.waiting]);

  const { t } = wording;
  const sentence = (entry: EntryView): string =>
    entry.kind === "post" ? t("scene.newPost", { name: speakerName(entry, t) }) : announcement(entry, wording);
  return (
    <div aria-live="polite" className="visually-hidden">
      {[...new Map(told.map((entry) => [entry.id, entry])).values()].map((entry) => (
        <p key={entry.id}>{sentence(entry)}</p>
      ))}
    </div>
  );
}

/** What a screen reader is told of a new card: its sentence, its die, the harm that it did, and what acted. */
export function announcement(card: CardView, wording: Wording): string {
  const { t } = wording;
  const told = kindOf(card, wording.kinds).announced?.(card, wording);
  const parts = [
    headline(card, wording),
    dieOf(card, t),
    told && detailOf(told),
    ...(told?.foes ?? []).map(({ text }) => text),
    card.by && t(`cards.by.${card.by}`),
    told?.words,
  ];
  return parts.filter(Boolean).join(". ");
}

function dieOf(card: CardView, t: TFunction): string {
  return "die" in card && card.die !== null ? t("cards.die.standing", { value: card.die }) : "";
}
