import { Ellipsis, EyeOff, HeartCrack, Swords, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Foe } from "../../../contract/fights/fight.ts";
import type { CharacterView, NpcView, SceneView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { fightAt, stanceOf } from "../../../referee/fights/combatants.ts";
import { actorsIn } from "../../../referee/options/npcs.ts";
import { nameOf } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { EffectChips } from "../../features/effects/EffectChips.tsx";
import { useActionText } from "../../features/fights/npc-actions/action-text.ts";
import { usePlan } from "../../features/fights/plan/use-plan.ts";
import { Bar, Pools } from "../../kit/game/Pools.tsx";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerIconButton, useOpenDrawer } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Desk.module.css";
import { AWAITED, statusOf } from "./status.ts";

const CharacterDrawer = lazy(
  async () => (await import("../../features/characters/CharacterDrawer.tsx")).CharacterDrawer,
  ["characters", "forms", "items", "uses"],
);
const CharacterTools = lazy(
  async () => (await import("../menus/CharacterTools.tsx")).CharacterTools,
  [
    "absence",
    "characters",
    "commitment",
    "companions",
    "editor",
    "effects",
    "fights",
    "forms",
    "gmFight",
    "items",
    "recovery",
    "refusals",
    "stash",
    "teamwork",
    "uses",
    "world",
  ],
);
const NpcTools = lazy(
  async () => (await import("../menus/NpcTools.tsx")).NpcTools,
  [
    "characters",
    "companions",
    "corrections",
    "creatures",
    "editor",
    "effects",
    "fights",
    "forecast",
    "forms",
    "gmFight",
    "intrusions",
    "world",
  ],
);
const NpcActDrawer = lazy(
  async () => (await import("../../features/fights/npc-actions/NpcActDrawer.tsx")).NpcActDrawer,
  ["characters", "editor", "fights", "forms", "gmFight"],
);

