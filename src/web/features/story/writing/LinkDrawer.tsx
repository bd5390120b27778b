import type { ChainedCommands, Editor } from "@tiptap/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Problem } from "../../../client/request.ts";
import { Button } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { Form } from "../../../ui/Form.tsx";
import { typedLink } from "./link.ts";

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
    else
      finish((chain) =>
        chain.insertContent({ type: "text", text: typed.trim(), marks: [{ type: "link", attrs: { href } }] }),
      );
  };

  return (
    <Drawer title={t("writing.tool.link")} onClose={onClose}>
      <Form problems={problems} onSubmit={save}>
        <TextField
          name="href"
          type="url"
          label={t("writing.address")}
          hint={t("writing.addressHint")}
          value={typed}
          onChange={setTyped}
        />
        <DrawerActions>
          {current && <Button onClick={() => finish((chain) => chain.unsetMark("link"))}>{t("common.remove")}</Button>}
          <Button type="submit" look="primary">
            {t("writing.setLink")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
