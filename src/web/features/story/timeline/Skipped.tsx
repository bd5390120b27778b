import { ArrowUp, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Unread } from "../../../kit/game/Unread.tsx";
import { Button } from "../../../ui/Button.tsx";
import styles from "./Scene.module.css";

interface SkippedProps {
  readonly count: number;
  readonly onRead: () => void;
  readonly onMarkAll: () => void;
}

/** At a scene's end, the way back to what the reader passed over, and the way to be done with it. */
export function Skipped({ count, onRead, onMarkAll }: SkippedProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.skipped}>
      <Button look="quiet" icon={ArrowUp} onClick={onRead}>
        {t("scene.skipped.read")} <Unread count={count} />
      </Button>
      <Button look="quiet" icon={CheckCheck} onClick={onMarkAll}>
        {t("scene.skipped.markAll")}
      </Button>
    </div>
  );
}
