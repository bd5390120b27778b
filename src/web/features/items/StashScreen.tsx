import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Coins,
  Dices,
  Eye,
  Gem,
  LibraryBig,
  Plus,
  Trash2,
  Vault,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ItemView } from "../../../contract/items/item.ts";
import { paths } from "../../client/paths.ts";
import { playable } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { counted, publicName } from "../../kit/entries/wording.ts";
import { ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import styles from "../../kit/game/SheetSection.module.css";
import { IconButton } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { FromLibraryDrawer } from "./FromLibraryDrawer.tsx";
import { GiveItemsDrawer } from "./GiveItemsDrawer.tsx";
import { ItemLine } from "./Inventory.tsx";
import { LootDrawer } from "./LootDrawer.tsx";
import { RemoveDrawer, StashDrawer, StockDrawer } from "./StashDrawer.tsx";

/** What the party keeps in common. It is also where the GM rolls loot. */
export function StashScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("stash", "characters");
  const { items, gear, money } = view.stash;
  const empty = items.length + gear.length + money === 0;
  const [character] = playable(view);
  const footer = (gm || character) && (
    <>
      {character && (
        <div className="columns">
          <DrawerButton
            icon={ArrowDownToLine}
            opens={(close) => <StashDrawer character={character} way="put" onClose={close} />}
          >
            {t("stash.put.action")}
          </DrawerButton>
          <DrawerButton
            icon={ArrowUpFromLine}
            disabled={empty}
            opens={(close) => <StashDrawer character={character} way="take" onClose={close} />}
          >
            {t("stash.take.action")}
          </DrawerButton>
        </div>
      )}
      {gm && (
        <div className="columns">
          <DrawerButton icon={Plus} opens={(close) => <Manage empty={empty} onClose={close} />}>
            {t("stash.manage")}
          </DrawerButton>
          <DrawerButton look="primary" icon={Dices} opens={(close) => <LootDrawer onClose={close} />}>
            {t("stash.loot.title")}
          </DrawerButton>
        </div>
      )}
    </>
  );
  return (
    <Screen title={t("frame.pages.stash")} subtitle={t("stash.subtitle")} back={paths.game(view.id)} footer={footer}>
      {empty && <Empty icon={Vault} title={t("stash.empty")} text={t("stash.emptyText")} />}
      {money > 0 && (
        <p className="card row">
          <Coins size={20} aria-hidden />
          <b>{t("cards.money", { money })}</b>
        </p>
      )}
      {items.length > 0 && (
        <section className={styles.section}>
          <h2 className="eyebrow">{t("items.title")}</h2>
          <ul>
            {items.map((item) => (
              <ItemLine key={item.id} item={item}>
                {gm && !item.identified && <Identify item={item} />}
              </ItemLine>
            ))}
          </ul>
        </section>
      )}
      {gear.length > 0 && (
        <section className={styles.section}>
          <h2 className="eyebrow">{t("characters.sheet.gear")}</h2>
          <ul>
            {gear.map(({ name, quantity, note }) => (
              <li key={name}>
                <b>{counted(name, quantity)}</b>
                {note && <LongText>{note}</LongText>}
              </li>
            ))}
          </ul>
        </section>
      )}
    </Screen>
  );
}

function Identify({ item }: { item: ItemView }): ReactNode {
  const { t } = useTranslation();
  const { send, busy, problems } = useCommand();
  return (
    <>
      <IconButton
        icon={Eye}
        label={t("stash.identify", { name: publicName(item, t) })}
        disabled={busy}
        onClick={() => send("identify-in-stash", { itemId: item.id })}
      />
      <Problems problems={problems} />
    </>
  );
}

function Manage({ empty, onClose }: { empty: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const text = useToolText();
  return (
    <ToolsDrawer
      title={t("frame.pages.stash")}
      tools={[
        { icon: LibraryBig, ...text("stash.library"), form: <FromLibraryDrawer toId={null} onClose={onClose} /> },
        { icon: Gem, ...text("stash.write"), form: <GiveItemsDrawer characterId={null} onClose={onClose} /> },
        { icon: Coins, ...text("stash.stock"), form: <StockDrawer onClose={onClose} /> },
        !empty && { icon: Trash2, ...text("stash.remove"), form: <RemoveDrawer onClose={onClose} /> },
      ]}
      onClose={onClose}
    />
  );
}
