import { Extension } from "@tiptap/core";
import { Placeholder } from "@tiptap/extensions";
import { Plugin } from "@tiptap/pm/state";
import type { NodeViewConstructor } from "@tiptap/pm/view";
import { type Editor, useEditor } from "@tiptap/react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Document } from "../../../../contract/story/document.ts";
import { useTable } from "../../../client/table.tsx";
import { pictureUrl } from "../../pictures/urls.ts";
import prose from "../prose/Prose.module.css";
import { type Brought, pasting } from "./paste.ts";
import { POST_SCHEMA } from "./schema.ts";
import styles from "./Writing.module.css";

interface EditorOptions {
  readonly document: Document;
  readonly placeholder: string;
  readonly locked: boolean;
  /** The same function on every render. */
  readonly onBrought: (brought: Brought) => void;
  readonly onChange: (document: Document) => void;
}

export function usePostEditor({ document, placeholder, locked, onBrought, onChange }: EditorOptions): Editor | null {
  const { t } = useTranslation();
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
        "aria-label": t("scene.writing.text"),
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
export function showPictures(gameId: string): Extension {
  const picture: NodeViewConstructor = ({ attrs }) => {
    const dom = document.createElement("figure");
    dom.append(Object.assign(new Image(), { src: pictureUrl(gameId, attrs.id), alt: attrs.alt }));
    return { dom };
  };
  return Extension.create({
    name: "showPictures",
    addProseMirrorPlugins: () => [new Plugin({ props: { nodeViews: { picture } } })],
  });
}
