import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { Prose } from "../../story/prose/Prose.tsx";
import { TextFields } from "../../story/writing/TextFields.tsx";
import styles from "../../story/writing/Writing.module.css";
import own from "./PartForm.module.css";
import type { PartDraft, Written } from "./use-part-draft.ts";

interface PartFormProps<Form extends Written> {
  readonly title: string;
  readonly subtitle?: string;
  readonly draft: PartDraft<Form>;
  readonly readers: Audience;
  /** Fields that come before the text, and take the focus in its place. */
  readonly before?: ReactNode;
  /** Takes the place of what is said of the draft. */
  readonly notice?: ReactNode;
  readonly disabled?: boolean;
  readonly onSave: () => void;
  readonly onClose: () => void;
  /** What comes after the text. */
  readonly children?: ReactNode;
}

/** The posts' editor, for a part of a page. Closing it keeps what was written; only "discard" drops it. */
export function PartForm<Form extends Written>(props: PartFormProps<Form>): ReactNode {
  const { draft, readers, before, notice, disabled, onSave, children, ...drawer } = props;
  const { t } = useTranslation();
  const { kept, form, busy, problems } = draft;
  const attached = (
    <div className={`stack ${own.attached}`}>
      {notice || <DraftNotice draft={kept}>{({ document }) => <Prose document={document} note="" />}</DraftNotice>}
    </div>
  );
  return (
    <Drawer {...drawer}>
      {before}
      <div className={styles.editing}>
        <TextFields
          label={t("codex.part.text")}
          busy={busy}
          problems={problems.filter(({ field }) => field !== "name")}
          text={{ document: form.document, note: "" }}
          readers={readers}
          placeholder={t("codex.part.placeholder")}
          focusOn={before ? null : undefined}
          attached={attached}
          onChange={({ document }) => document && draft.change({ document } as Partial<Form>)}
        />
      </div>
      {children}
      <DrawerActions>
        <Button
          onClick={() => {
            kept.write(null);
            drawer.onClose();
          }}
        >
          {t("forms.draft.discard")}
        </Button>
        <Button look="primary" busy={busy} disabled={disabled} onClick={onSave}>
          {t("common.save")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}