export function CharacterRow({
  character,
  scene,
}: {
  character: CharacterView;
  scene: SceneView | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useWholeTable();
  const { number } = useFormat();
  const open = useOpenDrawer();
  const { id, name, sheet, gravity, drift } = character;
  const fight = fightAt(view, scene?.id);
  const standing = statusOf(view, character, fight);
  const initiative = fight?.fighters.find(({ characterId }) => characterId === id)?.initiative;
  const about = [sheet && `${sheet.xp} ${t("words.xp")}`, initiative && t(`desk.initiative.${initiative}`)];
  return (
    <fieldset aria-label={name} className={styles.holder}>
      <div className={styles.head}>
        <div className={styles.line}>
          <button
            type="button"
            className={styles.name}
            onClick={() => open((onClose) => <CharacterDrawer characterId={id} onClose={onClose} />)}
          >
            {name}
          </button>
          <span className={styles.about}>{about.filter(Boolean).join(" · ")}</span>
        </div>
        {standing && (
          <Chip
            tone={standing === "ready" ? "accent" : AWAITED.some((each) => each === standing) ? "waiting" : "plain"}
          >
            {t(`desk.standing.${standing === "forGm" && gm ? "forMe" : standing}`)}
          </Chip>
        )}
        {gm && scene && (
          <DrawerIconButton
            icon={Ellipsis}
            label={t("desk.tools", { name })}
            opens={(onClose) => <CharacterTools scene={scene} character={character} onClose={onClose} />}
          />
        )}
      </div>
      {sheet && <Pools sheet={figured({ ...character, sheet })} />}
      <div className={styles.marks}>
        {sheet && sheet.track !== "hale" && (
          <RuleChip rule="damage.track" icon={HeartCrack}>
            {t(`words.track.${sheet.track}`)}
          </RuleChip>
        )}
        {gravity && (
          <RuleChip rule={gravity === "normal" ? "terrain.move" : `gravity.${gravity}`}>
            {t(`surroundings.gravity.${gravity}`)}
          </RuleChip>
        )}
        {drift && (
          <RuleChip rule="gravity.push">
            {drift.metres > 0
              ? t("surroundings.chip.drifting", { metres: number(drift.metres) })
              : t("surroundings.chip.adrift")}
          </RuleChip>
        )}
        <EffectChips holder={character} ownOnly />
      </div>
    </fieldset>
  );
}

export function NpcRow({ npc, scene }: { npc: NpcView; scene: SceneView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useWholeTable();
  const { id, name, health, fallen, secrets } = npc;
  const foe = stanceOf(fightAt(view, scene?.id), id);
  return (
    <fieldset aria-label={name} className={styles.holder}>
      <div className={styles.head}>
        <div className={styles.line}>
          <b>{fallen ? <s>{name}</s> : name}</b>
          <Figures npc={npc} withHealth={foe !== undefined || health?.now !== health?.max} />
        </div>
        {gm && scene && foe && actorsIn(view, scene.id, "turn").includes(npc) && (
          <DrawerIconButton
            icon={Swords}
            label={t("desk.giveAction", { name })}
            opens={(onClose) => <NpcActDrawer scene={scene} npcId={id} onClose={onClose} />}
          />
        )}
        {gm && scene && (
          <DrawerIconButton
            icon={Ellipsis}
            label={t("desk.tools", { name })}
            opens={(onClose) => <NpcTools scene={scene} npc={npc} onClose={onClose} />}
          />
        )}
      </div>
      {foe && health && <Bar stat="might" now={health.now} max={health.max} />}
      <div className={styles.marks}>
        {fallen ? (
          <span className={gm ? "visually-hidden" : styles.about}>{t("desk.fallen")}</span>
        ) : npc.companionOf ? (
          <span className={styles.about}>{t("desk.companionOf", { name: nameOf(view, npc.companionOf) })}</span>
        ) : (
          foe && <Position foe={foe} />
        )}
        {gm && scene && foe && <Planned sceneId={scene.id} npcId={id} />}
        {secrets?.armed && (
          <Chip tone="secret" icon={Zap}>
            {t("desk.armed")}
          </Chip>
        )}
        <EffectChips holder={npc} />
      </div>
    </fieldset>
  );
}

/** Its level and health, as far as the viewer knows them. For the GM, what the players do not know or have not met is violet. */
function Figures({
  npc: { level, health, hint, secrets, companionOf },
  withHealth,
}: {
  npc: NpcView;
  withHealth: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const seems = hint && t("cards.terms.seems", { hint: t(`words.hint.${hint}`) });
  const withheld = companionOf ? null : secrets;
  const figures = [
    { text: level === null ? seems : t("desk.level", { level }), secret: withheld?.levelRevealed === false },
    { text: withHealth && health && t("desk.health", health), secret: withheld?.healthRevealed === false },
    { text: secrets?.known === false && t("desk.unknown"), secret: true },
  ];
  const [told, kept] = [false, true].map((secret) =>
    figures.flatMap((figure) => (figure.text && figure.secret === secret ? figure.text : [])).join(" · "),
  );
  return (
    <>
      {told && <span className={styles.about}>{told}</span>}
      {kept && (
        <span className={styles.secret}>
          <EyeOff size={13} role="img" aria-label={t("desk.secret")} />
          {kept}
        </span>
      )}
    </>
  );
}

/** What the GM has prepared for its next turn. */
function Planned({ sceneId, npcId }: { sceneId: string; npcId: string }): ReactNode {
  const { t } = useTranslation();
  const actionText = useActionText(sceneId);
  const planned = usePlan(sceneId).plan.actions.filter((action) => action.npcId === npcId);
  return (
    planned.length > 0 && (
      <Chip tone="secret" icon={Swords}>
        {t("desk.fight.next", { actions: planned.map(actionText).join("; ") })}
      </Chip>
    )
  );
}

/** fight.range */
function Position({ foe: { status, distance, distances } }: { foe: Foe }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const own = Object.entries(distances)
    .filter(([, each]) => each !== distance)
    .map(([id, each]) => t("desk.distanceFrom", { name: nameOf(view, id), distance: t(`words.distance.${each}`) }));
  const where = [t("desk.distance", { distance: t(`words.distance.${distance}`) }), ...own];
  return (
    <>
      {status !== "fighting" && <Chip>{t(`desk.status.${status}`)}</Chip>}
      {status !== "fled" && <span className={styles.about}>{where.join(" · ")}</span>}
    </>
  );
}
