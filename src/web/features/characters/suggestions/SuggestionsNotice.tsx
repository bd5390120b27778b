import { Sparkles } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { LibraryEntry } from "../../../../contract/library/entry.ts";
import { proseOf } from "../../../../referee/text/prose.ts";
import type { Effect } from "../../../../rules/index.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useCommand } from "../../../client/table.tsx";
import { effectSentence } from "../../../kit/effects/sentence.ts";
import { useSuggester } from "../../../kit/effects/use-suggester.ts";
import { Button } from "../../../ui/Button.tsx";
import { Checkbox, changedFields } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import { capital, useFormat } from "../../../ui/format.ts";
import { LongText } from "../../../ui/LongText.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { NONE } from "../../../ui/ProblemText.tsx";
import type { Submission } from "../../../ui/problems.ts";
import { type Items, type Review, reviewed, unreviewed } from "./review.ts";

const NO_ITEMS: Items = new Map();

interface SuggestionsNoticeProps extends Partial<Submission> {
  readonly sheet: Sheet;
  readonly items?: Items;
  /** If it is sent, it resolves to whether it was taken. */
  readonly onReview: ((review: Review) => Promise<boolean>) | ((review: Review) => void);
}

/** Says so when some texts of a sheet suggest effects that nobody has reviewed, and lets them be accepted together. */
export function SuggestionsNotice({ sheet, items = NO_ITEMS, ...rest }: SuggestionsNoticeProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const waiting = useMemo(() => unreviewed(sheet, items), [sheet, items]);
  const suggest = useSuggester(waiting.length > 0);
  const offers = useMemo(
    () =>
      waiting
        .map(([key, entry]) => ({ key, entry, effects: suggest?.(entry) ?? [] }))
        .filter(({ effects }) => effects.length > 0),
    [waiting, suggest],
  );
  if (offers.length === 0) return null;
  return (
    <div className="unprinted">
      <Notice icon={Sparkles}>
        <p>{t("characters.suggestions.notice", { count: offers.length })}</p>
        <Button onClick={() => setOpen(true)}>{t("characters.suggestions.review")}</Button>
      </Notice>
      {open && <ReviewDrawer offers={offers} {...rest} onClose={() => setOpen(false)} />}
    </div>
  );
}

interface Offer {
  readonly key: string;
  readonly entry: LibraryEntry;
  readonly effects: readonly Effect[];
}

interface ReviewDrawerProps extends Omit<SuggestionsNoticeProps, "sheet" | "items"> {
  readonly offers: readonly Offer[];
  readonly onClose: () => void;
}

function ReviewDrawer({ offers, onReview, busy, problems = NONE, onClose }: ReviewDrawerProps): ReactNode {
  const { t } = useTranslation();
  const voice = { t, ...useFormat() };
  const [declined, setDeclined] = useState<readonly string[]>([]);
  const idOf = (key: string, effect: Effect): string => key + JSON.stringify(effect);
  const review = new Map(
    offers.map(({ key, effects }) => [key, effects.filter((effect) => !declined.includes(idOf(key, effect)))]),
  );
  return (
    <FormDrawer
      title={t("characters.suggestions.title")}
      subtitle={t("characters.suggestions.about")}
      action={t("characters.suggestions.accept", { count: [...review.values()].flat().length })}
      busy={busy ?? false}
      problems={problems}
      onSubmit={async () => (await onReview(review)) !== false && onClose()}
      onClose={onClose}
    >
      {offers.map(({ key, entry, effects }) => (
        <article key={key} className="card stack" aria-label={entry.details.name}>
          <h3>{entry.details.name}</h3>
          <LongText>{proseOf(entry)}</LongText>
          {effects.map((effect) => {
            const id = idOf(key, effect);
            return (
              <Checkbox
                key={id}
                name={id}
                label={capital(effectSentence(effect, voice))}
                value={!declined.includes(id)}
                onChange={(on) => setDeclined(on ? declined.filter((other) => other !== id) : [...declined, id])}
              />
            );
          })}
        </article>
      ))}
    </FormDrawer>
  );
}

/** The notice on a character's own sheet, where accepting is an edit like any other. */
export function SheetSuggestions({ character }: { character: CharacterWithSheet }): ReactNode {
  const { t } = useTranslation();
  const { send, busy, problems } = useCommand();
  const { id, sheet, items: carried } = character;
  const items: Items = useMemo(
    () => new Map((carried ?? []).flatMap(({ id, known, ...item }) => (known ? [[id, { ...item, ...known }]] : []))),
    [carried],
  );

  async function save(review: Review): Promise<boolean> {
    const after = reviewed(sheet, review);
    const done = await send("edit-character", {
      characterId: id,
      changes: changedFields(sheet, after),
      seen: changedFields(after, sheet),
      itemEffects: [...review].filter(([key]) => items.has(key)).map(([itemId, effects]) => ({ itemId, effects })),
      reason: t("characters.suggestions.title"),
    });
    return done !== null;
  }

  return <SuggestionsNotice sheet={sheet} items={items} busy={busy} problems={problems} onReview={save} />;
}
