import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { type Bound, binder } from "../../../ui/binder.ts";
import { TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/Form.tsx";
import { BLANK_ITEMS, type ItemOf, type ListName } from "./blank.ts";
import styles from "./SheetForm.module.css";

interface ItemListProps<List extends ListName> extends Bound<ItemOf<List>[]> {
  readonly list: List;
  /** All that an item has besides its name. */
  readonly fields: (item: Bound<ItemOf<List>>) => ReactNode;
  readonly onShift: () => void;
}

/** One of a sheet's lists, folded away. */
export function ItemList<List extends ListName>(props: ItemListProps<List>): ReactNode {
  const { name, value: items, onChange, fields, onShift } = props;
  const list: ListName = props.list;
  const { t } = useTranslation();
  const last = useRef<HTMLFieldSetElement>(null);
  const title = t(list === "armor" ? "words.armor" : `characters.sheet.${list}`);

  function add(): void {
    flushSync(() => onChange([...items, BLANK_ITEMS[props.list]]));
    last.current?.querySelector("input")?.focus();
  }

  function remove(index: number): void {
    onChange(items.toSpliced(index, 1));
    onShift();
  }

  return (
    <Fold label={items.length > 0 ? `${title} (${items.length})` : title}>
      {items.map((value, index) => {
        const label = t(`characters.form.item.${list}`, { number: index + 1 });
        const item: Bound<ItemOf<List>> = {
          name: `${name}.${index}`,
          value,
          onChange: (changed) => onChange(items.with(index, changed)),
        };
        return (
          <fieldset
            key={item.name}
            ref={index === items.length - 1 ? last : null}
            className={`stack ${styles.item}`}
            aria-label={label}
          >
            <div className={styles.named}>
              <TextField label={label} {...binder(value, item.onChange, item.name)("name")} />
              <IconButton
                icon={Trash2}
                label={t("characters.form.remove", { item: value.name || label })}
                onClick={() => remove(index)}
              />
            </div>
            {fields(item)}
          </fieldset>
        );
      })}
      <Button icon={Plus} disabled={items.length >= LIMITS.listItems} onClick={add}>
        {t(`characters.form.add.${list}`)}
      </Button>
    </Fold>
  );
}
