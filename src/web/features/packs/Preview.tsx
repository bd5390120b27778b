import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Changed, PackPreview, Skipped } from "../../../contract/formats/packs.ts";
import { LIBRARY_KINDS } from "../../../contract/library/kinds.ts";
import { Fold, Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import styles from "./Packs.module.css";

/** What some files would add to a library, and what they would not. */
export function Preview({
  preview: { kinds, suggested, fresh, skipped, changed },
}: {
  preview: PackPreview;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const number = (count: number): string => count.toLocaleString(i18n.language);
  const total = Object.values(kinds).reduce((sum, count) => sum + count, 0);
  const counts = [
    ...LIBRARY_KINDS.flatMap((kind) => (kinds[kind] ? { label: t(`library.kinds.${kind}`), count: kinds[kind] } : [])),
    { label: t("packs.suggested"), count: suggested },
  ];

  function skip({ pack, name, params }: Skipped): string {
    return [name ? t("packs.within", { name, pack }) : pack, params.type ?? params.path].filter(Boolean).join(" · ");
  }
  function change({ name, field, code, params }: Changed): string {
    const what = [name, field && t(`imports.field.${field}`)].filter(Boolean).join(" · ");
    return `${what}: ${t(`imports.notice.${code}`, { ...params, defaultValue: code })}`;
  }

  return (
    <>
      {total === 0 ? (
        <Notice tone="waiting" icon={Info}>
          {t("packs.nothing")}
        </Notice>
      ) : (
        <Section title={t("packs.found")}>
          <dl className={styles.counts}>
            {counts.map(({ label, count }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{number(count)}</dd>
              </div>
            ))}
          </dl>
          {suggested > 0 && <p className="soft">{t("packs.suggestions")}</p>}
          {fresh < total && <Notice icon={Info}>{t("packs.known", { count: total - fresh })}</Notice>}
        </Section>
      )}
      {changed.count > 0 && (
        <Fold label={`${t("packs.changed")} (${number(changed.count)})`}>
          <Lines lines={changed.first.map(change)} more={changed.more} />
        </Fold>
      )}
      {skipped.length > 0 && (
        <Section title={t("packs.skipped")}>
          {skipped.map(({ reason, count, first, more }) => (
            <Fold key={reason} label={`${t(`packs.reason.${reason}`)} (${number(count)})`} open={total === 0}>
              <Lines lines={first.map(skip)} more={more} />
            </Fold>
          ))}
        </Section>
      )}
    </>
  );
}

function Lines({ lines, more }: { lines: readonly string[]; more: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.lines}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
      {more && <li>{t("packs.more")}</li>}
    </ul>
  );
}
