import type { Editor } from "@tiptap/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { TextField } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { PictureField } from "../../pictures/PictureField.tsx";
import { insertBlocks } from "./commands.ts";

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
      editor
        .chain()
        .focus()
        .command(insertBlocks([{ type: "picture", attrs: { id, alt } }, { type: "paragraph" }]))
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
