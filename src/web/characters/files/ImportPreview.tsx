import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Imported } from "../../../contract/character-file.ts";
import { useTable } from "../../game/table.tsx";
import { Section } from "../../ui/List.tsx";
import { Pools } from "../../ui/Pools.tsx";
import styles from "./Files.module.css";

export function nameIn(imported: Imported): string {
  return imported.kind === "pc" ? imported.body.sheet.name : imported.body.npc.name;
}

/** Who is in a file, and what of it could not be carried over. */
export function ImportPreview({ imported }: { imported: Imported }): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const notices = imported.notices.filter(({ secret }) => gm || !secret);
  return (
    <>
      <div role="status" className="card stack">
        <h3>{nameIn(imported)}</h3>
        <p className="soft">
          {factsOf(imported, t)
            .map(([label, value]) => `${label}: ${value}`)
            .join(" · ")}
        </p>
        {imported.kind === "pc" && <Pools sheet={imported.body.sheet} />}
      </div>
      <Section title={t("files.changed")}>
        {notices.length === 0 ? (
          <p>{t("files.whole")}</p>
        ) : (
          <ul className={styles.notices}>
            {notices.map(({ code, name, field, params }, index) => (
              <li key={index}>
                <b>
                  {[name, field && t(`imports.field.${field}`)].filter(Boolean).join(" · ") || t("imports.character")}
                </b>
                : {t(`imports.notice.${code}`, { ...params, defaultValue: code })}
              </li>
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}

function factsOf(imported: Imported, t: TFunction): [string, number][] {
  if (imported.kind === "npc") {
    return (["level", "health", "damage", "armor"] as const).map((field) => [
      t(`imports.field.${field}`),
      imported.body.npc[field],
    ]);
  }
  const { sheet, items } = imported.body;
  return [
    [t("characters.sheet.tier"), sheet.tier],
    ...(["skills", "abilities", "attacks", "gear"] as const).map((list): [string, number] => [
      t(`characters.sheet.${list}`),
      sheet[list].length,
    ]),
    [t("inventory.title"), items.length],
  ];
}
