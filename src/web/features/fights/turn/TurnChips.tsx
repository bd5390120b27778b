import { Hourglass, Plus, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { actorsIn } from "../../../../referee/options/npcs.ts";
import { nameOf } from "../../../client/people.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { NewcomersDrawer } from "../foes/FoesDrawers.tsx";
import { useNpcName } from "../npc-actions/action-text.ts";
import { NpcActDrawer } from "../npc-actions/NpcActDrawer.tsx";
import { type Part, partsOf } from "../plan/plan.ts";
import { useArrivals, usePlan } from "../plan/use-plan.ts";
import { WaitDrawer } from "../rulings/WaitAnswer.tsx";
import { PartChip, PlannedIntrusionDrawer, TurnChip } from "./PartChip.tsx";
import { pathOf, type Refused, refusalsOf } from "./parts.ts";
import styles from "./Turn.module.css";

interface TurnChipsProps {
  readonly scene: SceneView;
  readonly refused: Refused;
  readonly busy: boolean;
}

/** The held actions, which come first; what is planned; who has nothing to do yet; and the ways to add more. */
export function TurnChips({ scene, refused, busy }: TurnChipsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const open = useOpenDrawer();
  const npcName = useNpcName(scene.id);
  const { plan } = usePlan(scene.id);
  const arrivals = useArrivals(scene.id).map(({ id, name, npc: { kind } }) => ({ id, name, kind }));
  const actors = [...actorsIn(view, scene.id, "turn", plan.foes.existing), ...arrivals];
  const idle = actors.filter(({ id, kind }) => kind === "creature" && !plan.actions.some(({ npcId }) => npcId === id));
  const act = (npcId?: string): void =>
    open((onClose) => <NpcActDrawer scene={scene} npcId={npcId} onClose={onClose} />);

  // Play goes on while she prepares, so an NPC may fall after it was given an action.
  const problemsOf = (part: Part): Problem[] =>
    part.list === "actions" && !actors.some(({ id }) => id === part.value.npcId)
      ? [{ code: "npc-cannot-act", params: { name: npcName(part.value.npcId) } }]
      : refusalsOf(part, refused);

  return (
    <fieldset aria-label={t("gmFight.turn.parts")} disabled={busy} className={styles.parts}>
      <div className={styles.chips}>
        {view.decisions.map((decision) => {
          const { id, kind, entry } = decision;
          if (kind !== "wait" || entry.kind !== "manoeuvre" || entry.manoeuvre.kind !== "wait") return null;
          const words = { name: nameOf(view, entry.characterId), trigger: entry.manoeuvre.trigger };
          const ask = (): void => open((onClose) => <WaitDrawer {...words} decision={decision} onClose={onClose} />);
          const text = t("gmFight.wait.chip", words);
          return (
            entry.sceneId === scene.id && (
              <TurnChip key={id} tone="waiting" icon={Hourglass} text={text} onClick={ask} />
            )
          );
        })}
        {partsOf(plan).map((part) => (
          <PartChip key={pathOf(part)} scene={scene} part={part} refused={problemsOf(part)} />
        ))}
        {idle.length > 0 && <span className={styles.caption}>{t("gmFight.turn.idle")}</span>}
        {idle.map(({ id, name }) => (
          <TurnChip
            key={id}
            tone="idle"
            icon={Swords}
            text={name}
            label={t("gmFight.turn.idleOne", { name })}
            onClick={() => act(id)}
          />
        ))}
      </div>
      <div className={styles.adders}>
        <TurnChip icon={Plus} text={t("gmFight.turn.action")} label={t("gmFight.action.title")} onClick={() => act()} />
        <TurnChip
          icon={Plus}
          text={t("gmFight.turn.newcomers")}
          onClick={() => open((onClose) => <NewcomersDrawer scene={scene} onClose={onClose} />)}
        />
        {plan.intrusions.length < LIMITS.claims && (
          <TurnChip
            icon={Plus}
            text={t("intrusions.title")}
            onClick={() =>
              open((onClose) => (
                <PlannedIntrusionDrawer scene={scene} index={plan.intrusions.length} onClose={onClose} />
              ))
            }
          />
        )}
      </div>
    </fieldset>
  );
}
