import { LibraryBig } from "lucide-react";
import type { ReactNode } from "react";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { ownAttacks } from "../../../../referee/rolls/weapons.ts";
import { EffectLines } from "../../../kit/effects/EffectLines.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { asEntry, LISTS } from "../../../kit/fields/entries.ts";
import { lineOf, listTitle } from "../../../kit/fields/lines.ts";
import shared from "../../../kit/game/SheetSection.module.css";
import { DrawerIconButton } from "../../../ui/Drawer.tsx";
import { LongText } from "../../../ui/LongText.tsx";
import { lazy } from "../../../ui/lazy.tsx";

const SaveToLibrary = lazy(
  async () => (await import("../../../kit/library/SaveToLibrary.tsx")).SaveToLibrary,
  ["library"],
);

/** A sheet's lists and notes. With `savable`, each entry can be saved to the viewer's library. */
export function Lists({ sheet: written, savable }: { sheet: Sheet; savable?: boolean }): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const sheet = { ...written, attacks: ownAttacks(written) };
  return (
    <>
      {LISTS.filter((list) => sheet[list].length > 0).map((list) => (
        <section key={list} className={shared.section}>
          <h2 className="eyebrow">{listTitle(list, t)}</h2>
          <ul>
            {sheet[list].map((entry) => {
              const { facts, text, effects } = lineOf(list, entry, wording);
              const heading = (
                <>
                  <b>{entry.name}</b>
                  <span className="soft">{facts}</span>
                </>
              );
              return (
                <li key={entry.name}>
                  {savable ? <div className={shared.item}>{heading}</div> : heading}
                  {savable && (
                    <DrawerIconButton
                      icon={LibraryBig}
                      label={t("characters.library.save", { name: entry.name })}
                      opens={(close) => <SaveToLibrary entry={asEntry(list, entry)} onClose={close} />}
                    />
                  )}
                  {text && <LongText>{text}</LongText>}
                  <EffectLines effects={effects} known={{ level: sheet.tier, tier: sheet.tier }} />
                </li>
              );
            })}
          </ul>
        </section>
      ))}
      {sheet.notes && (
        <section className={shared.section}>
          <h2 className="eyebrow">{t("characters.sheet.notes")}</h2>
          <LongText>{sheet.notes}</LongText>
        </section>
      )}
    </>
  );
}
