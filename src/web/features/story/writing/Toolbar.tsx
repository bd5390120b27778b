import { type Editor, useEditorState } from "@tiptap/react";
import {
  AtSign,
  Bold,
  BookOpenText,
  BookX,
  EyeClosed,
  ImagePlus,
  Italic,
  LayoutList,
  Link,
  Minus,
  Strikethrough,
  Underline,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { PagePicker } from "../../../kit/codex/lazy.ts";
import { Resumable, useOpenDrawer } from "../../../ui/Drawer.tsx";
import { BlockTools } from "./BlockTools.tsx";
import { linkToPage, startMention, typeDash } from "./commands.ts";
import { HandoutDrawer } from "./HandoutDrawer.tsx";
import { LinkDrawer } from "./LinkDrawer.tsx";
import { CommandTool, Tool } from "./Tool.tsx";
import styles from "./Writing.module.css";

const MARKS = [
  ["bold", Bold],
  ["italic", Italic],
  ["underline", Underline],
  ["strike", Strikethrough],
  ["spoiler", EyeClosed],
] as const;

/**
 * The children follow the tools on their last line. The row for blocks is above the rest, so that no tool moves from under
 * the thumb when it comes or goes.
 */
export function Toolbar({ editor, children }: { editor: Editor; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [blocks, setBlocks] = useState(false);
  const [linking, setLinking] = useState(false);
  const [attaching, setAttaching] = useState(false);
  return (
    <div>
      <BlockTools editor={editor} open={blocks} />
      <div className={styles.toolbar}>
        {MARKS.map(([name, icon]) => (
          <CommandTool
            key={name}
            editor={editor}
            icon={icon}
            label={t(`story.tool.${name}`)}
            toggles={[name]}
            command={({ commands }) => commands.toggleMark(name)}
          />
        ))}
        <Tool label={t("story.tool.blocks")} expanded={blocks} onClick={() => setBlocks(!blocks)}>
          <LayoutList size={18} aria-hidden />
        </Tool>
        <Tool label={t("story.tool.link")} onClick={() => setLinking(editor.isEditable)}>
          <Link size={18} aria-hidden />
        </Tool>
        <PageTool editor={editor} />
        <CommandTool editor={editor} icon={Minus} label={t("story.tool.dash")} command={typeDash} />
        <CommandTool editor={editor} icon={AtSign} label={t("story.tool.mention")} command={startMention} />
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
    </div>
  );
}

/** Links to a page of the codex or, on such a link, takes it off. */
function PageTool({ editor }: { editor: Editor }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const linked = useEditorState({ editor, selector: () => editor.isActive("page") });
  const label = t("story.tool.page");
  const press = (): void => {
    if (!editor.isEditable) return;
    if (linked) editor.chain().focus().unsetMark("page", { extendEmptyMarkRange: true }).run();
    else
      open((onClose) => (
        <PagePicker
          title={label}
          onClose={onClose}
          onPick={(page) => editor.chain().focus().command(linkToPage(page)).run()}
        />
      ));
  };
  return (
    <Tool label={linked ? t("story.tool.unlinkPage") : label} onClick={press}>
      {linked ? <BookX size={18} aria-hidden /> : <BookOpenText size={18} aria-hidden />}
    </Tool>
  );
}
