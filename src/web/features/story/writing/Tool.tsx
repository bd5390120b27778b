import { type Command, type Editor, useEditorState } from "@tiptap/react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Writing.module.css";

interface ToolProps {
  readonly label: string;
  /** A word under its icon, where the icon alone would not say what it acts on. */
  readonly caption?: string;
  readonly pressed?: boolean | undefined;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function Tool({ label, caption, pressed, expanded, disabled, onClick, children }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className={caption ? styles.captioned : styles.tool}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={disabled || undefined}
      data-repeats
      // Taking the focus would close a phone's keyboard, and so would a tap on a button that is truly disabled.
      onMouseDown={(event) => event.preventDefault()}
      onClick={disabled ? undefined : onClick}
    >
      {children}
      {caption}
    </button>
  );
}

interface CommandToolProps extends Pick<ToolProps, "label" | "caption"> {
  readonly editor: Editor;
  readonly icon: LucideIcon;
  readonly command: Command;
  /** The mark or the node that it sets and unsets. */
  readonly toggles?: readonly [name: string, attributes?: object];
  /** It is dimmed where its command would do nothing. */
  readonly bounded?: boolean;
}

export function CommandTool({ editor, icon: Icon, command, toggles, bounded, ...tool }: CommandToolProps): ReactNode {
  const state = useEditorState({
    editor,
    selector: () => ({
      pressed: toggles && editor.isActive(toggles[0], toggles[1]),
      disabled: Boolean(bounded) && !editor.can().command(command),
    }),
  });
  return (
    <Tool {...tool} {...state} onClick={() => editor.isEditable && editor.chain().focus().command(command).run()}>
      <Icon size={18} aria-hidden />
    </Tool>
  );
}
