import { type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Turn.module.css";

interface TurnChipProps {
  readonly tone?: "planned" | "refused" | "waiting" | "idle";
  readonly icon?: LucideIcon | undefined;
  readonly text: string;
  /** Its name, where the text needs its surroundings to be understood. */
  readonly label?: string;
  readonly onClick: () => void;
  readonly onRemove?: () => void;
}

export function TurnChip({ tone, icon: Icon, text, label, onClick, onRemove }: TurnChipProps): ReactNode {
  const { t } = useTranslation();
  return (
    <span className={styles.chip} data-tone={tone}>
      <button type="button" aria-label={label} onClick={onClick}>
        {Icon && <Icon size={14} aria-hidden />}
        {text}
      </button>
      {onRemove && (
        <button type="button" aria-label={t("play.removeNamed", { name: text })} onClick={onRemove}>
          <X size={14} aria-hidden />
        </button>
      )}
    </span>
  );
}
