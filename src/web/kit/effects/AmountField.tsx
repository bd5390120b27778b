import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Amount, parseAmount } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { type FieldProps, NumberField, TextField } from "../../ui/Field.tsx";

const WAYS = ["number", "dice", "level", "tier"] as const;
type Way = (typeof WAYS)[number];

const FIRST: Readonly<Record<Way, Amount>> = { number: 1, dice: "1d6", level: "level", tier: "tier" };

function wayOf(amount: Amount): Way {
  if (typeof amount !== "string") return "number";
  const formula = parseAmount(amount);
  return formula?.dice ? "dice" : formula?.tier ? "tier" : "level";
}

interface AmountFieldProps extends FieldProps<Amount> {
  /** What more and less are called, if it may be negative. A phone's number pad has no minus. */
  readonly signs?: readonly [more: string, less: string] | undefined;
  /** Only an item has a level. */
  readonly levelled: boolean;
  /** The ways that would come to nothing here. */
  readonly without?: readonly Way[];
}

/** A number, dice, or a sum of the item's level or the holder's tier. */
export function AmountField({ signs, levelled, without = [], value, onChange, ...field }: AmountFieldProps): ReactNode {
  const { t } = useTranslation();
  const [way, setWay] = useState(wayOf(value));
  const [less, setLess] = useState(Number(value) < 0);
  const signed = (size: number, negative = less): number => (negative ? 0 - size : size);
  return (
    <>
      <Choice
        name={`${field.name}.way`}
        label={t("editor.amount.way")}
        size="narrow"
        options={WAYS.filter((each) => way === each || ((each !== "level" || levelled) && !without.includes(each))).map(
          (each) => ({
            value: each,
            label: t(`editor.amount.ways.${each}`),
          }),
        )}
        value={way}
        onChange={(chosen) => {
          setWay(chosen);
          setLess(false);
          onChange(FIRST[chosen]);
        }}
      />
      {typeof value === "string" ? (
        <TextField
          {...field}
          hint={t(parseAmount(value) ? "editor.amount.hint" : "editor.amount.unread")}
          autoCapitalize="none"
          value={value.replace(/level|tier/g, (word) => t(`editor.amount.words.${word as "level" | "tier"}`))}
          onChange={onChange}
        />
      ) : (
        <>
          {signs && (
            <Choice
              name={`${field.name}.sign`}
              label={t("editor.amount.sign")}
              options={signs.map((label, index) => ({ value: index === 1, label }))}
              value={less}
              onChange={(negative) => {
                setLess(negative);
                onChange(signed(Math.abs(value), negative));
              }}
            />
          )}
          <NumberField
            {...field}
            value={Math.abs(value ?? Number.NaN)}
            onChange={(typed) => {
              if (signs && typed < 0) setLess(true);
              onChange(signs ? signed(Math.abs(typed), less || typed < 0) : Math.abs(typed));
            }}
          />
        </>
      )}
    </>
  );
}
