import { EyeOff, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/views.ts";
import { Chip } from "../../ui/Chip.tsx";
import { LastingModifiers } from "../LastingModifiers.tsx";
import styles from "./Desk.module.css";

export function NpcRow({ npc: { id, name, level, hint, modifiers, secrets } }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const hidden = secrets && !(secrets.known && secrets.levelRevealed);
  const told =
    level !== null ? t("desk.level", { level }) : hint && t("cards.terms.seems", { hint: t(`words.hint.${hint}`) });
  return (
    <fieldset aria-label={name} className={styles.holder}>
      <div className={styles.line}>
        <b>{name}</b>
        {!hidden && <span className="soft">{told}</span>}
        <span className={styles.marks}>
          {secrets?.armed && (
            <Chip tone="secret" icon={Zap}>
              {t("desk.armed")}
            </Chip>
          )}
          {hidden && level !== null && (
            <Chip tone="secret" icon={EyeOff}>
              {t(secrets.known ? "desk.hiddenLevel" : "desk.unknown", { level })}
            </Chip>
          )}
        </span>
      </div>
      <LastingModifiers holderId={id} modifiers={modifiers} />
    </fieldset>
  );
}
