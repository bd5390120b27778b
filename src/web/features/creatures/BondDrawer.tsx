import { PawPrint } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { byName } from "../../ui/Field.tsx";

/** Where the GM gives an NPC to a character, or takes it back. */
export function BondDrawer({ npc, onClose }: { npc: NpcView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const cast = castOf(useTable("characters").view);
  const [characterId, setCharacterId] = useState(npc.companionOf ?? null);
  return (
    <CommandDrawer
      title={npc.name}
      subtitle={t("companions.bond.text")}
      action={t("common.save")}
      icon={PawPrint}
      onSend={(send) => send("set-companion", { npcId: npc.id, characterId })}
      onClose={onClose}
    >
      <Choice
        name="characterId"
        label={t("companions.bond.whose")}
        options={[{ value: null, label: t("companions.bond.nobody") }, ...byName(cast)]}
        value={characterId}
        onChange={setCharacterId}
      />
    </CommandDrawer>
  );
}
