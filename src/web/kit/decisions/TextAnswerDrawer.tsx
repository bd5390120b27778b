import { type ReactNode, useState } from "react";
import type { Done } from "../../../contract/site/api.ts";
import { useWholeTable } from "../../client/table.tsx";
import { TextArea } from "../../ui/Field.tsx";
import { CommandDrawer, type Send, useSettled } from "../forms/CommandDrawer.tsx";
import type { AnswerDrawerProps } from "./answer.tsx";
import { useDecisionText } from "./decision-text.ts";

interface TextAnswerDrawerProps extends AnswerDrawerProps {
  readonly name: string;
  readonly label: string;
  readonly action: string;
  readonly onSend: (send: Send, text: string) => Promise<Done | null>;
}

/** Answers a decision with a few words. */
export function TextAnswerDrawer({ decision, name, label, onSend, ...drawer }: TextAnswerDrawerProps): ReactNode {
  const { title, detail } = useDecisionText()(useWholeTable().view, decision);
  const [text, setText] = useState("");
  return (
    <CommandDrawer
      {...drawer}
      title={title}
      subtitle={detail}
      settled={useSettled(decision)}
      onSend={(send) => onSend(send, text)}
    >
      <TextArea name={name} label={label} value={text} onChange={setText} />
    </CommandDrawer>
  );
}
