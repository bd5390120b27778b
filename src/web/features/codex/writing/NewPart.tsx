import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageSummary } from "../../../../contract/codex/page.ts";
import type { Audience } from "../../../../contract/common/primitives.ts";
import { emptyText, isBlank } from "../../../client/drafts/text.ts";
import { AudiencePicker } from "../../../kit/forms/AudiencePicker.tsx";
import { PartForm } from "./PartForm.tsx";
import { usePartDraft, type Written } from "./use-part-draft.ts";

const BLANK: Written & { readonly readers: Audience } = { document: emptyText().document, readers: [] };

export function NewPart({ page, onClose }: { page: PageSummary; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const draft = usePartDraft(`page.${page.id}`, BLANK);
  const { form, change } = draft;
  const save = async (): Promise<void> => {
    if (await draft.send((send, key) => send("add-part", { pageId: page.id, ...form }, key))) onClose();
  };
  return (
    <PartForm
      title={t("codex.part.add")}
      subtitle={page.name}
      draft={draft}
      readers={form.readers}
      disabled={isBlank({ ...form, note: "" })}
      onSave={save}
      onClose={onClose}
    >
      <AudiencePicker value={form.readers} onChange={(readers) => change({ readers })} />
    </PartForm>
  );
}
