import { Ellipsis, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Pill } from "../../ui/Chip.tsx";

export interface PillItem {
  readonly key: string;
  readonly text: string;
  readonly icon?: LucideIcon;
  readonly pressed?: boolean;
  /** Shown only on asking for more, or while pressed. */
  readonly rare?: boolean;
  readonly onClick: () => void;
}

export function Pills({ items }: { items: readonly PillItem[] }): ReactNode {
  const { t } = useTranslation();
  const [all, setAll] = useState(false);
  // A pill does not vanish from under the finger that unticks it.
  const [touched, setTouched] = useState<readonly string[]>([]);
  return (
    <div className="row">
      {items
        .filter(({ key, pressed, rare }) => all || pressed || !rare || touched.includes(key))
        .map(({ key, text, icon, pressed, onClick }) => (
          <Pill
            key={key}
            icon={icon}
            pressed={pressed}
            onClick={() => {
              setTouched([...touched, key]);
              onClick();
            }}
          >
            {text}
          </Pill>
        ))}
      {items.some(({ rare }) => rare) && (
        <Pill icon={Ellipsis} onClick={() => setAll(!all)}>
          {t(all ? "commitment.fewer" : "commitment.more")}
        </Pill>
      )}
    </div>
  );
}
