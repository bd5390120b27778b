import { GitMerge, History } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Guided } from "../../../../contract/characters/growth.ts";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { Done } from "../../../../contract/site/api.ts";
import { same } from "../../../../referee/text/same.ts";
import { type Draft, useDraft } from "../../../client/drafts/use-draft.ts";
import { type Sending, useSending } from "../../../client/drafts/use-sending.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Numbers } from "../sheet/CharacterSheet.tsx";
import { Lists } from "../sheet/Lists.tsx";
import { type Changes, rebased, touchedIn, withChanges } from "./rebase.ts";

interface Typed {
  readonly changes: Changes;
  /** The current Pools are asked for apart from their maximums. */
  readonly notFull: boolean;
  /** In the guided creator, where the points went. */
  readonly guided?: Guided;
}

interface Stored extends Typed {
  /** The changed fields, as they stood when they were last typed over. */
  readonly from: Changes;
}

interface SheetDraft extends Typed, Draft<Stored>, Sending {
  /** Play has since changed something that was typed over. */
  readonly overtaken: boolean;
  readonly keep: (typed: Typed) => void;
}

/** What a member has typed into a sheet's form, as changes to the sheet that there is now. */
export function useSheetDraft(form: string, sheet: Sheet): SheetDraft {
  const draft = useSending(useDraft<Stored>(useTable().view.id, `sheet.${form}`));
  const { from, changes: typed, ...rest } = draft.value ?? { from: {}, changes: {}, notFull: false };
  const changes = rebased(typed, from, sheet);
  return {
    ...draft,
    ...rest,
    changes,
    overtaken: !same(changes, typed),
    keep: (next) => {
      const empty = Object.keys(next.changes).length === 0 && !next.guided;
      draft.write(empty ? null : { ...next, from: touchedIn(sheet, next.changes) });
    },
  };
}

/** Where to go once a new sheet is handed in: to it, or to the list if another device or an earlier try did that. */
export function wayToNew(gameId: string, made: Done | "gone"): string {
  return made !== "gone" && made.id ? paths.character(gameId, made.id) : paths.section(gameId, "characters");
}

/** Says where a form's content has come from, other than being typed just now. */
export function SheetNotices({ draft, base }: { draft: SheetDraft; base: Sheet }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {draft.restored && (
        <Notice icon={History}>
          {t("characters.form.restored")}
          <Button onClick={() => draft.write(null)}>{t("characters.form.startOver")}</Button>
        </Notice>
      )}
      {draft.overtaken && (
        <Notice tone="waiting" icon={GitMerge}>
          {t("characters.form.overtaken")}
        </Notice>
      )}
      {draft.rival && (
        <DraftNotice draft={draft}>{({ changes }) => <Summary sheet={withChanges(base, changes)} />}</DraftNotice>
      )}
    </>
  );
}

function Summary({ sheet }: { sheet: Sheet }): ReactNode {
  const filled = Object.values(sheet.maxPools).every((points) => points > 0);
  return (
    <>
      <h3>{sheet.name}</h3>
      <p>{sheet.description}</p>
      {filled && <Numbers sheet={sheet} rested={false} />}
      <Lists sheet={sheet} />
    </>
  );
}
