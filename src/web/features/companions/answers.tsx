import { Dices, Footprints, Shield, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import type { AnswerDrawerProps, AnswerProps } from "../../kit/decisions/answer.tsx";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { Checkbox } from "../../ui/Field.tsx";
import { AttackMenu, CompanionMenu, foesFor } from "./CompanionMenu.tsx";

export function CompanionAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { view, decision, command, onCard } = props;
  const npc = view.npcs.find(({ id }) => id === decision.companionId);
  if (!npc) return null;
  if (decision.kind === "companion-action") return <ActionAnswer {...props} npc={npc} />;
  const owed = view.decisions.filter(({ kind, companionId }) => kind === "companion-defence" && companionId === npc.id);
  // There is nothing to choose between them, so away from one attack's card they are rolled together.
  const all = !onCard && owed.length > 1;
  return (
    <div className="columns">
      {decision.kind === "companion-defence" ? (
        <Button
          look={onCard ? "secondary" : "primary"}
          icon={Shield}
          busy={command.busy}
          onClick={() => command.send("companion-defend", { decisionId: decision.id, all })}
        >
          {t(all ? "companions.defendAll" : "companions.defend", { name: npc.name, total: owed.length })}
        </Button>
      ) : (
        <DrawerButton look="primary" icon={Dices} opens={(close) => <RateDrawer decision={decision} onClose={close} />}>
          {t("decisions.ask.companion-task.action")}
        </DrawerButton>
      )}
    </div>
  );
}

/** The likeliest action takes one tap: attacking the only foe in reach, or closing on one when none is. */
function ActionAnswer({ view, decision, command, npc }: AnswerProps & { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const turn = { sceneId: decision.entry.sceneId, npcId: npc.id, decisionId: decision.id };
  const foes = foesFor(view, turn.sceneId, npc).filter(({ status }) => status === "fighting");
  const near = foes.filter((foe) => foe.near);
  const aim = near[0] ?? foes[0];
  const send = ({ npc: { id: targetId }, near }: (typeof foes)[number]): unknown =>
    command.send("companion-act", {
      ...turn,
      deed: near ? { kind: "attack", targetId } : { kind: "move", targetId, closer: true },
    });
  return (
    <div className="columns">
      {near.length > 1 ? (
        <DrawerButton
          look="primary"
          icon={Swords}
          opens={(close) => <AttackMenu turn={turn} npc={npc} onClose={close} />}
        >
          {t("decisions.attack")}
        </DrawerButton>
      ) : (
        aim && (
          <Button look="primary" icon={aim.near ? Swords : Footprints} busy={command.busy} onClick={() => send(aim)}>
            {t(aim.near ? "companions.attackOn" : "companions.closer", { foe: aim.npc.name })}
          </Button>
        )
      )}
      <DrawerButton opens={(close) => <CompanionMenu turn={turn} npc={npc} onClose={close} />}>
        {t("decisions.otherAction")}
      </DrawerButton>
    </div>
  );
}

function RateDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const [difficulty, setDifficulty] = useState<number>();
  const [secret, setSecret] = useState(false);
  const { id: decisionId, entry } = decision;
  const card = entry.kind === "companion" ? entry : null;
  return (
    <CommandDrawer
      title={card?.deed.kind === "task" ? card.deed.title : ""}
      subtitle={t("companions.rate.detail", { name: card?.companion.name ?? "" })}
      action={t(difficulty === undefined ? "decisions.chooseDifficulty" : "companions.rate.action")}
      icon={Dices}
      disabled={difficulty === undefined}
      settled={useSettled(decision)}
      onSend={(send) => send("rate-companion", { decisionId, difficulty: difficulty ?? 0, secret })}
      onClose={onClose}
    >
      <DifficultyRow name="difficulty" label={t("decisions.difficulty")} value={difficulty} onChange={setDifficulty} />
      <Checkbox name="secret" label={t("companions.rate.secret")} value={secret} onChange={setSecret} />
    </CommandDrawer>
  );
}
