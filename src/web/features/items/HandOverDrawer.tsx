import { Gift } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import { castOf } from "../../client/people.ts";
import { publicName } from "../../kit/entries/wording.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { Choice, Group } from "../../ui/Choice.tsx";
import { byName, Checkbox, NumberField, TextField } from "../../ui/Field.tsx";
import { counted, labelText } from "./label.ts";

/** Items, gear and money, to another character in the scene. `itemId` starts out picked. */
export function HandOverDrawer({ itemId, ...acting }: Acting & { itemId?: string }): ReactNode {
  const { t } = useTranslation();
  const { scene, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const { id: characterId, sheet, items: carried } = roller.character;
  const others = castOf(roller.view, scene).filter(({ id }) => id !== characterId);
  const [toId, setToId] = useState(others.length === 1 ? others[0]?.id : undefined);
  // How many of each thing that is picked, by its key.
  const [picked, setPicked] = useState<Readonly<Record<string, number | undefined>>>(
    itemId ? { [`items ${itemId}`]: 1 } : {},
  );
  const [money, setMoney] = useState(0);
  const [note, setNote] = useState("");
  const [audience, setAudience] = useState<Audience>("everyone");

  const things = [
    ...(carried ?? []).map((item) => ({
      list: "items",
      id: item.id,
      name: publicName(item, t),
      label: labelText(item, t),
      held: item.quantity,
    })),
    ...sheet.gear.map(({ name, quantity }) => ({
      list: "gear",
      id: name,
      name,
      label: counted(name, quantity),
      held: quantity,
    })),
  ]
    .filter(({ held }) => held > 0)
    .map((thing) => ({ ...thing, key: `${thing.list} ${thing.id}` }));
  // An empty field would travel as null, which stands for the whole stack.
  const chosen = (from: string): { id: string; quantity: number }[] =>
    things.flatMap(({ list, id, key }) =>
      list === from && picked[key] !== undefined ? [{ id, quantity: picked[key] || 0 }] : [],
    );
  const items = chosen("items").map(({ id, quantity }) => ({ itemId: id, quantity }));
  const gear = chosen("gear").map(({ id, quantity }) => ({ name: id, quantity }));
  return (
    <ActingDrawer
      character={roller.character}
      settled={settled}
      title={t("forms.act.hand.title")}
      subtitle={t("items.hand.detail")}
      action={t("items.hand.title")}
      icon={Gift}
      disabled={!toId || items.length + gear.length + money === 0}
      onSend={(send) => send("hand-over", { ...turn, audience, toId: toId ?? "", items, gear, money, note })}
      onClose={onClose}
    >
      <Choice
        name="toId"
        label={t("items.hand.to")}
        hint={others.length === 0 ? t("items.hand.nobody") : undefined}
        options={byName(others)}
        value={toId}
        onChange={setToId}
      />
      {things.length > 0 && (
        <Group name="items" label={t("items.hand.what")}>
          {things.map(({ list, id, key, name, label, held }) => (
            <Fragment key={key}>
              <Checkbox
                name={key}
                label={label}
                value={picked[key] !== undefined}
                onChange={(ticked) => setPicked({ ...picked, [key]: ticked ? 1 : undefined })}
              />
              {held > 1 && picked[key] !== undefined && (
                <NumberField
                  name={`${list}.${chosen(list).findIndex((each) => each.id === id)}.quantity`}
                  label={t("items.hand.howMany", { name })}
                  value={picked[key]}
                  onChange={(quantity) => setPicked({ ...picked, [key]: quantity })}
                />
              )}
            </Fragment>
          ))}
        </Group>
      )}
      <NumberField
        name="money"
        label={t("characters.sheet.money")}
        hint={t("items.hand.has", { amount: sheet.money })}
        value={money}
        onChange={setMoney}
      />
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
      <AudienceFold
        scene={scene}
        value={audience}
        onChange={setAudience}
        except={toId ? [characterId, toId] : characterId}
      />
    </ActingDrawer>
  );
}
