import { Hourglass, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { groupsOf } from "../../../../referee/fights/groups.ts";
import { nameOf } from "../../../client/people.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { NewcomersDrawer } from "../foes/FoesDrawers.tsx";
import { useNpcName } from "../npc-actions/action-text.ts";
import { NpcActDrawer } from "../npc-actions/NpcActDrawer.tsx";
import { useActors } from "../npc-actions/use-actors.ts";
import { targetsOf } from "../plan/deeds.ts";
import { type Part, partsOf } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import { WaitDrawer } from "../rulings/WaitAnswer.tsx";
import { GroupCard } from "./GroupCard.tsx";
import { PartChip, PlannedIntrusionDrawer, TurnChip } from "./PartChip.tsx";
import { pathOf, type Refused, refusalsOf } from "./parts.ts";
import styles from "./Turn.module.css";

interface TurnPartsProps {
  readonly scene: SceneView;
  readonly refused: Refused;
  readonly busy: boolean;
}

/** The held actions, which come first; a card for each group; what else is planned; and the ways to add more. */
export function TurnParts({ scene, refused, busy }: TurnPartsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const open = useOpenDrawer();
  const npcName = useNpcName(scene.id);
  const { plan, repeated, change } = usePlan(scene.id);
  const actors = useActors(scene.id, "turn");
  const acts = (id: string): boolean => plan.actions.some(({ npcId }) => npcId === id);
  const groups = groupsOf(actors.filter(({ id, npc }) => npc.kind === "creature" || acts(id)));

  // Play goes on while she prepares, so an NPC may fall after it was given an action.
  const loose = partsOf(plan).filter(
    (part) => part.list !== "actions" || !actors.some(({ id }) => id === part.value.npcId),
  );
  const problemsOf = (part: Part): Problem[] =>
    part.list === "actions"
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
        {loose.map((part) => (
          <PartChip key={pathOf(part)} scene={scene} part={part} refused={problemsOf(part)} />
        ))}
        {repeated && (
          <div className={styles.caption}>
            <p>{t("gmFight.turn.repeated", { count: targetsOf(plan.actions).length })}</p>
            <Button look="quiet" onClick={() => change((latest) => ({ ...latest, actions: [] }))}>
              {t("gmFight.turn.clear")}
            </Button>
          </div>
        )}
        <div className={styles.cards}>
          {groups.map((group) => (
            <GroupCard key={group.id} scene={scene} group={group} refused={refused} />
          ))}
        </div>
      </div>
      <div className={styles.adders}>
        {actors.some(({ npc }) => npc.kind === "object") && (
          <TurnChip
            icon={Plus}
            text={t("gmFight.turn.action")}
            label={t("gmFight.action.title")}
            onClick={() => open((onClose) => <NpcActDrawer scene={scene} onClose={onClose} />)}
          />
        )}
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
