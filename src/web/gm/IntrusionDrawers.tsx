import { Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Done } from "../../contract/api.ts";
import type { EntryOf } from "../../contract/entries.ts";
import type { Audience } from "../../contract/primitives.ts";
import type { Intrusion } from "../../contract/task.ts";
import type { SceneView } from "../../contract/views.ts";
import { REFUSAL_XP } from "../../rules/index.ts";
import { CommandDrawer, type CommandDrawerProps, type Send } from "../game/CommandDrawer.tsx";
import { castOf } from "../game/people.ts";
import { useTable } from "../game/table.tsx";
import { AudienceFold } from "../play/AudienceFold.tsx";
import type { AnswerDrawerProps } from "../play/answers/answer.ts";
import { CharacterChoice } from "../play/CharacterChoice.tsx";
import { useSettled } from "../play/use-settled.ts";
import { BLANK_INTRUSION, IntrusionFields } from "./IntrusionFields.tsx";

interface IntrusionDrawerProps extends Pick<CommandDrawerProps, "subtitle" | "settled" | "onClose" | "children"> {
  readonly characterId: string | undefined;
  readonly needsDifficulty?: boolean;
  readonly options?: ReactNode;
  readonly onSend: (send: Send, intrusion: Intrusion, characterId: string) => Promise<Done | null>;
}

function IntrusionDrawer({
  characterId,
  needsDifficulty,
  options,
  onSend,
  children,
  ...drawer
}: IntrusionDrawerProps): ReactNode {
  const { t } = useTranslation();
  const character = useTable().view.characters.find(({ id }) => id === characterId);
  const [intrusion, setIntrusion] = useState(BLANK_INTRUSION);
  return (
    <CommandDrawer
      {...drawer}
      title={t("gm.intrusion.title")}
      action={character ? t("gm.intrusion.action", { name: character.name }) : t("play.chooseWhom")}
      icon={Zap}
      disabled={!character}
      onSend={async (send) => (character ? onSend(send, intrusion, character.id) : null)}
    >
      {children}
      <IntrusionFields name="intrusion" value={intrusion} onChange={setIntrusion} needsDifficulty={needsDifficulty} />
      {character?.sheet && character.sheet.xp < REFUSAL_XP && (
        <p className="soft">{t("gm.intrusion.noXp", { name: character.name })}</p>
      )}
      {options}
    </CommandDrawer>
  );
}

/** intrusion.offer */
export function IntrudeDrawer({ scene, onClose }: { scene: SceneView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const cast = castOf(useTable().view, scene);
  const [chosenId, setChosenId] = useState(cast.length === 1 ? cast[0]?.id : undefined);
  const [audience, setAudience] = useState<Audience>("everyone");
  return (
    <IntrusionDrawer
      subtitle={t(cast.length === 0 ? "gm.noCharacters" : "gm.intrusion.detail")}
      characterId={chosenId}
      options={<AudienceFold scene={scene} value={audience} onChange={setAudience} except={chosenId} />}
      onSend={(send, intrusion, characterId) =>
        send("intrude", { sceneId: scene.id, audience, characterId, intrusion })
      }
      onClose={onClose}
    >
      <CharacterChoice label={t("play.forWhom")} characters={cast} value={chosenId} onChange={setChosenId} />
    </IntrusionDrawer>
  );
}

/** intrusion.routine */
export function RoutineIntrusionDrawer({ task, onClose }: { task: EntryOf<"task">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <IntrusionDrawer
      subtitle={t("gm.card.intrude.detail")}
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
