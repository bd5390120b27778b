import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Timing } from "../../../../referee/options/npcs.ts";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
} from "../../../kit/forms/CommandDrawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { type Deed, dealOut, withDeed, withDeedChanged } from "../plan/deeds.ts";
import { usePlan } from "../plan/use-plan.ts";
import { ActionFields } from "./ActionFields.tsx";
import { useNpcName } from "./action-text.ts";
import { actionFaults } from "./actions.ts";

interface ActionDrawerProps extends SceneForm, Pick<CommandDrawerProps, "refused"> {
  readonly timing: Timing;
  readonly start: Deed;
  /** Its place in the plan, if it is there already. */
  readonly index?: number;
  /** They do it as well as what they were to do. */
  readonly besides?: boolean;
}

/** One action of an NPC, or of several, with all its options. */
export function ActionDrawer({ scene, timing, start, index, besides, ...drawer }: ActionDrawerProps): ReactNode {
  const { t } = useTranslation();
  const [action, setAction] = useState(start.action);
  const { change } = usePlan(scene.id);
  const { list } = useFormat();
  const npcName = useNpcName(scene.id);
  const declare = useDeclare(scene.id, timing);
  const path = `actions.${index ?? 0}`;
  return (
    <CommandDrawer
      {...drawer}
      title={
        start.npcIds.length > 2
          ? t("gmFight.action.many", { name: npcName(action.npcId), count: start.npcIds.length - 1 })
          : list([...new Set(start.npcIds)].map(npcName))
      }
      subtitle={t(`gmFight.action.kinds.${action.kind}`)}
      action={t(timing === "turn" ? "gmFight.turn.keep" : "gmFight.action.actNow")}
      check={() => actionFaults(path, action)}
      onSend={(send) =>
        index === undefined
          ? declare(send, { ...start, action }, besides)
          : change((plan) => withDeedChanged(plan, start, action))
      }
    >
      <ActionFields scene={scene} name={path} value={action} onChange={setAction} />
    </CommandDrawer>
  );
}

/** Sends a deed now, or puts it in the plan. */
export function useDeclare(sceneId: string, timing: Timing): (send: Send, deed: Deed, besides?: boolean) => Sent {
  const { change } = usePlan(sceneId);
  return (send, deed, besides) =>
    timing === "now"
      ? send("npc-act", { sceneId, actions: dealOut(deed) })
      : change((plan) => withDeed(plan, deed, besides));
}
