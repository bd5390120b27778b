import type { ChainedCommands, Editor } from "@tiptap/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { typedLink } from "../../../../referee/markup/links.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { writeLink } from "./commands.ts";

/** Links the selection, or with none writes the address itself. */
export function LinkDrawer({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const current: string = editor.getAttributes("link").href ?? "";
  const [typed, setTyped] = useState(current);
  const [problems, setProblems] = useState<readonly Problem[]>([]);

  const finish = (run: (chain: ChainedCommands) => ChainedCommands): void => {
    onClose();
    run(editor.chain().focus().extendMarkRange("link")).run();
  };
  const save = (): void => {
    const href = typedLink(typed);
    if (href === null) setProblems([{ code: "invalid-input", field: "href" }]);
    else if (current || !editor.state.selection.empty) finish((chain) => chain.setMark("link", { href }));
    else finish((chain) => chain.command(writeLink(typed.trim(), href)));
  };

  return (
    <FormDrawer
      title={t("story.tool.link")}
      onClose={onClose}
      action={t("story.setLink")}
      problems={problems}
      onSubmit={save}
      aside={
        current && <Button onClick={() => finish((chain) => chain.unsetMark("link"))}>{t("common.remove")}</Button>
      }
    >
      <TextField
        name="href"
        type="url"
        label={t("forms.link.address")}
        hint={t("story.addressHint")}
        value={typed}
        onChange={setTyped}
      />
    </FormDrawer>
  );
}
