import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { Timing } from "../../../../referee/options/npcs.ts";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
} from "../../../kit/forms/CommandDrawer.tsx";
import { usePlan } from "../plan/use-plan.ts";
import { ActionFields } from "./ActionFields.tsx";
import { useNpcName } from "./action-text.ts";
import { actionFaults } from "./actions.ts";

interface ActionDrawerProps extends SceneForm, Pick<CommandDrawerProps, "refused"> {
  readonly timing: Timing;
  readonly start: NpcAction;
  /** Its place in the plan, if it is there already. */
  readonly index?: number;
}

/** One action of an NPC, with all its options. */
export function ActionDrawer({ scene, timing, start, index, ...drawer }: ActionDrawerProps): ReactNode {
  const { t } = useTranslation();
  const [action, setAction] = useState(start);
  const declare = useDeclare(scene.id, timing, index);
  const path = `actions.${index ?? 0}`;
  return (
    <CommandDrawer
      {...drawer}
      title={useNpcName(scene.id)(action.npcId)}
      subtitle={t(`gmFight.action.kinds.${action.kind}`)}
      action={t(timing === "turn" ? "gmFight.turn.keep" : "gmFight.action.actNow")}
      check={() => actionFaults(path, action)}
      onSend={(send) => declare(send, action)}
    >
      <ActionFields scene={scene} name={path} value={action} onChange={setAction} />
    </CommandDrawer>
  );
}

/** Sends an action now, or puts it in the plan: at `index`, or last. */
export function useDeclare(sceneId: string, timing: Timing, index?: number): (send: Send, action: NpcAction) => Sent {
  const { change } = usePlan(sceneId);
  return (send, action) =>
    timing === "now"
      ? send("npc-act", { sceneId, actions: [action] })
      : change((plan) => ({ ...plan, actions: plan.actions.toSpliced(index ?? plan.actions.length, 1, action) }));
}
