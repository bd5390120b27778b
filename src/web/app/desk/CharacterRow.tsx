import { Ellipsis, HeartCrack } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import { fightAt } from "../../../referee/fights/combatants.ts";
import { useTable } from "../../client/table.tsx";
import { EffectChips } from "../../features/effects/EffectChips.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerIconButton, useOpenDrawer } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Desk.module.css";
import { AWAITED, statusOf } from "./status.ts";

const CharacterDrawer = lazy(
  async () => (await import("../../features/characters/CharacterDrawer.tsx")).CharacterDrawer,
  ["characters", "forms", "items"],
);
const CharacterTools = lazy(
  async () => (await import("../menus/CharacterTools.tsx")).CharacterTools,
  [
    "absence",
    "characters",
    "commitment",
    "effects",
    "fights",
    "forms",
    "gmFight",
    "items",
    "recovery",
    "refusals",
    "teamwork",
    "world",
  ],
);

export function CharacterRow({
  character,
  scene,
}: {
  character: CharacterView;
  scene: SceneView | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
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
      {sheet && <Pools sheet={sheet} />}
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
        <EffectChips holder={character} />
      </div>
    </fieldset>
  );
}
