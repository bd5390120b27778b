import { Extension } from "@tiptap/core";
import { Placeholder } from "@tiptap/extensions";
import { Plugin } from "@tiptap/pm/state";
import type { NodeViewConstructor } from "@tiptap/pm/view";
import { type Editor, EditorContent, useEditor } from "@tiptap/react";
import { ImageOff, MessageSquareText, RemoveFormatting } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { Document } from "../../../../contract/story/document.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { hasSpoilerTag } from "../../../../referee/text/typed-tags.ts";
import type { Text } from "../../../client/drafts/text.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { GrowingText } from "../../../ui/GrowingText.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import type { Submission } from "../../../ui/problems.ts";
import prose from "../prose/Prose.module.css";
import { HandoutDrawer } from "./HandoutDrawer.tsx";
import { Mentions } from "./Mentions.tsx";
import { type Brought, pasting } from "./paste.ts";
import { SpoilerNotice } from "./SpoilerNotice.tsx";
import { POST_SCHEMA } from "./schema.ts";
import { Tool } from "./Tool.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { UnknownPages } from "./UnknownPages.tsx";
import styles from "./Writing.module.css";

export interface TextFieldsProps extends Submission {
  readonly text: Text;
  /** Who will read it, so that the GM is told of links to pages that they do not know. By default, everyone. */
  readonly readers?: Audience;
  readonly placeholder: string;
  /** Names a text that is no post, and so has no note. */
  readonly label?: string;
  readonly onChange: (change: Partial<Text>) => void;
  /** The editor takes the focus whenever this changes; with null, never. */
  readonly focusOn?: unknown;
  /** What is sent along with the text. */
  readonly attached?: ReactNode;
  /** The button that sends. There is no form around it, so no key does. */
  readonly children?: ReactNode;
}

/** A post's text and note. They hold still while being sent, so that nothing is typed only to be cleared. */
export function TextFields({
  text,
  readers = "everyone",
  placeholder,
  label,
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
    label: label ?? t("scene.writing.text"),
    locked: busy,
    onBrought: setBrought,
    onChange: (document) => onChange({ document }),
  });
  useEffect(() => {
    if (focusOn !== null) editor?.commands.focus("end");
  }, [editor, focusOn]);
  if (!editor) return null;

  const noteShown = noting || text.note !== "";
  // Once the tags have gone, so has what was wrong.
  const standing = problems.filter(
    ({ code }) => code !== "spoiler-tag" || hasSpoilerTag(plainText(text.document) + text.note),
  );
  const noteProblems = problems.filter(({ field }) => field === "note");
  return (
    <>
      <EditorContent editor={editor} />
      <Mentions editor={editor} />
      <UnknownPages document={text.document} readers={readers} />
      <SpoilerNotice editor={editor} document={text.document} />
      {brought === "foreign" && <Notice icon={ImageOff}>{t("story.foreignPicture")}</Notice>}
      {brought === "unformatted" && <Notice icon={RemoveFormatting}>{t("story.unformatted")}</Notice>}
      {brought instanceof File && <HandoutDrawer editor={editor} file={brought} onClose={() => setBrought(null)} />}
      <Problems problems={standing.filter((problem) => !noteProblems.includes(problem))} />
      {noteShown && (
        <GrowingText
          className={styles.note}
          aria-label={t("story.note")}
          placeholder={t("story.note")}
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
        {!noteShown && !label && (
          <Tool label={t("story.addNote")} onClick={() => setNoting(true)}>
            <MessageSquareText size={18} aria-hidden />
          </Tool>
        )}
        <div className={styles.send}>{children}</div>
      </Toolbar>
    </>
  );
}

interface EditorOptions {
  readonly document: Document;
  readonly placeholder: string;
  readonly label: string;
  readonly locked: boolean;
  /** The same function on every render. */
  readonly onBrought: (brought: Brought) => void;
  readonly onChange: (document: Document) => void;
}

function usePostEditor({ document, placeholder, label, locked, onBrought, onChange }: EditorOptions): Editor | null {
  const { view } = useTable();
  /** The documents that have come from the editor and not yet back. Any other was made outside it, as by quoting, and takes their place. */
  const own = useRef(new WeakSet([document]));
  const [fixed] = useState(() => ({
    content: document as object,
    extensions: [...POST_SCHEMA, pasting(onBrought), showPictures(view.id), Placeholder.configure({ placeholder })],
    editorProps: {
      attributes: {
        class: `${prose.prose} ${styles.editor}`,
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": label,
      },
    },
  }));
  const editor = useEditor({
    ...fixed,
    // One made while rendering is destroyed if that render is held back, as a lazy component's first is.
    immediatelyRender: false,
    injectCSS: false,
    // Dialogue dashes, numbers and asterisks are prose here, not markup.
    enableInputRules: false,
    enablePasteRules: false,
    onUpdate: ({ editor }) => {
      const written = editor.getJSON() as Document;
      own.current.add(written);
      onChange(written);
    },
  });
  useEffect(() => {
    if (!editor || own.current.delete(document)) return;
    // Undoing it would bring back a text without the recipients that it had.
    editor
      .chain()
      .setMeta("addToHistory", false)
      .setContent(document as object, { emitUpdate: false })
      .run();
  }, [editor, document]);
  useEffect(() => editor?.setEditable(!locked, false), [editor, locked]);
  return editor;
}

/** How the editor shows a picture, whose address depends on the game. */
function showPictures(gameId: string): Extension {
  const picture: NodeViewConstructor = ({ attrs }) => {
    const dom = document.createElement("figure");
    dom.append(Object.assign(new Image(), { src: paths.picture(gameId, attrs.id), alt: attrs.alt }));
    return { dom };
  };
  return Extension.create({
    name: "showPictures",
    addProseMirrorPlugins: () => [new Plugin({ props: { nodeViews: { picture } } })],
  });
}
