import { type ReactNode, useEffect, useState } from "react";
import type { EntryView } from "../../contract/entries.ts";
import { headline } from "../cards/headline.ts";
import { useWording } from "../cards/wording.ts";
import { speakerName } from "./PostBody.tsx";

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
  const sentence = (entry: EntryView): string => {
    if (entry.kind === "post") return t("scene.newPost", { name: speakerName(entry, t) });
    const text = headline(entry, wording);
    return entry.kind === "task" && entry.die !== null
      ? `${text}. ${t("cards.die.standing", { value: entry.die })}`
      : text;
  };
  return (
    <div aria-live="polite" className="visually-hidden">
      {[...new Map(told.map((entry) => [entry.id, entry])).values()].map((entry) => (
        <p key={entry.id}>{sentence(entry)}</p>
      ))}
    </div>
  );
}
