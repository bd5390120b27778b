import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Audience } from "../../../../contract/common/primitives.ts";
import { emptyText } from "../../../client/drafts/text.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { AudiencePicker } from "../../../kit/forms/AudiencePicker.tsx";
import { Form } from "../../../ui/Form.tsx";
import { type Details, PageFields } from "./PageFields.tsx";
import { PartForm } from "./PartForm.tsx";
import { usePartDraft, type Written } from "./use-part-draft.ts";

const BLANK: Details & Written & { readonly readers: Audience } = {
  kind: "place",
  name: "",
  pictureId: null,
  document: emptyText().document,
  readers: [],
};

/** A page with its first part, which nobody else reads until its writer says so. */
export function NewPage({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [, navigate] = useLocation();
  const draft = usePartDraft("page.new", BLANK);
  const { form, change } = draft;
  const save = async (): Promise<void> => {
    const done = await draft.send((send, key) => send("create-page", form, key));
    if (!done) return;
    onClose();
    if (done !== "gone" && done.id) navigate(paths.page(view.id, done.id));
  };
  // Enter in the name must not save a page that is yet to be written.
  const details = (
    <Form problems={draft.problems} onSubmit={() => undefined}>
      <PageFields value={form} onChange={change} />
    </Form>
  );
  return (
    <PartForm
      title={t("codex.create")}
      draft={draft}
      readers={form.readers}
      before={details}
      onSave={save}
      onClose={onClose}
    >
      <AudiencePicker value={form.readers} onChange={(readers) => change({ readers })} />
    </PartForm>
  );
}
