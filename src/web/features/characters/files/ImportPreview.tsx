import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Imported } from "../../../../contract/formats/character-file.ts";
import { useTable } from "../../../client/table.tsx";
import { Pools } from "../../../kit/game/Pools.tsx";
import { capital } from "../../../ui/capital.ts";
import { Section } from "../../../ui/List.tsx";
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
            {[...byReason(notices, t)].map(([reason, subjects]) => (
              <li key={reason}>
                <b>{capital(reason)}</b>
                <p className="soft">{subjects.join("; ")}</p>
              </li>
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}

/** A large sheet has dozens of notices for a handful of reasons. */
function byReason(notices: Imported["notices"], t: TFunction): Map<string, string[]> {
  const reasons = new Map<string, string[]>();
  for (const { code, name, field, params } of notices) {
    const reason = t(`imports.notice.${code}`, { ...params, defaultValue: code });
    const subject = [name, field && t(`imports.field.${field}`)].filter(Boolean).join(" · ") || t("imports.character");
    reasons.set(reason, [...(reasons.get(reason) ?? []), subject]);
  }
  return reasons;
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
