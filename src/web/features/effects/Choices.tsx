import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Choosable, choosables } from "../../../referee/effects/use.ts";
import { awaitsChoice } from "../../../rules/index.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { ChoiceField } from "../../kit/effects/ChoiceField.tsx";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { ActingDrawer } from "../../kit/forms/acting.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";

function openChoices(character: CharacterWithSheet): Choosable[] {
  return choosables(character).filter(({ effect }) => awaitsChoice(effect));
}

/** A sheet asks for its choices until they are made, since until then their effects do nothing. */
export function OpenChoices({ character }: { character: CharacterWithSheet }): ReactNode {
  const { t, list } = useWording();
  const sources = [...new Set(openChoices(character).map(({ source }) => source))];
  if (sources.length === 0 || character.status !== "approved") return null;
  return (
    <div className="stack unprinted">
      <Notice tone="waiting" icon={ListChecks}>
        {t("uses.choice.open", { sources: list(sources) })}
      </Notice>
      <DrawerButton opens={(close) => <ChoicesDrawer character={character} onClose={close} />}>
        {t("decisions.ask.choice.action")}
      </DrawerButton>
    </div>
  );
}

export function ChoicesDrawer({
  character,
  onClose,
}: {
  character: CharacterWithSheet;
  onClose: () => void;
}): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const open = openChoices(character);
  const [answers, setAnswers] = useState(open.map(() => ""));
  const given = open.filter((_, index) => answers[index]?.trim());
  const choices = given.map((each) => ({ ...each.at, chosen: answers[open.indexOf(each)] ?? "" }));
  return (
    <ActingDrawer
      character={character}
      title={t("uses.choice.title", { name: character.name })}
      action={t("decisions.ask.choice.action")}
      disabled={open.length > 0 && choices.length === 0}
      onSend={(send) => send("make-choices", { characterId: character.id, choices })}
      onClose={onClose}
    >
      {open.map((each, index) => (
        <ChoiceField
          key={index}
          of={each.choice.of}
          sheet={character.sheet}
          name={given.includes(each) ? `choices.${given.indexOf(each)}.chosen` : `unchosen.${index}`}
          label={each.source}
          hint={capital(effectSentence(each.effect, wording))}
          value={answers[index] ?? ""}
          onChange={(chosen) => setAnswers(answers.map((answer, at) => (at === index ? chosen : answer)))}
        />
      ))}
    </ActingDrawer>
  );
}
