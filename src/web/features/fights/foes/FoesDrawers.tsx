import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Foes } from "../../../../contract/fights/fight.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { useTable } from "../../../client/table.tsx";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
} from "../../../kit/forms/CommandDrawer.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { ForecastDrawer } from "../forecast/lazy.ts";
import { NO_FOES } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import { withFoes } from "../plan/with-foes.ts";
import { FoesFields } from "./FoesFields.tsx";
import { figureFaults, foesFaults, meant, withBlank } from "./groups.ts";

interface FoesDrawerProps extends Omit<CommandDrawerProps, "onSend"> {
  /** Null for an encounter that is being prepared. */
  readonly scene: SceneView | null;
  /** When it changes, the form starts again from it. */
  readonly start?: Foes | undefined;
  /** Where the command has them. */
  readonly path?: string;
  /** Offers a forecast of the fight with these foes in it, and these characters besides any who already are. */
  readonly forecastWith?: readonly string[];
  readonly ambush?: boolean;
  readonly onSend: (send: Send, foes: Foes) => Sent;
}

export function FoesDrawer(props: FoesDrawerProps): ReactNode {
  const {
    scene,
    start = NO_FOES,
    path = "foes",
    forecastWith,
    ambush = false,
    check,
    onSend,
    children,
    ...drawer
  } = props;
  const { t } = useTranslation();
  const { logId } = useTable().view;
  const open = useOpenDrawer();
  const [foes, setFoes] = useState(withBlank(start));
  const [started, setStarted] = useState(start);
  if (start !== started) {
    setStarted(start);
    setFoes(withBlank(start));
  }
  const faults = (faultsOf: typeof foesFaults): Problem[] => {
    setFoes(meant(foes));
    return faultsOf(foes, path);
  };
  const joining = { characterIds: forecastWith, foes: meant(foes), ambush };
  const forecast = forecastWith && {
    label: t("forecast.title"),
    check: () => faults(figureFaults),
    run: () => open((onClose) => <ForecastDrawer scene={scene ?? { id: logId }} joining={joining} onClose={onClose} />),
  };
  return (
    <CommandDrawer
      icon={Swords}
      {...drawer}
      check={() => [...(check?.() ?? []), ...faults(foesFaults)]}
      aside={forecast}
      onSend={(send) => onSend(send, meant(foes))}
    >
      {children}
      <FoesFields name={path} sceneId={scene?.id ?? null} value={foes} onChange={setFoes} />
    </CommandDrawer>
  );
}

export function AddFoesDrawer({ npcId, ...form }: SceneForm & { npcId?: string }): ReactNode {
  const { t } = useTranslation();
  const [start] = useState<Foes>(npcId ? { ...NO_FOES, existing: [{ npcId, distance: "immediate" }] } : NO_FOES);
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.addFoes.title")}
      subtitle={t("gmFight.addFoes.detail")}
      action={t("gmFight.addFoes.action")}
      forecastWith={[]}
      start={start}
      onSend={(send, foes) => send("add-foes", { sceneId: form.scene.id, foes })}
    />
  );
}

/** Those who arrive with the next NPC turn. */
export function NewcomersDrawer(form: SceneForm & Pick<CommandDrawerProps, "refused">): ReactNode {
  const { t } = useTranslation();
  const { plan, change } = usePlan(form.scene.id);
  const [start] = useState(plan.foes);
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.turn.newcomers")}
      subtitle={t("gmFight.turn.newcomersDetail")}
      action={t("gmFight.turn.keep")}
      start={start}
      onSend={(_, foes) => change((latest) => withFoes(latest, foes))}
    />
  );
}
