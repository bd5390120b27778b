import { Fragment, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandBody } from "../../../contract/game/commands.ts";
import type { StashView } from "../../../contract/stash/stash.ts";
import { counted, publicName } from "../../kit/entries/wording.ts";
import { Group } from "../../ui/Choice.tsx";
import { Checkbox, NumberField } from "../../ui/Field.tsx";
import { labelText } from "./label.ts";

interface Picking {
  readonly goods: Pick<CommandBody<"hand-over">, "items" | "gear" | "money">;
  readonly empty: boolean;
  readonly fields: ReactNode;
}

/** Picks some of what a character or the stash has. `itemId` starts out picked, and what goes meanwhile is dropped. */
export function useGoods(held: StashView, words: { what: string; money: string }, itemId?: string): Picking {
  const { t } = useTranslation();
  // How many of each thing that is picked, by its key.
  const [picked, setPicked] = useState<Readonly<Record<string, number | undefined>>>(
    itemId ? { [`items ${itemId}`]: 1 } : {},
  );
  const [money, setMoney] = useState(0);
  const things = [
    ...held.items.map((item) => ({
      list: "items",
      id: item.id,
      name: publicName(item, t),
      label: labelText(item, t),
      count: item.quantity,
    })),
    ...held.gear.map(({ name, quantity }) => ({
      list: "gear",
      id: name,
      name,
      label: counted(name, quantity),
      count: quantity,
    })),
  ]
    .filter(({ count }) => count > 0)
    .map((thing) => ({ ...thing, key: `${thing.list} ${thing.id}` }));
  // An empty field would travel as null, which stands for the whole stack.
  const chosen = (from: string): { id: string; quantity: number }[] =>
    things.flatMap(({ list, id, key }) =>
      list === from && picked[key] !== undefined ? [{ id, quantity: picked[key] || 0 }] : [],
    );
  const items = chosen("items").map(({ id, quantity }) => ({ itemId: id, quantity }));
  const gear = chosen("gear").map(({ id, quantity }) => ({ name: id, quantity }));
  const fields = (
    <>
      {things.length > 0 && (
        <Group name="items" label={words.what}>
          {things.map(({ list, id, key, name, label, count }) => (
            <Fragment key={key}>
              <Checkbox
                name={key}
                label={label}
                value={picked[key] !== undefined}
                onChange={(ticked) => setPicked({ ...picked, [key]: ticked ? 1 : undefined })}
              />
              {(count > 1 || picked[key] !== 1) && picked[key] !== undefined && (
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
        hint={words.money}
        value={money}
        onChange={setMoney}
      />
    </>
  );
  return { goods: { items, gear, money }, empty: items.length + gear.length + money === 0, fields };
}
