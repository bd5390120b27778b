import { type Command, type Editor, useEditorState } from "@tiptap/react";
import {
  ArrowDownToLine,
  Heading1,
  Heading2,
  Heading3,
  IndentDecrease,
  IndentIncrease,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  PanelTop,
  Plus,
  Quote,
  SquareSplitVertical,
  Table,
  Trash2,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { addColumn, addRow, indent, insertTable, leaveTable } from "./commands.ts";
import { HEADING_LEVELS } from "./schema.ts";
import { CommandTool } from "./Tool.tsx";
import styles from "./Writing.module.css";

const HEADING_ICONS = [Heading1, Heading2, Heading3];

interface Props {
  readonly editor: Editor;
}

/** One row of tools: those of the table or the list that the caret is in, or else, if it is `open`, those that make blocks. */
export function BlockTools({ editor, open }: Props & { open: boolean }): ReactNode {
  const { t } = useTranslation();
  const within = useEditorState({
    editor,
    selector: () => ["table", "listItem"].find((name) => editor.isActive(name)),
  });
  if (!within && !open) return null;
  const Tools = within === "table" ? TableTools : within ? ListTools : NewBlockTools;
  return (
    <fieldset aria-label={t("story.tool.blocks")} className={styles.toolbar}>
      <Tools editor={editor} />
    </fieldset>
  );
}

function NewBlockTools({ editor }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ListKinds editor={editor} />
      {HEADING_LEVELS.map((level) => (
        <CommandTool
          key={level}
          editor={editor}
          icon={HEADING_ICONS[level - 1] ?? Heading3}
          label={t("story.tool.heading", { level })}
          toggles={["heading", { level }]}
          command={({ commands }) => commands.toggleHeading({ level })}
        />
      ))}
      <CommandTool
        editor={editor}
        icon={Quote}
        label={t("story.tool.blockquote")}
        toggles={["blockquote"]}
        command={({ commands }) => commands.toggleWrap("blockquote")}
      />
      <CommandTool editor={editor} icon={Table} label={t("story.tool.table")} command={insertTable} />
      <CommandTool
        editor={editor}
        icon={SquareSplitVertical}
        label={t("story.tool.divider")}
        command={({ commands }) => commands.setHorizontalRule()}
      />
    </>
  );
}

const LISTS = [
  ["bulletList", List],
  ["orderedList", ListOrdered],
] as const;

function ListKinds({ editor }: Props): ReactNode {
  const { t } = useTranslation();
  return LISTS.map(([name, icon]) => (
    <CommandTool
      key={name}
      editor={editor}
      icon={icon}
      label={t(`story.tool.${name}`)}
      toggles={[name]}
      command={({ commands }) => commands.toggleList(name, "listItem")}
    />
  ));
}

function ListTools({ editor }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ListKinds editor={editor} />
      <CommandTool
        editor={editor}
        icon={IndentDecrease}
        label={t("story.tool.outdent")}
        command={({ commands }) => commands.liftListItem("listItem")}
      />
      <CommandTool editor={editor} icon={IndentIncrease} label={t("story.tool.indent")} command={indent} bounded />
    </>
  );
}

const TABLE_TOOLS = [
  { name: "addRow", caption: "row", icon: Plus, command: addRow },
  { name: "addColumn", caption: "column", icon: Plus, command: addColumn },
  { name: "deleteRow", caption: "row", icon: Minus, command: ({ commands }) => commands.deleteRow() },
  { name: "deleteColumn", caption: "column", icon: Minus, command: ({ commands }) => commands.deleteColumn() },
  { name: "header", caption: "header", icon: PanelTop, command: ({ commands }) => commands.toggleHeaderRow() },
  { name: "delete", caption: "table", icon: Trash2, command: ({ commands }) => commands.deleteTable() },
  { name: "leave", caption: "leave", icon: ArrowDownToLine, command: leaveTable },
] as const satisfies { name: string; caption: string; icon: LucideIcon; command: Command }[];

function TableTools({ editor }: Props): ReactNode {
  const { t } = useTranslation();
  return TABLE_TOOLS.map(({ name, caption, ...tool }) => (
    <CommandTool
      key={name}
      {...tool}
      editor={editor}
      label={t(`story.table.${name}`)}
      caption={t(`story.table.caption.${caption}`)}
      bounded
    />
  ));
}
