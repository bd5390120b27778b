import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Foes } from "../../../../contract/fights/fight.ts";
import { recruitsIn } from "../../../../referee/options/roster.ts";
import { useTable } from "../../../client/table.tsx";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
} from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { useOpenDrawer } from "../../../ui/drawers.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { ForecastDrawer } from "../forecast/lazy.ts";
import { NO_FOES, withFoes } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import { FoesFields } from "./FoesFields.tsx";
import { figureFaults, foesFaults, meant, withBlank } from "./groups.ts";

interface FoesDrawerProps extends SceneForm, Omit<CommandDrawerProps, "onSend"> {
  readonly start?: Foes;
  /** Offers a forecast of the fight with these foes in it, and these characters besides any who already are. */
  readonly forecastWith?: readonly string[];
  readonly onSend: (send: Send, foes: Foes) => Sent;
}

function FoesDrawer({ scene, start = NO_FOES, forecastWith, onSend, children, ...drawer }: FoesDrawerProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const [foes, setFoes] = useState(withBlank(start));
  const checking = (faultsOf: (foes: Foes) => Problem[]) => (): Problem[] => {
    setFoes(meant(foes));
    return faultsOf(foes);
  };
  const joining = { characterIds: forecastWith, foes: meant(foes) };
  const forecast = forecastWith && {
    label: t("forecast.title"),
    check: checking(figureFaults),
    run: () => open((onClose) => <ForecastDrawer scene={scene} joining={joining} onClose={onClose} />),
  };
  return (
    <CommandDrawer
      {...drawer}
      icon={Swords}
      check={checking(foesFaults)}
      aside={forecast}
      onSend={(send) => onSend(send, meant(foes))}
    >
      {children}
      <FoesFields sceneId={scene.id} value={foes} onChange={setFoes} />
    </CommandDrawer>
  );
}

export function StartFightDrawer(form: SceneForm): ReactNode {
  const { t } = useTranslation();
  const { scene } = form;
  const recruits = recruitsIn(useTable().view, scene);
  const [characterIds, setCharacterIds] = useState(recruits.map(({ id }) => id));
  return (
    <FoesDrawer
      {...form}
      title={t("desk.fight.start")}
      subtitle={t("gmFight.start.detail")}
      action={t(characterIds.length === 0 ? "forms.choose" : "gmFight.start.action")}
      disabled={characterIds.length === 0}
      forecastWith={characterIds}
      onSend={(send, foes) => send("start-fight", { sceneId: scene.id, characterIds, foes })}
    >
      <CharacterPills
        name="characterIds"
        label={t("gmFight.start.who")}
        characters={recruits}
        value={characterIds}
        onChange={setCharacterIds}
      />
    </FoesDrawer>
  );
}

export function AddFoesDrawer({ npcId, ...form }: SceneForm & { npcId?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.addFoes.title")}
      subtitle={t("gmFight.addFoes.detail")}
      action={t("gmFight.addFoes.action")}
      forecastWith={[]}
      start={npcId ? { ...NO_FOES, existing: [{ npcId, distance: "immediate" }] } : NO_FOES}
      onSend={(send, foes) => send("add-foes", { sceneId: form.scene.id, foes })}
    />
  );
}

/** Those who arrive with the next NPC turn. */
export function NewcomersDrawer(form: SceneForm & Pick<CommandDrawerProps, "refused">): ReactNode {
  const { t } = useTranslation();
  const { plan, change } = usePlan(form.scene.id);
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.turn.newcomers")}
      subtitle={t("gmFight.turn.newcomersDetail")}
      action={t("gmFight.turn.keep")}
      start={plan.foes}
      onSend={(_, foes) => change((latest) => withFoes(latest, foes))}
    />
  );
}
