import { type ReactNode, useDeferredValue, useState } from "react";
import { useTranslation } from "react-i18next";
import form from "../../ui/Form.module.css";
import styles from "./Lists.module.css";
import { alphabetically, type Kind, type Order, withWords } from "./sift.ts";

/** A list of this many is taken in at a glance, and needs no controls. */
const FEW = 6;

interface Choices {
  readonly typed: string;
  readonly kind: string;
  readonly order: string;
}

/** By list, so that whoever opens a row and comes back finds the list as they left it. */
const lastChoices = new Map<string, Choices>();

export interface SifterProps<Item> {
  /** Tells this list from every other. Without it the list starts afresh each time. */
  readonly listId?: string;
  readonly label: string;
  readonly items: readonly Item[];
  /** Only those that hold something, or are `steady`, are offered. */
  readonly kinds: readonly Kind<Item>[];
  /** The usual one first. `byName` stands for the alphabet. */
  readonly orders: readonly [Order<Item> | "byName", ...(Order<Item> | "byName")[]];
  readonly children: (found: readonly Item[], searching: boolean) => ReactNode;
}

/** Narrows a list by words and by kind, and sorts it. It has no form of its own, so that it can be used within one. */
export function Sifter<Item extends { readonly name: string }>(props: SifterProps<Item>): ReactNode {
  const { listId, label, items, children } = props;
  const { t, i18n } = useTranslation();
  const [choices, setChoices] = useState(lastChoices.get(listId ?? "") ?? { typed: "", kind: "", order: "" });
  const choose = (change: Partial<Choices>): void => {
    setChoices({ ...choices, ...change });
    if (listId) lastChoices.set(listId, { ...choices, ...change });
  };
  const typed = useDeferredValue(choices.typed).trim();
  const kinds = props.kinds.filter(({ holds, steady }) => steady || items.some(holds));
  const orders = props.orders.map((order) =>
    order === "byName" ? { label: t("lists.byName"), compare: alphabetically(i18n.language) } : order,
  );
  const kind = kinds.find((each) => each.label === choices.kind);
  const order = orders.find((each) => each.label === choices.order) ?? orders[0];
  const matching = withWords(kind ? items.filter(kind.holds) : items, typed);
  const found = order?.compare ? matching.toSorted(order.compare) : matching;
  const narrowed = typed !== "" || kind !== undefined;
  return (
    <>
      {(items.length > FEW || narrowed) && (
        <div className={styles.controls}>
          <input
            type="search"
            className={form.control}
            aria-label={label}
            placeholder={label}
            value={choices.typed}
            onChange={({ target }) => choose({ typed: target.value })}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          {(kinds.length > 1 || kind) && (
            <Select
              label={t("lists.kind")}
              options={[{ label: t("lists.everyKind") }, ...kinds]}
              value={kind?.label}
              onChange={(chosen) => choose({ kind: chosen })}
            />
          )}
          {orders.length > 1 && (
            <Select
              label={t("lists.order")}
              options={orders}
              value={order?.label}
              onChange={(chosen) => choose({ order: chosen })}
            />
          )}
          <p role="status" className={found.length > 0 ? "visually-hidden" : "soft"}>
            {narrowed && (found.length > 0 ? t("lists.found", { count: found.length }) : t("lists.noMatch"))}
          </p>
        </div>
      )}
      {children(found, typed !== "")}
    </>
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly { readonly label: string }[];
  readonly value: string | undefined;
  readonly onChange: (label: string) => void;
}

function Select({ label, options, value, onChange }: SelectProps): ReactNode {
  return (
    <select
      className={form.control}
      aria-label={label}
      value={value ?? options[0]?.label}
      onChange={({ target }) => onChange(target.value)}
    >
      {options.map((option) => (
        <option key={option.label}>{option.label}</option>
      ))}
    </select>
  );
}
