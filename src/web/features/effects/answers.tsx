import { ListChecks, MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useWholeTable } from "../../client/table.tsx";
import { type AnswerDrawerProps, type AnswerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { Secret, TextArea } from "../../ui/Field.tsx";
import { ChoicesDrawer } from "./Choices.tsx";
import { About } from "./cards.tsx";

export function QuestionAnswer({ decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const dismiss = (): unknown => command.send("answer-question", { decisionId: decision.id, answer: null });
  return (
    <div className="columns">
      <DrawerButton
        look="primary"
        icon={MessageSquareText}
        opens={(close) => <QuestionDrawer decision={decision} onClose={close} />}
      >
        {t("decisions.ask.question.action")}
      </DrawerButton>
      <Button busy={command.busy} onClick={dismiss}>
        {t("uses.question.dismiss")}
      </Button>
    </div>
  );
}

function QuestionDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { title } = useDecisionText()(useWholeTable().view, decision);
  const [answer, setAnswer] = useState("");
  const [whispered, setWhispered] = useState(false);
  const { id: decisionId, entry } = decision;
  return (
    <CommandDrawer
      title={title}
      action={t("decisions.ask.question.action")}
      settled={useSettled(decision)}
      onSend={(send) => send("answer-question", { decisionId, answer, whispered })}
      onClose={onClose}
    >
      {entry.kind === "question" && entry.about && <About about={entry.about} />}
      <TextArea name="answer" label={t("uses.question.answer")} value={answer} onChange={setAnswer} />
      <Secret name="whispered" label={t("uses.question.whisper")} value={whispered} onChange={setWhispered} />
    </CommandDrawer>
  );
}

export function ChoiceAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const [character] = askedOf(props);
  if (!character) return null;
  const skip = (): unknown => props.command.send("make-choices", { characterId: character.id, choices: [] });
  return (
    <div className="columns">
      <DrawerButton
        look="primary"
        icon={ListChecks}
        opens={(close) => <ChoicesDrawer character={character} onClose={close} />}
      >
        {t("decisions.ask.choice.action")}
      </DrawerButton>
      <Button busy={props.command.busy} onClick={skip}>
        {t("uses.choice.later")}
      </Button>
    </div>
  );
}
