import { ListChecks, PawPrint } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, NpcView } from "../../../contract/game/views.ts";
import { unnamedCompanions } from "../../../referee/options/companions.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import styles from "../../kit/game/SheetSection.module.css";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { TextField } from "../../ui/Field.tsx";
import { EffectChips } from "../effects/EffectChips.tsx";
import { OrdersDrawer } from "./OrdersDrawer.tsx";

/** A character's companions on their sheet, and those that it gives and that have yet to be named. */
export function Companions({ character }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { id, sheet, items, status } = character;
  const own = useTable("npcs").view.npcs.filter(({ companionOf }) => companionOf === id);
  const named = own.map(({ companion }) => companion?.source);
  const owed = sheet && status === "approved" ? unnamedCompanions({ sheet, items }, named) : [];
  if (own.length + owed.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2 className="eyebrow">{t("companions.title")}</h2>
      <ul>
        {own.map((npc) => (
          <Companion key={npc.id} npc={npc} />
        ))}
      </ul>
      {[...new Set(owed.map(({ source }) => source.name))].map((source) => (
        <DrawerButton
          key={source}
          look="quiet"
          icon={PawPrint}
          opens={(close) => <NameDrawer characterId={id} source={source} onClose={close} />}
        >
          {t("companions.name.title", { source })}
        </DrawerButton>
      ))}
    </section>
  );
}

function Companion({ npc }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { name, level, health, fallen, companion } = npc;
  return (
    <li>
      <b>{name}</b>
      {companion && (
        <DrawerButton look="quiet" icon={ListChecks} opens={(close) => <OrdersDrawer npc={npc} onClose={close} />}>
          {t("companions.orders.title")}
        </DrawerButton>
      )}
      <div className={`row ${styles.effects}`}>
        {fallen && (
          <RuleChip rule="fight.companion" tone="waiting">
            {t("companions.fallen")}
          </RuleChip>
        )}
        {level !== null && <RuleChip rule="fight.companion">{t("companions.level", { level })}</RuleChip>}
        {health && <RuleChip rule="fight.npc">{t("companions.health", health)}</RuleChip>}
        {companion && <RuleChip rule="fight.npc">{t("companions.damage", { damage: companion.damage })}</RuleChip>}
        {companion && <RuleChip rule="damage.armor">{t("companions.armor", { armor: companion.armor })}</RuleChip>}
        <EffectChips holder={npc} />
      </div>
    </li>
  );
}

interface NameProps {
  readonly characterId: string;
  readonly source: string;
  readonly onClose: () => void;
}

function NameDrawer({ characterId, source, onClose }: NameProps): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState("");
  return (
    <CommandDrawer
      title={t("companions.name.title", { source })}
      action={t("common.save")}
      icon={PawPrint}
      onSend={(send) => send("name-companion", { characterId, source, name })}
      onClose={onClose}
    >
      <TextField name="name" label={t("companions.name.label")} value={name} onChange={setName} />
    </CommandDrawer>
  );
}
