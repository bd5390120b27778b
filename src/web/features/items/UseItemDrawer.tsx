import { Gem } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ItemView } from "../../../contract/items/item.ts";
import { itemSource } from "../../../referee/effects/sources.ts";
import { publicName } from "../../kit/entries/wording.ts";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { useUseForm } from "../effects/use-form.tsx";
import { ItemSelect } from "./carried.tsx";

/** character.cypher, character.artifact: a use that needs no roll. */
export function UseItemDrawer({ first, ...acting }: Acting & { first: ItemView }): ReactNode {
  const { t } = useTranslation();
  const { scene, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const { character } = roller;
  const [itemId, setItemId] = useState(first.id);
  const item = character.items?.find(({ id }) => id === itemId) ?? first;
  const using = { scene, user: character, name: publicName(item, t), source: itemSource(item), onClose };
  const { use, incomplete, fields, instead } = useUseForm(using);
  if (instead) return instead;
  return (
    <ActingDrawer
      character={character}
      settled={settled}
      title={t("forms.act.item.title")}
      subtitle={t("items.use.detail")}
      action={t("items.use.title")}
      icon={Gem}
      disabled={incomplete}
      onSend={(send) => send("use-item", { ...turn, ...use, itemId })}
      onClose={onClose}
    >
      <ItemSelect character={character} name="itemId" value={itemId} onChange={setItemId} />
      {fields}
    </ActingDrawer>
  );
}
