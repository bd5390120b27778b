import type { TFunction } from "i18next";
import { CircleAlert, EyeOff, Upload } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS, MEGABYTE } from "../../../../contract/common/limits.ts";
import type { Imported } from "../../../../contract/formats/character-file.ts";
import { useTable } from "../../../client/table.tsx";
import { useSubmit } from "../../../client/use-submit.ts";
import { Pools } from "../../../kit/game/Pools.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { capital } from "../../../ui/format.ts";
import { Section } from "../../../ui/List.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import { useChooser } from "../../../ui/use-chooser.tsx";
import { type Review, reviewed } from "../suggestions/review.ts";
import { SuggestionsNotice } from "../suggestions/SuggestionsNotice.tsx";
import styles from "./Files.module.css";

const megabytes = LIMITS.fileBytes / MEGABYTE;

type Of<Kind> = Extract<Imported, { kind: Kind }>;

interface ImportDrawerProps<Kind> {
  readonly kind: Kind;
  readonly onAccept: (imported: Of<Kind>) => void;
  readonly onClose: () => void;
}

/** Reads a file and shows what would come of it. Nothing is saved from here. */
export function ImportDrawer<Kind extends Imported["kind"]>({
  kind,
  onAccept,
  onClose,
}: ImportDrawerProps<Kind>): ReactNode {
  const { t, i18n } = useTranslation();
  const { view } = useTable();
  const { busy, problems, submit } = useSubmit();
  const [found, setFound] = useState<Imported>();
  const [tooLarge, setTooLarge] = useState(false);
  const { input, choose } = useChooser("file", ([file]) => read(file));
  const isWanted = (imported: Imported): imported is Of<Kind> => imported.kind === kind;
  const wanted = found && isWanted(found) ? found : undefined;

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    // A server that refuses an upload halfway looks to a browser like a lost connection.
    const large = file.size > LIMITS.fileBytes;
    setTooLarge(large);
    setFound(undefined);
    if (!large)
      setFound(
        (await submit<Imported>("POST", `/games/${view.id}/previews/import?language=${i18n.language}`, file))?.answer,
      );
  }

  return (
    <Drawer title={t(kind === "pc" ? "characters.files.pc" : "characters.files.npc")} onClose={onClose}>
      <p className="soft">{t("characters.files.hint", { megabytes })}</p>
      {input}
      <Button icon={Upload} busy={busy} onClick={() => busy || choose()}>
        {t("characters.files.choose")}
      </Button>
      <Problems problems={tooLarge ? [{ code: "file-too-large", params: { megabytes } }] : problems} />
      {found && !wanted && (
        <Notice tone="waiting" icon={CircleAlert}>
          {t(`characters.files.wrong.${found.kind}`, { name: nameIn(found) })}
        </Notice>
      )}
      {wanted && (
        <ImportPreview imported={wanted}>
          {found?.kind === "pc" && <FileSuggestions imported={found} onChange={setFound} />}
        </ImportPreview>
      )}
      {wanted && found?.kind === "pc" && (found.secrets.gmNotes || found.secrets.items.length > 0) && (
        <Notice tone="secret" icon={EyeOff}>
          {t("characters.files.secrets")}
        </Notice>
      )}
      <DrawerActions>
        <Button look="primary" disabled={!wanted} onClick={() => wanted && onAccept(wanted)}>
          {t("characters.files.next")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}

function FileSuggestions({
  imported,
  onChange,
}: {
  imported: Of<"pc">;
  onChange: (imported: Imported) => void;
}): ReactNode {
  const { sheet, items } = imported.body;
  const byPosition = useMemo(() => new Map(items.map((item, index) => [String(index), item])), [items]);

  function accept(review: Review): void {
    const settled = [...byPosition].map(([key, item]) => {
      const effects = review.get(key);
      return effects ? { ...item, effects } : item;
    });
    onChange({ ...imported, body: { ...imported.body, sheet: reviewed(sheet, review), items: settled } });
  }

  return <SuggestionsNotice sheet={sheet} items={byPosition} onReview={accept} />;
}

function nameIn(imported: Imported): string {
  return imported.kind === "pc" ? imported.body.sheet.name : imported.body.npc.name;
}

/** Who is in a file, and what of it could not be carried over. Its children go before that list, which can be long. */
function ImportPreview({ imported, children }: { imported: Imported; children: ReactNode }): ReactNode {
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
      {children}
      <Section title={t("characters.files.changed")}>
        {notices.length === 0 ? (
          <p>{t("characters.files.whole")}</p>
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
    [t("items.title"), items.length],
  ];
}
