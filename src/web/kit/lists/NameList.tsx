import { EyeOff, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { Button } from "../../ui/Button.tsx";
import styles from "./Lists.module.css";
import { Shelves } from "./Shelves.tsx";
import { Sifter, type SifterProps } from "./Sifter.tsx";

/** How many rows are drawn at a time. */
const STEP = 40;

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly archived: boolean;
}

export interface NameRow {
  readonly icon: LucideIcon;
  readonly picture: string | undefined;
  readonly detail: string;
  /** Who alone knows of it, unless everyone does. */
  readonly secret: string | undefined;
  /** Where it leads, or what picking it does. */
  readonly to: string | (() => void);
}

interface NameListProps<Item> extends Omit<SifterProps<Item>, "children"> {
  readonly rowOf: (item: Item) => NameRow;
}

/** Any number of named things, a line each, to be filtered and sorted. */
export function NameList<Item extends Listed>({ rowOf, ...sifter }: NameListProps<Item>): ReactNode {
  const { t } = useTranslation();
  return (
    <Sifter {...sifter}>
      {(found, searching) => (
        <Shelves
          items={found}
          searching={searching}
          isArchived={({ archived }) => archived}
          archiveLabel={({ length }) => t("lists.archive", { total: length })}
        >
          {(items) => items.length > 0 && <Rows items={items} rowOf={rowOf} />}
        </Shelves>
      )}
    </Sifter>
  );
}

function Rows<Item extends Listed>({ items, rowOf }: Pick<NameListProps<Item>, "items" | "rowOf">): ReactNode {
  const { t } = useTranslation();
  const [drawn, setDrawn] = useState(STEP);
  return (
    <div className="stack">
      <ul className={styles.rows}>
        {items.slice(0, drawn).map((item) => (
          <Row key={item.id} name={item.name} {...rowOf(item)} />
        ))}
      </ul>
      {items.length > drawn && (
        <Button onClick={() => setDrawn(drawn + STEP)}>{t("lists.more", { total: items.length - drawn })}</Button>
      )}
    </div>
  );
}

function Row({ name, icon: Icon, picture, detail, secret, to }: NameRow & { name: string }): ReactNode {
  return (
    <li>
      {picture ? <img src={picture} alt="" loading="lazy" /> : <Icon size={20} aria-hidden />}
      <div>
        {typeof to === "string" ? (
          <Link href={to}>{name}</Link>
        ) : (
          <button type="button" onClick={to}>
            {name}
          </button>
        )}
        <p className="soft">
          {detail}{" "}
          {secret && (
            <span className={styles.secret}>
              <EyeOff size={13} aria-hidden /> {secret}
            </span>
          )}
        </p>
      </div>
    </li>
  );
}
