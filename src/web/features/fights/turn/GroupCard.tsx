import { Ellipsis, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CreatureAttack } from "../../../../contract/creatures/attack.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { fightAt, standingIn } from "../../../../referee/fights/combatants.ts";
import type { Group } from "../../../../referee/fights/groups.ts";
import { PLAIN_MANNER } from "../../../../referee/fights/manner.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { effectSentence } from "../../../kit/effects/sentence.ts";
import { useWording } from "../../../kit/entries/wording.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Chip, Pill } from "../../../ui/Chip.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import { capital } from "../../../ui/format.ts";
import { LongText } from "../../../ui/LongText.tsx";
import { ActionDrawer } from "../npc-actions/ActionDrawer.tsx";
import { attackWith, usesAttack } from "../npc-actions/actions.ts";
import { NpcActDrawer } from "../npc-actions/NpcActDrawer.tsx";
import type { Actor } from "../npc-actions/use-actors.ts";
import { type Deed, deedsOf, withDeed, withDeedChanged } from "../plan/deeds.ts";
import { usePlan } from "../plan/use-plan.ts";
import { DeedLine } from "./DeedLine.tsx";
import styles from "./GroupCard.module.css";
import type { Refused } from "./parts.ts";

interface GroupCardProps {
  readonly scene: SceneView;
  readonly group: Group<Actor>;
  readonly refused: Refused;
}

const UNNAMED: CreatureAttack = { ...PLAIN_MANNER, name: "" };

/** A group, or an NPC by itself, in the turn: its attacks to pick from, what it will do, and the GM's notes on it. */
export function GroupCard({ scene, group, refused }: GroupCardProps): ReactNode {
  const { t } = useTranslation();
  const wording = useWording();
  const open = useOpenDrawer();
  const { view } = useWholeTable();
  const { plan, change } = usePlan(scene.id);
  const { members } = group;
  const [{ id: firstId, npc, hostile, name: ownName }] = members;
  const count = members.length;
  const name = count > 1 ? group.name : ownName;
  const npcIds = members.map(({ id }) => id);
  const deeds = deedsOf(plan.actions, npcIds);
  const idle = npcIds.filter((id) => !deeds.some((deed) => deed.npcIds.includes(id)));
  const attacks = npc.attacks?.length ? npc.attacks : [UNNAMED];
  const using = (attack: CreatureAttack): Deed | undefined => deeds.find(({ action }) => usesAttack(action, attack));

  function pick(attack: CreatureAttack): void {
    const had = using(attack);
    if (had && idle.length === 0) return void change((latest) => withDeedChanged(latest, had, null));
    // Another attack of the same sort stays on whomever she had aimed at.
    const aimed = deeds.map(({ action }) => action).find((each) => each.kind === "attack" && each.area === attack.area);
    const characterIds = aimed?.kind === "attack" && !aimed.spread ? aimed.characterIds : [];
    const action = { ...attackWith(attack, firstId, characterIds), ...(characterIds.length === 0 && { spread: true }) };
    change((latest) => withDeed(latest, { action, npcIds }));
  }
  const clashing = deeds.find(({ action }) => action.kind === "clash");
  function clash(): void {
    if (clashing) return void change((latest) => withDeedChanged(latest, clashing, null));
    const fight = fightAt(view, scene.id);
    const [weakest] = (fight ? standingIn(view, fight) : []).toSorted(
      (a, b) => (a.health?.now ?? 0) - (b.health?.now ?? 0),
    );
    const action = {
      kind: "clash",
      npcId: firstId,
      interceptorId: null,
      targetId: weakest?.id ?? "",
      winnerId: null,
    } as const;
    open((onClose) => <ActionDrawer scene={scene} timing="turn" start={{ action, npcIds }} onClose={onClose} />);
  }

  const notes = [
    ...new Set(members.map((member) => member.npc.notes.trim())),
    ...(npc.traits ?? []).map((trait) => capital(effectSentence(trait, wording))),
  ].filter(Boolean);
  return (
    <fieldset aria-label={name} className={styles.card}>
      <div className={styles.heading}>
        <b>{count > 1 ? `${name} × ${count}` : name}</b>
        <Chip tone="secret">
          {t("desk.level", { level: npc.level })}
          {count === 1 && ` · ${npc.health}/${npc.maxHealth}`}
        </Chip>
        <IconButton
          icon={Ellipsis}
          label={t(deeds.length === 0 ? "gmFight.turn.idleOne" : "gmFight.turn.another", { name })}
          onClick={() =>
            open((onClose) => <NpcActDrawer scene={scene} npcId={count > 1 ? group.id : firstId} onClose={onClose} />)
          }
        />
      </div>
      <div className={styles.pills}>
        {hostile ? (
          attacks.map((attack) => (
            <Pill key={JSON.stringify(attack)} pressed={using(attack) !== undefined} onClick={() => pick(attack)}>
              {attack.name || t("gmFight.turn.attacks", { count })}
              {attack.area && ` · ${t("creatures.manner.area")}`}
            </Pill>
          ))
        ) : (
          <Pill pressed={clashing !== undefined} onClick={clash}>
            {t("gmFight.action.kinds.clash")}
          </Pill>
        )}
      </div>
      {deeds.map((deed, index) => (
        <DeedLine key={index} scene={scene} deed={deed} members={members} refused={refused} />
      ))}
      {deeds.length > 0 && idle.length > 0 && <p className="soft">{t("gmFight.turn.idle", { count: idle.length })}</p>}
      {notes.length > 0 && (
        <div className={styles.notes}>
          <EyeOff size={14} role="img" aria-label={t("creatures.notes")} />
          <LongText>{notes.join("\n")}</LongText>
        </div>
      )}
    </fieldset>
  );
}
