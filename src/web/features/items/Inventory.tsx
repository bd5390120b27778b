import { Ellipsis, Gem, Gift, LibraryBig, Plus, TriangleAlert, Vault } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { ItemView } from "../../../contract/items/item.ts";
import { isReady } from "../../../referee/effects/use.ts";
import { knownOf } from "../../../referee/rolls/items.ts";
import { itemAttack } from "../../../referee/rolls/weapons.ts";
import { type CharacterWithSheet, castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { EffectLines } from "../../kit/effects/EffectLines.tsx";
import { ForGm, Words } from "../../kit/entries/Card.tsx";
import { counted, publicName } from "../../kit/entries/wording.ts";
import styles from "../../kit/game/SheetSection.module.css";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { itemFacts } from "./carried.tsx";

const GiveItemsDrawer = lazy(async () => (await import("./GiveItemsDrawer.tsx")).GiveItemsDrawer, ["editor", "items"]);
const ItemDrawer = lazy(
  async () => (await import("./ItemDrawer.tsx")).ItemDrawer,
  ["characters", "editor", "effects", "forms", "items", "library", "uses"],
);
const StashDrawer = lazy(
  async () => (await import("./StashDrawer.tsx")).StashDrawer,
  ["characters", "forms", "items", "stash"],
);
const FromLibraryDrawer = lazy(
  async () => (await import("./FromLibraryDrawer.tsx")).FromLibraryDrawer,
  ["items", "library", "stash"],
);
const UseItem = lazy(
  async () => (await import("./ItemDrawer.tsx")).UseItem,
  ["characters", "editor", "effects", "forms", "items", "library", "uses"],
);
const HandOver = lazy(
  async () => (await import("./ItemDrawer.tsx")).HandOver,
  ["characters", "editor", "effects", "forms", "items", "library", "uses"],
);

/** What a character carries, besides plain gear. */
export function Inventory({ character }: { character: CharacterWithSheet }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("characters");
  const items = character.items ?? [];
  return (
    <section className={styles.section}>
      <h2 className="eyebrow">{t("items.title")}</h2>
      <ul>
        {items.length === 0 && <li className="soft">{t("items.none")}</li>}
        {items.map((item) => (
          <ItemLine key={item.id} item={item} tier={character.sheet.tier}>
            {character.status === "approved" && (isReady(item) || itemAttack(character, item.id)) && (
              <DrawerIconButton
                icon={Gem}
                label={t("uses.use.named", { name: publicName(item, t) })}
                opens={(close) => <UseItem character={character} item={item} onClose={close} />}
              />
            )}
            <DrawerIconButton
              icon={Ellipsis}
              label={t("items.options", { name: publicName(item, t) })}
              opens={(close) => <ItemDrawer character={character} item={item} onClose={close} />}
            />
          </ItemLine>
        ))}
      </ul>
      {items.some(({ known }) => !known) && <small className="soft unprinted">{t("items.withheld")}</small>}
      <div className={`row ${styles.after}`}>
        <CypherLoad character={character} />
      </div>
      <div className="row">
        <DrawerButton
          look="quiet"
          icon={Plus}
          opens={(close) => <GiveItemsDrawer characterId={character.id} onClose={close} />}
        >
          {t(gm ? "items.give.button" : "items.write.button")}
        </DrawerButton>
        {gm && character.status === "approved" && (
          <DrawerButton
            look="quiet"
            icon={LibraryBig}
            opens={(close) => <FromLibraryDrawer toId={character.id} onClose={close} />}
          >
            {t("items.give.library")}
          </DrawerButton>
        )}
        {character.status === "approved" && (
          <DrawerButton
            look="quiet"
            icon={Vault}
            opens={(close) => <StashDrawer character={character} onClose={close} />}
          >
            {t("frame.pages.stash")}
          </DrawerButton>
        )}
        {character.status === "approved" && castOf(view).length > 1 && (
          <DrawerButton look="quiet" icon={Gift} opens={(close) => <HandOver character={character} onClose={close} />}>
            {t("forms.act.hand.title")}
          </DrawerButton>
        )}
      </div>
    </section>
  );
}

/** Its children go beside its name. */
export function ItemLine({ item, tier, children }: { item: ItemView; tier?: number; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const name = publicName(item, t);
  const text = knownOf(item)?.text;
  const effects = item.known && (
    <EffectLines effects={item.known.effects} known={{ level: item.known.level, ...(tier && { tier }) }} />
  );
  return (
    <li>
      <div className={styles.item}>
        <b>{counted(name, item.quantity)}</b>
        <span className="soft">{itemFacts(item, t)}</span>
      </div>
      {children}
      {text && <LongText>{text}</LongText>}
      {item.identified && effects}
      {item.known && !item.identified && (
        <div className={`unprinted ${styles.truth}`}>
          <ForGm label={t("items.secret")}>
            <div>
              <b>{item.known.name}</b> · {itemFacts({ ...item, identified: true }, t)}
            </div>
            <Words>{item.known.text}</Words>
            {effects}
          </ForGm>
        </div>
      )}
    </li>
  );
}

/** character.cypher. If `quiet`, it shows only as a warning. */
export function CypherLoad({
  character: { sheet, cypherLoad: load },
  quiet,
}: {
  character: CharacterView;
  quiet?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  if (!sheet || load === null) return null;
  const over = load > sheet.cypherLimit;
  if (quiet && !over) return null;
  return (
    <RuleChip rule="character.cypher" tone={over ? "waiting" : "plain"} icon={over ? TriangleAlert : Gem}>
      {t(over ? "items.overLimit" : "items.load", { load, limit: sheet.cypherLimit })}
    </RuleChip>
  );
}
