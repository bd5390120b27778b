import { GitMerge, History } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Lists, Numbers } from "../sheet/CharacterSheet.tsx";
import { withChanges } from "./sheet-changes.ts";
import type { SheetDraft } from "./use-sheet-draft.ts";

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
