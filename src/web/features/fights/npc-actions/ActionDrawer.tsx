import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import { CommandDrawer, type CommandDrawerProps } from "../../../kit/forms/CommandDrawer.tsx";
import type { SceneForm } from "../../../kit/forms/scene-form.ts";
import type { Timing } from "../../../kit/game/roster.ts";
import { ActionFields } from "./ActionFields.tsx";
import { useNpcName } from "./action-text.ts";
import { actionFaults } from "./actions.ts";
import { useDeclare } from "./use-declare.ts";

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
