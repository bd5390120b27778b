import { HeartCrack, Hourglass } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/views.ts";
import { useOpenDrawer } from "../../game/drawers.tsx";
import { useTable } from "../../game/table.tsx";
import { RuleChip } from "../../rules/RuleChip.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Pools } from "../../ui/Pools.tsx";
import { LastingModifiers } from "../LastingModifiers.tsx";
import styles from "./Desk.module.css";

const CharacterDrawer = lazy(async () => ({
  default: (await import("../../characters/CharacterDrawer.tsx")).CharacterDrawer,
}));

export function CharacterRow({ character: { id, name, sheet, modifiers } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { decisions } = useTable().view;
  const open = useOpenDrawer();
  const awaited = decisions.some(({ blocking, characterIds }) => blocking && characterIds.includes(id));
  return (
    <fieldset aria-label={name} className={styles.holder}>
      <div className={styles.line}>
        <button
          type="button"
          className={styles.name}
          onClick={() => open((onClose) => <CharacterDrawer characterId={id} onClose={onClose} />)}
        >
          {name}
        </button>
        {sheet && (
          <span className="soft">
            {sheet.xp} {t("words.xp")}
          </span>
        )}
        <span className={styles.marks}>
          {sheet && sheet.track !== "hale" && (
            <RuleChip rule="damage.track" icon={HeartCrack}>
              {t(`words.track.${sheet.track}`)}
            </RuleChip>
          )}
          {awaited && (
            <Chip tone="waiting" icon={Hourglass}>
              {t("desk.mustAnswer")}
            </Chip>
          )}
        </span>
      </div>
      {sheet && <Pools sheet={sheet} />}
      <LastingModifiers holderId={id} modifiers={modifiers} />
    </fieldset>
  );
}
