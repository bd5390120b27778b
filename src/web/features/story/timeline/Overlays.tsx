import { ArrowDown, ArrowUp, CheckCheck, RefreshCw, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "../../../client/table.tsx";
import { Unread } from "../../../kit/game/Unread.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import styles from "./Scene.module.css";
import type { TimelineState } from "./timeline.ts";

// These float over the entries, so that their coming and going moves nothing.

export function Trouble({ state, onDismiss }: { state: TimelineState; onDismiss: () => void }): ReactNode {
  const { t } = useTranslation();
  const failure = state.stretch && state.failure;
  if (!failure && !state.missing) return null;
  return (
    <div className={styles.top}>
      <div role="alert" className={styles.trouble}>
        {t(failure ? "scene.loadFailed" : "scene.missing")}
        {failure ? (
          <IconButton icon={RefreshCw} label={t("common.retry")} onClick={failure.retry} />
        ) : (
          <IconButton icon={X} label={t("common.close")} onClick={onDismiss} />
        )}
      </div>
    </div>
  );
}

export function Jump({ sceneId, onJump }: { sceneId: string; onJump: () => void }): ReactNode {
  const { t } = useTranslation();
  const count = useGame(({ unread }) => unread[sceneId]);
  return (
    <div className={styles.bottom}>
      <button type="button" className={styles.jump} title={t("scene.toEnd")} onClick={onJump}>
        <span className="visually-hidden">{t("scene.toEnd")}</span>
        <Unread count={count} />
        <ArrowDown size={20} aria-hidden />
      </button>
    </div>
  );
}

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
