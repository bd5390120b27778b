import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { type PerStat, STATS } from "../../../../rules/index.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { type Binder, type Bound, binder, NumberField, TextArea, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { AttackFields } from "./AttackFields.tsx";
import { BLANK_ITEMS, type ItemOf, type ListName } from "./blank.ts";
import { AbilityFields, ArmorFields, GearFields, SkillFields } from "./ItemFields.tsx";
import { withSkills } from "./rebase.ts";
import styles from "./SheetForm.module.css";

// What a sheet's form and the guided creator both ask for.

export function IdentityFields({ field }: { field: Binder<Sheet> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="card stack">
      <TextField label={t("characters.sheet.name")} {...field("name")} />
      <TextArea
        label={t("characters.sheet.description")}
        hint={t("characters.form.publicHint")}
        {...field("description")}
      />
    </div>
  );
}

export interface ListFieldsProps {
  readonly sheet: Sheet;
  /** Where the sheet sits in the request's body. */
  readonly path: string;
  readonly onChange: (sheet: Sheet) => void;
  /** An item was removed, so a problem that names one by its position no longer holds. */
  readonly onShift: () => void;
}

/** A sheet's lists, folded away beneath any other folds. */
export function ListFields({
  sheet,
  path,
  onChange,
  onShift,
  children,
}: ListFieldsProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const field = binder(sheet, onChange, path);
  return (
    <div className={`card ${styles.folds}`}>
      {children}
      <ItemList
        list="skills"
        fields={(item) => <SkillFields {...item} />}
        onShift={onShift}
        {...field("skills")}
        onChange={(skills) => onChange(withSkills(sheet, skills))}
      />
      <ItemList
        list="abilities"
        fields={(item) => <AbilityFields {...item} />}
        onShift={onShift}
        {...field("abilities")}
      />
      <ItemList
        list="attacks"
        fields={(item) => <AttackFields {...item} skills={sheet.skills} />}
        onShift={onShift}
        {...field("attacks")}
      />
      <ItemList list="armor" fields={(item) => <ArmorFields {...item} />} onShift={onShift} {...field("armor")} />
      <ItemList list="gear" fields={(item) => <GearFields {...item} />} onShift={onShift} {...field("gear")} />
      <Fold label={t("characters.form.rest")}>
        <NumberField label={t("characters.sheet.money")} {...field("money")} />
        <TextArea label={t("characters.sheet.notes")} {...field("notes")} />
      </Fold>
    </div>
  );
}

interface StatFieldsProps extends Bound<PerStat> {
  readonly label: string;
  /** The text that tells each of the three from its namesakes in the other rows. */
  readonly each: "poolOf" | "maxOf" | "currentOf" | "edgeOf";
}

export function StatFields({ name, label, each, value, onChange }: StatFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <Group eyebrow name={name} label={label}>
      <div className="columns">
        {STATS.map((stat) => (
          <NumberField
            key={stat}
            label={t(`words.stat.${stat}`)}
            aria-label={t(`characters.form.${each}`, { stat: t(`words.stat.${stat}`) })}
            {...field(stat)}
          />
        ))}
      </div>
    </Group>
  );
}

interface ItemListProps<List extends ListName> extends Bound<ItemOf<List>[]> {
  readonly list: List;
  /** All that an item has besides its name. */
  readonly fields: (item: Bound<ItemOf<List>>) => ReactNode;
  readonly onShift: () => void;
}

/** One of a sheet's lists, folded away. */
function ItemList<List extends ListName>(props: ItemListProps<List>): ReactNode {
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
