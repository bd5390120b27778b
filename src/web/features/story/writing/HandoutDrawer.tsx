import type { Editor } from "@tiptap/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { TextField } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { PictureField } from "../../pictures/PictureField.tsx";

interface HandoutProps {
  readonly editor: Editor;
  /** One that was pasted or dropped. */
  readonly file?: File;
  readonly onClose: () => void;
}

/** Uploads a picture, and puts it after the caret. */
export function HandoutDrawer({ editor, file, onClose }: HandoutProps): ReactNode {
  const { t } = useTranslation();
  const [id, setId] = useState<string | null>(null);
  const [alt, setAlt] = useState("");
  const [problems, setProblems] = useState<readonly Problem[]>([]);

  const insert = (): void => {
    if (alt.length > LIMITS.line) setProblems([{ code: "too-long", field: "alt", params: { limit: LIMITS.line } }]);
    else if (id !== null) {
      onClose();
      // After the whole block, since a quote holds no picture.
      const { $to } = editor.state.selection;
      const content = [{ type: "picture", attrs: { id, alt } }, { type: "paragraph" }];
      const empty = $to.depth === 1 && $to.parent.content.size === 0;
      const to = $to.after(1);
      editor
        .chain()
        .focus()
        .insertContentAt({ from: empty ? $to.before(1) : to, to }, content)
        .run();
    }
  };

  return (
    <FormDrawer
      title={t("story.tool.picture")}
      onClose={onClose}
      action={t("pictures.insert")}
      disabled={id === null}
      problems={problems}
      onSubmit={insert}
    >
      <PictureField purpose="handout" given={file} value={id} onChange={setId} />
      <TextField name="alt" label={t("pictures.alt")} hint={t("pictures.altHint")} value={alt} onChange={setAlt} />
    </FormDrawer>
  );
}
