import { type Editor, useEditorState } from "@tiptap/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Named } from "../../../../contract/common/primitives.ts";
import { fold } from "../../../../referee/text/fold.ts";
import { castOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { Button } from "../../../ui/Button.tsx";
import styles from "./Writing.module.css";

/** What follows an `@` that starts a word, up to the caret; null anywhere else, as in an e-mail address. */
function typedName({ state: { selection } }: Editor): string | null {
  const before = selection.empty ? selection.$from.nodeBefore?.text : undefined;
  return before?.slice(-40).match(/(?<![\p{L}\p{N}])@([^\s@]*)$/u)?.[1] ?? null;
}

/** Offers names while one is being typed after an `@`. Unless one is picked, the text stays as typed. */
export function Mentions({ editor }: { editor: Editor }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const typed = useEditorState({ editor, selector: () => typedName(editor) });
  if (typed === null) return null;
  const people = [...castOf(view), ...view.members.filter(({ gone }) => !gone)].filter(({ name }) =>
    ` ${fold(name)}`.includes(` ${fold(typed)}`),
  );
  const mention = ({ id, name }: Named): void => {
    const { from } = editor.state.selection;
    const content = [
      { type: "mention", attrs: { id, label: name } },
      { type: "text", text: " " },
    ];
    if (editor.isEditable)
      editor
        .chain()
        .focus()
        .insertContentAt({ from: from - typed.length - 1, to: from }, content)
        .run();
  };
  if (people.length === 0) return null;
  return (
    <fieldset aria-label={t("writing.tool.mention")} className={styles.mentions}>
      {people.map((person) => (
        // Taking the focus would close a phone's keyboard.
        <Button
          key={person.id}
          look="quiet"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => mention(person)}
        >
          @{person.name}
        </Button>
      ))}
    </fieldset>
  );
}
