import { LibraryBig, Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Listed } from "../../../contract/library/api.ts";
import type { EntryOf } from "../../../contract/library/entry.ts";
import type { LibraryKind } from "../../../contract/library/kinds.ts";
import { suggestedFor, withEffects } from "../../../referee/sheets/library-entry.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Empty } from "../../ui/States.tsx";
import { Results, SearchField } from "./Browser.tsx";
import { EntryCard, Suggestions } from "./EntryCard.tsx";
import styles from "./Library.module.css";
import { useListing } from "./queries.ts";

interface LibraryPickerProps<Kind extends LibraryKind> {
  readonly kinds: readonly Kind[];
  readonly title?: string;
  /** Entries are ticked, across searches, and then taken together. Otherwise the first tap takes one. */
  readonly several?: boolean;
  /** Gets copies, with the suggestions that were accepted. The drawer then closes. */
  readonly onTake: (entries: EntryOf<Kind>[]) => void;
  readonly onClose: () => void;
}

/** A drawer in which a member searches the game's library and takes from it. */
export function LibraryPicker<Kind extends LibraryKind>(props: LibraryPickerProps<Kind>): ReactNode {
  const { view, gm } = useTable();
  return <Picker {...props} gameId={view.id} gm={gm} />;
}

/** The same outside a game too, where it searches the caller's own library. */
export function Picker<Kind extends LibraryKind>(
  props: LibraryPickerProps<Kind> & { gameId: string | null; gm: boolean },
): ReactNode {
  const { gameId, gm, kinds, title, several = false, onTake, onClose } = props;
  const { t } = useTranslation();
  const [q, setQ] = useState("");
  const [only, setOnly] = useState<Kind | null>(null);
  const [chosen, setChosen] = useState<readonly Listed[]>([]);
  const [accepted, setAccepted] = useState<Readonly<Record<string, number[]>>>({});
  const listing = useListing(gameId, { q, kinds: only ? [only] : [...kinds] });
  const isChosen = ({ id }: Listed): boolean => chosen.some((each) => each.id === id);

  function take(taken: readonly Listed[]): void {
    const copies = taken.map(({ id, entry }) => {
      const effects = suggestedFor(entry).filter((_, index) => accepted[id]?.includes(index));
      return effects.length > 0 ? withEffects(entry, effects) : entry;
    });
    onTake(copies as EntryOf<Kind>[]);
    onClose();
  }

  function toggle(listed: Listed): void {
    setChosen(isChosen(listed) ? chosen.filter(({ id }) => id !== listed.id) : [...chosen, listed]);
  }

  function accept(listed: Listed, positions: number[]): void {
    setAccepted({ ...accepted, [listed.id]: positions });
    if (several && positions.length > 0 && !isChosen(listed)) toggle(listed);
  }

  const bare = q === "" && only === null && (
    <Empty icon={LibraryBig} title={t("library.bare")} text={t(gm ? "library.bareGm" : "library.barePlayer")} />
  );
  return (
    <Drawer title={title ?? t("library.from")} onClose={onClose}>
      <div className={`stack ${styles.picker}`}>
        <SearchField onSearch={setQ} />
        {kinds.length > 1 && (
          <div className="row">
            {kinds.map((kind) => (
              <Pill key={kind} pressed={kind === only} onClick={() => setOnly(kind === only ? null : kind)}>
                {t(`library.kinds.${kind}`)}
              </Pill>
            ))}
          </div>
        )}
        <Results listing={listing} none={bare}>
          {(listed) => (
            <Offer
              listed={listed}
              chosen={several ? isChosen(listed) : undefined}
              accepted={accepted[listed.id] ?? []}
              onAccept={(positions) => accept(listed, positions)}
              onChoose={() => (several ? toggle(listed) : take([listed]))}
            />
          )}
        </Results>
      </div>
      {several && (
        <DrawerActions>
          <Button look="primary" disabled={chosen.length === 0} onClick={() => take(chosen)}>
            {t("library.takeChosen", { count: chosen.length })}
          </Button>
        </DrawerActions>
      )}
    </Drawer>
  );
}

interface OfferProps {
  readonly listed: Listed;
  /** Undefined where only one is taken. */
  readonly chosen: boolean | undefined;
  readonly accepted: readonly number[];
  readonly onAccept: (accepted: number[]) => void;
  readonly onChoose: () => void;
}

function Offer({ listed, chosen, accepted, onAccept, onChoose }: OfferProps): ReactNode {
  const { t } = useTranslation();
  const suggested = useMemo(() => suggestedFor(listed.entry), [listed.entry]);
  const action =
    chosen === undefined ? (
      <Button onClick={onChoose}>{t("library.choose")}</Button>
    ) : (
      <Pill icon={Plus} pressed={chosen} onClick={onChoose}>
        {t("library.choose")}
      </Pill>
    );
  return (
    <EntryCard listed={listed} chosen={chosen ?? false} action={action}>
      <Suggestions suggested={suggested} accepted={accepted} onChange={onAccept} />
    </EntryCard>
  );
}
