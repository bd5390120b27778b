import { Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandBody } from "../../../contract/game/commands.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Intrusion } from "../../../contract/rolls/task.ts";
import { canPay } from "../../../referee/options/xp.ts";
import { castOf } from "../../client/people.ts";
import { useGame, useTable } from "../../client/table.tsx";
import type { AnswerDrawerProps } from "../../kit/decisions/answer.tsx";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
  useSettled,
} from "../../kit/forms/CommandDrawer.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { blankFaults } from "../../kit/forms/faults.ts";
import { BLANK_INTRUSION, IntrusionFields } from "./IntrusionFields.tsx";

interface Shared extends Pick<CommandDrawerProps, "refused" | "onClose"> {
  /** The intrusion's dotted path in the request's body. */
  readonly name?: string;
  /** The button's label, if it does not send the intrusion at once. */
  readonly action?: string;
}

interface IntrusionDrawerProps extends Shared, Pick<CommandDrawerProps, "subtitle" | "settled" | "children"> {
  readonly characterId: string | undefined;
  readonly start?: Intrusion | undefined;
  readonly needsDifficulty?: boolean;
  readonly options?: ReactNode;
  readonly onSend: (send: Send, intrusion: Intrusion, characterId: string) => Sent;
}

function IntrusionDrawer({
  name = "intrusion",
  action,
  characterId,
  start = BLANK_INTRUSION,
  needsDifficulty,
  options,
  onSend,
  children,
  ...drawer
}: IntrusionDrawerProps): ReactNode {
  const { t } = useTranslation();
  const character = useGame(({ view }) => view.characters.find(({ id }) => id === characterId));
  const [intrusion, setIntrusion] = useState(start);
  return (
    <CommandDrawer
      {...drawer}
      title={t("intrusions.title")}
      action={character ? (action ?? t("intrusions.action", { name: character.name })) : t("forms.chooseWhom")}
      icon={Zap}
      disabled={!character}
      check={() => [...blankFaults(`${name}.teaser`, intrusion.teaser), ...blankFaults(`${name}.text`, intrusion.text)]}
      onSend={(send) => (character ? onSend(send, intrusion, character.id) : Promise.resolve(null))}
    >
      {children}
      <IntrusionFields name={name} value={intrusion} onChange={setIntrusion} needsDifficulty={needsDifficulty} />
      {character?.sheet && !canPay(character.sheet, "refusal") && (
        <p className="soft">{t("intrusions.noXp", { name: character.name })}</p>
      )}
      {options}
    </CommandDrawer>
  );
}

export type Intruding = Omit<CommandBody<"intrude">, "sceneId">;

interface SceneIntrusionProps extends SceneForm, Shared {
  readonly start?: Intruding;
  readonly onSend?: (send: Send, intruding: Intruding) => Sent;
}

/** intrusion.offer */
export function IntrudeDrawer({
  scene,
  start,
  onSend = (send, intruding) => send("intrude", { sceneId: scene.id, ...intruding }),
  ...drawer
}: SceneIntrusionProps): ReactNode {
  const { t } = useTranslation();
  const cast = castOf(useTable("characters").view, scene);
  const [chosenId, setChosenId] = useState(start?.characterId ?? (cast.length === 1 ? cast[0]?.id : undefined));
  const [audience, setAudience] = useState(start?.audience ?? "everyone");
  return (
    <IntrusionDrawer
      {...drawer}
      subtitle={t(cast.length === 0 ? "desk.noCharacters" : "intrusions.detail")}
      characterId={chosenId}
      start={start?.intrusion}
      options={<AudienceFold scene={scene} value={audience} onChange={setAudience} except={chosenId} />}
      onSend={(send, intrusion, characterId) => onSend(send, { audience, characterId, intrusion })}
    >
      <CharacterChoice label={t("forms.forWhom")} characters={cast} value={chosenId} onChange={setChosenId} />
    </IntrusionDrawer>
  );
}

/** intrusion.routine */
export function RoutineIntrusionDrawer({ task, onClose }: { task: EntryOf<"task">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <IntrusionDrawer
      subtitle={t("intrusions.onCard.detail")}
      characterId={task.characterId}
      needsDifficulty={task.terms.difficulty === 0}
      onSend={(send, intrusion) => send("intrude-on-task", { entryId: task.id, intrusion })}
      onClose={onClose}
    />
  );
}

/** roll.one */
export function FreeIntrusionDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <IntrusionDrawer
      subtitle={t("decisions.freeNote")}
      characterId={decision.entry.kind === "task" ? decision.entry.characterId : undefined}
      settled={useSettled(decision)}
      onSend={(send, intrusion) => send("use-free-intrusion", { decisionId: decision.id, intrusion })}
      onClose={onClose}
    />
  );
}
