import { type Command, type Editor, useEditorState } from "@tiptap/react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Named } from "../../../../contract/common/primitives.ts";
import { fold } from "../../../../referee/text/fold.ts";
import { castOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { PAGE_ICONS } from "../../../kit/codex/kinds.ts";
import { usePages } from "../../../kit/codex/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { writeMention, writePageName } from "./commands.ts";
import styles from "./Writing.module.css";

const PAGES_OFFERED = 12;

/** What follows an `@` that starts a word, up to the caret; null anywhere else, as in an e-mail address. */
function typedName({ state: { selection } }: Editor): string | null {
  const before = selection.empty ? selection.$from.nodeBefore?.text : undefined;
  return before?.slice(-40).match(/(?<![\p{L}\p{N}])@([^\s@]*)$/u)?.[1] ?? null;
}

/** Offers people and pages while a name is being typed after an `@`. Unless one is picked, the text stays as typed. */
export function Mentions({ editor }: { editor: Editor }): ReactNode {
  const typed = useEditorState({ editor, selector: () => typedName(editor) });
  return typed !== null && <Names editor={editor} typed={typed} />;
}

function Names({ editor, typed }: { editor: Editor; typed: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const matches = ({ name }: Named): boolean => ` ${fold(name)}`.includes(` ${fold(typed)}`);
  const people = [...castOf(view), ...view.members.filter(({ gone }) => !gone)].filter(matches);
  const pages = (usePages().data ?? []).filter((page) => !page.archived && matches(page)).slice(0, PAGES_OFFERED);
  const picking = (command: Command): ComponentProps<typeof Button> => ({
    look: "quiet",
    // Taking the focus would close a phone's keyboard.
    onMouseDown: (event) => event.preventDefault(),
    onClick: () => editor.isEditable && editor.chain().focus().command(command).run(),
  });
  if (people.length + pages.length === 0) return null;
  return (
    <fieldset aria-label={t("story.tool.mention")} className={styles.mentions}>
      {people.map((person) => (
        <Button key={person.id} {...picking(writeMention(person, typed.length + 1))}>
          @{person.name}
        </Button>
      ))}
      {pages.map((page) => (
        <Button key={page.id} icon={PAGE_ICONS[page.kind]} {...picking(writePageName(page, typed.length + 1))}>
          {page.name}
        </Button>
      ))}
    </fieldset>
  );
}
