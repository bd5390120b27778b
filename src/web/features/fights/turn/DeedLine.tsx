import { BookmarkPlus, SlidersHorizontal, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { mannerOf } from "../../../../referee/fights/manner.ts";
import { companionsAt, targetsIn } from "../../../../referee/options/roster.ts";
import { nameOf } from "../../../client/people.ts";
import { useCommand, useWholeTable } from "../../../client/table.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import { capital, useFormat } from "../../../ui/format.ts";
import { Problems } from "../../../ui/ProblemText.tsx";
import { useMannerText } from "../../creatures/attacks/attack-text.ts";
import { ActionDrawer } from "../npc-actions/ActionDrawer.tsx";
import { useActionText } from "../npc-actions/action-text.ts";
import { aimedAt, type NpcAttack, usesAttack } from "../npc-actions/actions.ts";
import type { Actor } from "../npc-actions/use-actors.ts";
import { actionsOf, type Deed, targetsOf, withDeedChanged } from "../plan/deeds.ts";
import { partsOf } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import styles from "./GroupCard.module.css";
import { type Refused, refusalsOf } from "./parts.ts";

interface DeedLineProps {
  readonly scene: SceneView;
  readonly deed: Deed;
  readonly members: readonly [Actor, ...Actor[]];
  readonly refused: Refused;
}

/** One thing that a card's NPCs will do, and the ways to change it. */
export function DeedLine({ scene, deed, members, refused }: DeedLineProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { list } = useFormat();
  const open = useOpenDrawer();
  const { plan, change } = usePlan(scene.id);
  const actionText = useActionText(scene.id);
  const mannerText = useMannerText();
  const [aiming, setAiming] = useState(false);
  const { action, npcIds } = deed;
  const [{ npc }] = members;
  const actions = actionsOf(deed, plan.actions);
  const parts = partsOf(plan).filter((part) => part.list === "actions" && actions.includes(part.value));
  const failed = parts.find((part) => refusalsOf(part, refused).length > 0);
  const problems = failed ? refusalsOf(failed, refused) : [];
  const redo = (changed: NpcAction | null): true => change((latest) => withDeedChanged(latest, deed, changed));
  const edit = (): void =>
    open((onClose) => (
      <ActionDrawer
        scene={scene}
        timing="turn"
        start={deed}
        index={(failed ?? parts[0])?.index ?? 0}
        refused={problems}
        onClose={onClose}
      />
    ));

  function aimText({ characterIds, spread, area, interceptorId }: NpcAttack): string {
    const targets = targetsOf(actions);
    const names = characterIds.map((id) => nameOf(view, id));
    const shares = characterIds.map((id) => `${nameOf(view, id)}\u00a0${targets.filter((each) => each === id).length}`);
    const aim =
      npcIds.length > 1 && !area && names.length > 1
        ? t(spread ? "gmFight.turn.spreadOver" : "gmFight.turn.aimedAt", { shares: shares.join(", ") })
        : capital(t("gmFight.turn.at", { names: list(names) }));
    return interceptorId ? `${aim} · ${t("desk.fight.does.past", { name: nameOf(view, interceptorId) })}` : aim;
  }
  const some = members.filter(({ id }) => npcIds.includes(id));
  const who = some.length < members.length ? `${list(some.map(({ name }) => name))}: ` : "";
  const text = who + (action.kind === "attack" ? aimText(action) : capital(actionText(action)));
  const typed =
    action.kind === "attack" && action.label.trim() !== "" && !npc.attacks?.some((each) => usesAttack(action, each));

  return (
    <div>
      <div className={styles.deed}>
        <p>
          {text}
          {action.kind === "attack" && (aiming || typed) && (
            <small className="soft">
              {typed && `${action.label}: `}
              {mannerText(action, npc.damage)}
            </small>
          )}
        </p>
        <Button
          look="quiet"
          aria-expanded={action.kind === "attack" ? aiming : undefined}
          onClick={action.kind === "attack" ? () => setAiming(!aiming) : edit}
        >
          {t("gmFight.turn.change")}
        </Button>
        {action.kind !== "attack" && (
          <IconButton icon={X} label={t("common.removeNamed", { name: text })} onClick={() => redo(null)} />
        )}
      </div>
      {aiming && action.kind === "attack" && (
        <div className={styles.pills}>
          <AimPills
            scene={scene}
            attack={action}
            several={action.area || npcIds.length > 1}
            onChange={redo}
            onDone={() => setAiming(false)}
          />
          <IconButton icon={SlidersHorizontal} label={t("gmFight.action.kinds.attack")} onClick={edit} />
          <IconButton icon={X} label={t("common.removeNamed", { name: text })} onClick={() => redo(null)} />
        </div>
      )}
      {typed && <KeepButton sceneId={scene.id} attack={action} actor={members[0]} />}
      <Problems problems={problems} />
    </div>
  );
}

interface AimPillsProps {
  readonly scene: SceneView;
  readonly attack: NpcAttack;
  /** It can have more than one target, so the pills stay until she is done. */
  readonly several: boolean;
  readonly onChange: (attack: NpcAttack) => void;
  readonly onDone: () => void;
}

function AimPills({ scene, attack, several, onChange, onDone }: AimPillsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const targets = [...targetsIn(view, scene), ...companionsAt(view, scene)];
  const chosen = attack.spread ? [] : attack.characterIds.filter((id) => targets.some((each) => each.id === id));
  const aim = (characterIds: string[]): void => {
    onChange(characterIds.length > 0 ? aimedAt(attack, characterIds) : { ...attack, spread: true });
    if (!several) onDone();
  };
  return (
    <>
      {several && (
        <Pill pressed={chosen.length === 0} onClick={() => aim([])}>
          {t(attack.area ? "forms.everyone" : "gmFight.turn.spread")}
        </Pill>
      )}
      {targets.map(({ id, name }) => (
        <Pill
          key={id}
          pressed={chosen.includes(id)}
          onClick={() =>
            aim(!several ? [id] : chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id])
          }
        >
          {name}
        </Pill>
      ))}
    </>
  );
}

/** Gives a typed attack to the creature, in place of any of that name. Its group gets it too. */
function KeepButton({ sceneId, attack, actor }: { sceneId: string; attack: NpcAttack; actor: Actor }): ReactNode {
  const { t } = useTranslation();
  const { change } = usePlan(sceneId);
  const { send, busy, problems } = useCommand();
  const { id: npcId, npc, arrivesIn } = actor;
  const name = attack.label.trim().slice(0, LIMITS.name);
  const had = npc.attacks ?? [];
  const at = had.findIndex((each) => each.name === name);
  const attacks = had.toSpliced(at < 0 ? had.length : at, 1, { ...mannerOf(attack), name });
  const keep = (): unknown =>
    arrivesIn === undefined
      ? send("edit-npc", { npcId, changes: { attacks } })
      : change(({ foes, ...plan }) => {
          const groups = foes.groups.map((each, index) =>
            index === arrivesIn ? { ...each, npc: { ...npc, attacks } } : each,
          );
          return { ...plan, foes: { ...foes, groups } };
        });
  return (
    <>
      <Button look="quiet" icon={BookmarkPlus} busy={busy} onClick={keep}>
        {t("gmFight.turn.keepAttack", { name })}
      </Button>
      <Problems problems={problems} />
    </>
  );
}
