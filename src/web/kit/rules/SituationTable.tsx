import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormat } from "../../ui/format.ts";
import styles from "./Rules.module.css";
import { situationRows } from "./situation-rows.ts";

export function SituationTable(): ReactNode {
  const { t } = useTranslation();
  const rows = situationRows((situation) => t(`words.situation.${situation}`), useFormat().signed);
  return (
    <table className={styles.situations}>
      <thead className="soft">
        <tr>
          <th scope="col">{t("rules.situation.name")}</th>
          <th scope="col">{t("rules.situation.melee")}</th>
          <th scope="col">{t("rules.situation.ranged")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, melee, ranged }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{melee}</td>
            <td>{ranged}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
