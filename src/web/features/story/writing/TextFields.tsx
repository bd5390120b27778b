import { EditorContent } from "@tiptap/react";
import { ImageOff, MessageSquareText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Text } from "../../../client/drafts/text.ts";
import type { Submission } from "../../../client/use-submit.ts";
import { Problems } from "../../../ui/Form.tsx";
import { GrowingText } from "../../../ui/GrowingText.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { HandoutDrawer } from "./HandoutDrawer.tsx";
import { Mentions } from "./Mentions.tsx";
import type { Brought } from "./paste.ts";
import { Tool, Toolbar } from "./Toolbar.tsx";
import { usePostEditor } from "./use-post-editor.ts";
import styles from "./Writing.module.css";

export interface TextFieldsProps extends Submission {
  readonly text: Text;
  readonly placeholder: string;
  readonly onChange: (change: Partial<Text>) => void;
  /** The editor takes the focus whenever this changes; with null, never. */
  readonly focusOn?: unknown;
  /** What is sent along with the text. */
  readonly attached?: ReactNode;
  /** The button that sends. There is no form around it, so no key does. */
  readonly children: ReactNode;
}

/** A post's text and note. They hold still while being sent, so that nothing is typed only to be cleared. */
export function TextFields({
  text,
  placeholder,
  busy,
  problems,
  onChange,
  focusOn,
  attached,
  children,
}: TextFieldsProps): ReactNode {
  const { t } = useTranslation();
  const [noting, setNoting] = useState(false);
  const [brought, setBrought] = useState<Brought>(null);
  const editor = usePostEditor({
    document: text.document,
    placeholder,
    locked: busy,
    onBrought: setBrought,
    onChange: (document) => onChange({ document }),
  });
  useEffect(() => {
    if (focusOn !== null) editor?.commands.focus("end");
  }, [editor, focusOn]);
  if (!editor) return null;

  const noteShown = noting || text.note !== "";
  const noteProblems = problems.filter(({ field }) => field === "note");
  return (
    <>
      <EditorContent editor={editor} />
      <Mentions editor={editor} />
      {brought === "foreign" && <Notice icon={ImageOff}>{t("writing.foreignPicture")}</Notice>}
      {brought instanceof File && <HandoutDrawer editor={editor} file={brought} onClose={() => setBrought(null)} />}
      <Problems problems={problems.filter((problem) => !noteProblems.includes(problem))} />
      {noteShown && (
        <GrowingText
          className={styles.note}
          aria-label={t("writing.note")}
          placeholder={t("writing.note")}
          autoFocus={noting}
          readOnly={busy}
          value={text.note}
          onFocus={() => setNoting(true)}
          onChange={(event) => onChange({ note: event.target.value })}
        />
      )}
      <Problems problems={noteProblems} />
      {attached}
      <Toolbar editor={editor}>
        {!noteShown && (
          <Tool label={t("writing.addNote")} onClick={() => setNoting(true)}>
            <MessageSquareText size={18} aria-hidden />
          </Tool>
        )}
        <div className={styles.send}>{children}</div>
      </Toolbar>
    </>
  );
}
