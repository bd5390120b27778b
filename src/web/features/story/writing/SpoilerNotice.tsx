import { type Editor, useEditorState } from "@tiptap/react";
import { EyeClosed } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Document } from "../../../../contract/story/document.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { hasSpoilerTag, withTagsAsSpoilers } from "../../../../referee/text/typed-tags.ts";
import { Button } from "../../../ui/Button.tsx";
import styles from "./Writing.module.css";

/** Says what a spoiler is worth while the text has one, and offers to make one of a forum's tags. */
export function SpoilerNotice({ editor, document }: { editor: Editor; document: Document }): ReactNode {
  const { t } = useTranslation();
  const spoiled = useEditorState({
    editor,
    selector: ({
      editor: {
        state: { doc, schema },
      },
    }) => editor.isActive("spoiler") || doc.rangeHasMark(0, doc.content.size, schema.mark("spoiler")),
  });
  const tagged = hasSpoilerTag(plainText(document));
  const convert = (): void => {
    if (editor.isEditable)
      editor
        .chain()
        .setContent(withTagsAsSpoilers(document) as object)
        .focus("end")
        .run();
  };
  if (!tagged && !spoiled) return null;
  return (
    <div role="status" className={styles.hint}>
      <EyeClosed size={16} aria-hidden />
      {t(tagged ? "story.spoiler.typed" : "story.spoiler.courtesy")}
      {tagged && (
        <Button look="quiet" onMouseDown={(event) => event.preventDefault()} onClick={convert}>
          {t("story.spoiler.convert")}
        </Button>
      )}
    </div>
  );
}
