import { Plus, Scale } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReferenceEntry } from "../../../locales/reference-entry.ts";
import type { RuleId } from "../../../rules/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import styles from "./Rules.module.css";
import { SituationTable } from "./SituationTable.tsx";

/** A rule's words, with what is not the base game's marked. */
export function RuleText({ id, entry }: { id: RuleId; entry: ReferenceEntry }): ReactNode {
  const { t } = useTranslation();
  const supplementMark = <Chip icon={Plus}>{t("rules.supplement")}</Chip>;
  return (
    <>
      <p className={styles.text}>
        {entry.supplementary && supplementMark} {entry.text}
      </p>
      {id === "fight.situation" && <SituationTable />}
      {entry.supplement && (
        <p className={styles.text}>
          {supplementMark} {entry.supplement}
        </p>
      )}
      {entry.ruling && (
        <p className={styles.text}>
          <Chip icon={Scale}>{t("rules.ruling")}</Chip> {entry.ruling}
        </p>
      )}
    </>
  );
}
