import { CopyPlus, Ellipsis } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EditEntry, Listed } from "../../../contract/library/api.ts";
import type { RandomTable } from "../../../contract/library/entry.ts";
import { suggestedFor, withEffects } from "../../../referee/sheets/library-entry.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { EntryCard, Suggestions } from "../../kit/library/EntryCard.tsx";
import { refreshLibrary } from "../../kit/library/queries.ts";
import { SaveToLibrary } from "../../kit/library/SaveToLibrary.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerIconButton } from "../../ui/Drawer.tsx";
import { Fold } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { ChangeDrawer } from "./ChangeDrawer.tsx";
import styles from "./Library.module.css";

interface ListedCardProps {
  readonly listed: Listed;
  readonly gameId: string | null;
  readonly keeper: boolean;
}

/** An entry in the library's list. Its keeper can change it, and can copy one that is shared with her. */
export function ListedCard({ listed, gameId, keeper }: ListedCardProps): ReactNode {
  const { t } = useTranslation();
  const { entry, revision } = listed;
  const { name } = entry.details;
  const action =
    revision === null ? (
      <DrawerIconButton
        icon={CopyPlus}
        label={t("keeping.copy", { name })}
        opens={(close) => <SaveToLibrary entry={entry} onClose={close} />}
      />
    ) : (
      <DrawerIconButton
        icon={Ellipsis}
        label={t("keeping.options", { name })}
        opens={(close) => <ChangeDrawer subject={{ ...listed, revision }} gameId={gameId} onClose={close} />}
      />
    );
  return (
    <EntryCard listed={listed} action={keeper && action}>
      {entry.kind === "table" && <TableRows rows={entry.details.rows} />}
      {revision !== null && <Acceptance id={listed.id} revision={revision} entry={entry} />}
    </EntryCard>
  );
}

/** Each row after the numbers that bring it up. */
function TableRows({ rows }: Pick<RandomTable, "rows">): ReactNode {
  const { t } = useTranslation();
  let last = 0;
  return (
    <Fold label={t("keeping.rows.show")}>
      <ol className={styles.rows}>
        {rows.map(({ weight, text }) => {
          last += weight;
          return (
            <li key={last}>
              <span className="soft">{weight > 1 ? `${last - weight + 1}–${last}` : last}</span> {text}
            </li>
          );
        })}
      </ol>
    </Fold>
  );
}

function Acceptance({ id, revision, entry }: EditEntry): ReactNode {
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const suggested = useMemo(() => suggestedFor(entry), [entry]);
  const [accepted, setAccepted] = useState<readonly number[]>([]);

  async function accept(): Promise<void> {
    const effects = suggested.filter((_, index) => accepted.includes(index));
    await submit("POST", "/library/edit", { id, revision, entry: withEffects(entry, effects) } satisfies EditEntry);
    await refreshLibrary();
  }

  return (
    <>
      <Suggestions suggested={suggested} accepted={accepted} onChange={setAccepted} />
      {accepted.length > 0 && (
        <Button look="primary" busy={busy} onClick={accept}>
          {t("keeping.acceptTicked", { count: accepted.length })}
        </Button>
      )}
      <Problems problems={problems} />
    </>
  );
}
