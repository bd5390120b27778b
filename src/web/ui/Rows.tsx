import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./Button.tsx";
import styles from "./Rows.module.css";

interface RowsProps<Item> {
  readonly value: readonly Item[];
  readonly onChange: (items: Item[]) => void;
  readonly children: (item: Item, change: (item: Item) => void, index: number) => ReactNode;
}

/** The fields of each named item in a list, with a way to remove it. */
export function Rows<Item extends { readonly label: string }>({
  value,
  onChange,
  children,
}: RowsProps<Item>): ReactNode {
  const { t } = useTranslation();
  return value.map((item, index) => (
    <div key={index} className={styles.row}>
      <div>{children(item, (changed) => onChange(value.with(index, changed)), index)}</div>
      <IconButton
        icon={X}
        label={item.label ? t("common.removeNamed", { name: item.label }) : t("common.remove")}
        onClick={() => onChange(value.toSpliced(index, 1))}
      />
    </div>
  ));
}
