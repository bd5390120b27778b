import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ItemDetails } from "../../../contract/items/item.ts";
import { useTable } from "../../client/table.tsx";
import { EffectsField } from "../../kit/effects/EffectsField.tsx";
import {
  type Bound,
  binder,
  Checkbox,
  NumberField,
  Secret,
  SelectField,
  TextArea,
  TextField,
} from "../../ui/Field.tsx";
import { parseNumber } from "../../ui/parse-number.ts";

const KINDS = ["cypher", "artifact", "oddity", "material", "other"] as const;

/** An item's details. Its children ask for the level. */
export function DetailFields({
  name,
  value,
  onChange,
  children,
}: Bound<ItemDraft> & { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const field = binder(value, onChange, name);
  const { kind, identified } = value;
  return (
    <>
      <div className="columns">
        <SelectField
          label={t("items.field.kind")}
          options={KINDS.map((each) => ({ value: each, label: t(`words.itemKind.${each}`) }))}
          {...field("kind")}
          onChange={(chosen) => onChange(asKind(value, chosen))}
        />
        <NumberField label={t("items.field.quantity")} {...field("quantity")} />
      </div>
      <TextField
        label={t("items.field.name")}
        placeholder={kind === "material" ? t("words.itemKind.material") : undefined}
        {...field("name")}
      />
      {children}
      <TraitFields name={name} value={value} onChange={onChange} />
      {gm && (
        <Secret
          name={`${name}.identified`}
          label={t("items.form.hidden")}
          hint={t("items.form.hiddenHint")}
          value={!identified}
          onChange={(hidden) => onChange({ ...value, identified: !hidden })}
        />
      )}
      {!identified && <TextField label={t("items.field.appearance")} {...field("appearance")} />}
    </>
  );
}

/** What an item does, wherever it is kept. */
export function TraitFields({ name, value, onChange }: Bound<ItemDraft>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const { kind, depletion } = value;
  const die = depletion && binder(depletion, field("depletion").onChange, `${name}.depletion`);
  return (
    <>
      <TextArea label={t("items.field.text")} {...field("text")} />
      {kind !== "material" && (
        <EffectsField entry={{ kind: kind === "cypher" ? kind : "artifact", details: value }} {...field("effects")} />
      )}
      {kind === "cypher" && <Checkbox label={t("items.field.occultic")} {...field("occultic")} />}
      {(kind === "artifact" || depletion) && (
        <Checkbox
          name={`${name}.depletion`}
          label={t("items.field.depletion")}
          value={depletion !== null}
          onChange={(rolls) => onChange({ ...value, depletion: rolls ? asKind(value, "artifact").depletion : null })}
        />
      )}
      {die && (
        <div className="columns">
          <NumberField label={t("items.field.atMost")} {...die("atMost")} />
          <NumberField label={t("items.field.sides")} {...die("sides")} />
        </div>
      )}
    </>
  );
}

/** An item in a form, whose level is as it was typed. */
export type ItemDraft = ItemDetails & { readonly level: string };

export const BLANK_ITEM: ItemDraft = {
  kind: "cypher",
  name: "",
  level: "1",
  text: "",
  quantity: 1,
  identified: true,
  appearance: "",
  occultic: false,
  depletion: null,
  depleted: false,
};

/** A level that is no number goes as dice, for the table to roll or refuse. */
export function detailsOf(draft: ItemDraft): ItemDetails {
  const level = parseNumber(draft.level);
  return { ...draft, level: Number.isNaN(level) ? draft.level : level };
}

/** What the new kind does not ask for must not linger unseen. */
export function asKind(draft: ItemDraft, kind: ItemDetails["kind"]): ItemDraft {
  const depletion = kind === "artifact" ? (draft.depletion ?? { atMost: 1, sides: 20 }) : null;
  return { ...draft, kind, depletion, occultic: draft.occultic && kind === "cypher" };
}
