import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ItemView } from "../../../contract/items/item.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { publicName } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { binder, changedFields } from "../../ui/binder.ts";
import { Checkbox } from "../../ui/Choice.tsx";
import { NumberField, TextField } from "../../ui/Field.tsx";
import { DetailFields, type ItemDraft } from "./DetailFields.tsx";

export interface ItemProps {
  readonly character: CharacterWithSheet;
  readonly item: ItemView;
  readonly onClose: () => void;
}

/** Only what the GM changes is sent, so that a use made meanwhile stands. */
export function EditItemDrawer({
  character,
  item,
  known,
  onClose,
}: ItemProps & { known: NonNullable<ItemView["known"]> }): ReactNode {
  const { t } = useTranslation();
  const base: ItemDraft = { ...item, ...known, level: "" };
  const [draft, setDraft] = useState(base);
  const [level, setLevel] = useState(known.level);
  const [note, setNote] = useState("");
  const changes = changedFields({ ...base, level: known.level }, { ...draft, level });
  return (
    <CommandDrawer
      title={t("items.edit.title")}
      subtitle={known.name}
      action={t("common.save")}
      onSend={(send) => send("edit-item", { characterId: character.id, itemId: item.id, changes, note })}
      onClose={onClose}
    >
      <DetailFields name="changes" value={draft} onChange={setDraft}>
        <NumberField name="changes.level" label={t("items.field.level")} value={level} onChange={setLevel} />
      </DetailFields>
      <Checkbox label={t("items.field.depleted")} {...binder(draft, setDraft, "changes")("depleted")} />
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}

export function RemoveItemDrawer({ character, item, onClose }: ItemProps): ReactNode {
  const { t } = useTranslation();
  const title = t(useTable().gm ? "items.take.title" : "items.drop.title");
  const [quantity, setQuantity] = useState(item.quantity);
  const [note, setNote] = useState("");
  // An empty field would travel as null, which stands for the whole stack.
  const some = quantity || 0;
  return (
    <CommandDrawer
      title={title}
      subtitle={publicName(item, t)}
      action={title}
      icon={Trash2}
      onSend={(send) => send("remove-item", { characterId: character.id, itemId: item.id, quantity: some, note })}
      onClose={onClose}
    >
      {item.quantity > 1 && (
        <NumberField name="quantity" label={t("items.field.quantity")} value={quantity} onChange={setQuantity} />
      )}
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}
