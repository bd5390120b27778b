import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Plus, Scale } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Reference, ReferenceEntry } from "../../../locales/reference-entry.ts";
import type { RuleId } from "../../../rules/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import { useFormat } from "../../ui/format.ts";
import type { Language } from "../../ui/language.ts";
import styles from "./Rules.module.css";
import { situationRows } from "./situation-rows.ts";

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

function SituationTable(): ReactNode {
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

const TEXTS = {
  es: () => import("../../../locales/es/reference/index.ts"),
  en: () => import("../../../locales/en/reference/index.ts"),
};

async function load(language: Language): Promise<Reference<RuleId>> {
  return (await TEXTS[language]()).reference;
}

/** The reference's texts, fetched when first wanted. */
export function useReference(): UseQueryResult<Reference<RuleId>> {
  const language = useTranslation().i18n.language as Language;
  return useQuery({ queryKey: ["reference", language], queryFn: () => load(language), staleTime: "static" });
}
