import { Files } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageSummary, PartView } from "../../../../contract/codex/page.ts";
import { usePage } from "../../../kit/codex/queries.ts";
import { useWhoReads } from "../../../kit/codex/readers.ts";
import { Button } from "../../../ui/Button.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Prose } from "../../story/prose/Prose.tsx";
import { PartForm } from "./PartForm.tsx";
import { usePartDraft } from "./use-part-draft.ts";

interface EditPartProps {
  readonly page: PageSummary;
  readonly part: PartView;
  readonly onClose: () => void;
}

/** If the part or its page is deleted meanwhile, what was written is saved as a new one that nobody else reads. */
export function EditPart({ page, part, onClose }: EditPartProps): ReactNode {
  const { t } = useTranslation();
  const whoReads = useWhoReads();
  const query = usePage(page.id);
  const live = query.data === undefined ? part : query.data?.parts.find(({ id }) => id === part.id);
  const saved = live ?? part;
  const savedAt = saved.savedAt ?? 0;
  const draft = usePartDraft(`part.${part.id}`, { document: saved.document, savedAt });
  const { form } = draft;
  const overtaken = live !== undefined && form.savedAt !== savedAt && !draft.busy;

  const save = async (): Promise<void> => {
    const { document } = form;
    const done = await draft.send((send, key) => {
      if (live) return send("edit-part", { pageId: page.id, partId: part.id, ...form }, key);
      if (query.data) return send("add-part", { pageId: page.id, document }, key);
      return send("create-page", { kind: page.kind, name: page.name, document }, key);
    });
    // A page without its stream learns of a newer edit only by being refused.
    if (done) onClose();
    else await query.refetch();
  };
  // The other device's draft is most often the very text that overtook this one, so one answer settles both.
  const settle = (next: typeof form | null) => (): void => {
    draft.kept.choose("mine");
    draft.kept.write(next);
  };
  const newer = (
    <Notice tone="waiting" icon={Files}>
      <p>{t("codex.part.newer")}</p>
      <Prose document={saved.document} note="" />
      <Button onClick={settle({ ...form, savedAt })}>{t("forms.draft.newer.keep")}</Button>
      <Button onClick={settle(null)}>{t("forms.draft.newer.take")}</Button>
    </Notice>
  );
  return (
    <PartForm
      title={t("codex.part.edit.title")}
      subtitle={`${page.name} · ${whoReads(saved.readers ?? []) ?? t("codex.part.forAll")}`}
      draft={draft}
      readers={saved.readers ?? []}
      notice={overtaken && newer}
      disabled={overtaken}
      onSave={save}
      onClose={onClose}
    >
      {!live && !draft.busy && <Notice icon={Files}>{t("codex.part.gone")}</Notice>}
    </PartForm>
  );
}
