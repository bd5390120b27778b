import { type ChainedCommands, type Command, type Editor, useEditorState } from "@tiptap/react";
import {
  AtSign,
  Bold,
  Heading,
  ImagePlus,
  Italic,
  Link,
  type LucideIcon,
  Quote,
  SquareSplitVertical,
  Strikethrough,
  Underline,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../ui/Button.tsx";
import { Resumable } from "../../../ui/Drawer.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { HandoutDrawer } from "./HandoutDrawer.tsx";
import { typedLink } from "./schema.ts";
import styles from "./Writing.module.css";

const TOGGLES = [
  { name: "bold", icon: Bold, run: (chain) => chain.toggleBold() },
  { name: "italic", icon: Italic, run: (chain) => chain.toggleItalic() },
  { name: "underline", icon: Underline, run: (chain) => chain.toggleUnderline() },
  { name: "strike", icon: Strikethrough, run: (chain) => chain.toggleStrike() },
  { name: "heading", icon: Heading, run: (chain) => chain.toggleNode("heading", "paragraph") },
  { name: "blockquote", icon: Quote, run: (chain) => chain.toggleWrap("blockquote") },
] as const satisfies { name: string; icon: LucideIcon; run: (chain: ChainedCommands) => ChainedCommands }[];

const startMention: Command = ({ tr }) =>
  Boolean(tr.insertText(/[\p{L}\p{N}]$/u.test(tr.selection.$from.nodeBefore?.text ?? "") ? " @" : "@"));

/** The children follow the tools on their last line. */
export function Toolbar({ editor, children }: { editor: Editor; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [linking, setLinking] = useState(false);
  const [attaching, setAttaching] = useState(false);
  const active = useEditorState({ editor, selector: () => TOGGLES.map(({ name }) => editor.isActive(name)) });
  const apply = (run: (chain: ChainedCommands) => ChainedCommands) => (): void => {
    if (editor.isEditable) run(editor.chain().focus()).run();
  };
  return (
    <div className={styles.toolbar}>
      {TOGGLES.map(({ name, icon: Icon, run }, index) => (
        <Tool key={name} label={t(`story.tool.${name}`)} pressed={active[index]} onClick={apply(run)}>
          <Icon size={18} aria-hidden />
        </Tool>
      ))}
      <Tool label={t("story.tool.link")} onClick={() => setLinking(true)}>
        <Link size={18} aria-hidden />
      </Tool>
      <Tool label={t("story.tool.divider")} onClick={apply((chain) => chain.setHorizontalRule())}>
        <SquareSplitVertical size={18} aria-hidden />
      </Tool>
      <Tool
        label={t("story.tool.dash")}
        onClick={apply((chain) => chain.command(({ tr }) => Boolean(tr.insertText("—"))))}
      >
        <span aria-hidden>—</span>
      </Tool>
      <Tool label={t("story.tool.mention")} onClick={apply((chain) => chain.command(startMention))}>
        <AtSign size={18} aria-hidden />
      </Tool>
      <Tool label={t("story.tool.picture")} onClick={() => setAttaching(editor.isEditable)}>
        <ImagePlus size={18} aria-hidden />
      </Tool>
      {children}
      <Resumable open={attaching} onClose={() => setAttaching(false)}>
        {(close) => <HandoutDrawer editor={editor} onClose={close} />}
      </Resumable>
      <Resumable open={linking} onClose={() => setLinking(false)}>
        {(close) => <LinkDrawer editor={editor} onClose={close} />}
      </Resumable>
    </div>
  );
}

interface ToolProps {
  readonly label: string;
  readonly pressed?: boolean | undefined;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function Tool({ label, pressed, onClick, children }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.tool}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeats
      // Taking the focus would close a phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** Links the selection, or with none writes the address itself. */
function LinkDrawer({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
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
