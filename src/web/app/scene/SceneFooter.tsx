import { Dices, Ellipsis, PenLine, Zap } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { owedIn } from "../../client/owed.ts";
import { castOf, myCharacters } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { TurnBar } from "../../features/fights/TurnBar.tsx";
import type { Writing } from "../../features/story/writing/Composer.tsx";
import { useSceneDraft } from "../../features/story/writing/draft.ts";
import { PlainComposer } from "../../features/story/writing/PlainComposer.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Footer.module.css";
import { OwedLink } from "./OwedLink.tsx";
import { Standing } from "./Standing.tsx";

const Composer = lazy(
  async () => ({ default: (await import("../../features/story/writing/Composer.tsx")).Composer }),
  PlainComposer,
);
const ActDrawer = lazy(async () => ({ default: (await import("../menus/ActDrawer.tsx")).ActDrawer }));
const GmFightBar = lazy(async () => ({ default: (await import("../../features/fights/GmFightBar.tsx")).GmFightBar }));
const ClosedNotice = lazy(async () => ({
  default: (await import("../../features/story/ClosedNotice.tsx")).ClosedNotice,
}));
const NoCastNote = lazy(async () => ({ default: (await import("./NoCast.tsx")).NoCastNote }));
const DiceButton = lazy(async () => ({ default: (await import("./NoCast.tsx")).DiceButton }));
const RuleDrawer = lazy(async () => ({ default: (await import("../menus/RuleDrawer.tsx")).RuleDrawer }));

interface SceneFooterProps {
  readonly scene: SceneView;
  /** Undefined until the timeline is on show. */
  readonly seenIds: readonly string[] | undefined;
  readonly writing: Writing | null;
  readonly onWriting: (writing: Writing | null) => void;
}

export function SceneFooter({ scene, seenIds, writing, onWriting }: SceneFooterProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const write = useRef<HTMLButtonElement>(null);
  const wrote = useRef(false);
  useEffect(() => {
    if (wrote.current && !writing) write.current?.focus();
    wrote.current = writing !== null;
  }, [writing]);

  const rule = (start?: "task" | "intrusion"): void =>
    open((onClose) => <RuleDrawer scene={scene} start={start} onClose={onClose} />);
  const draft = useSceneDraft(view, scene.id).begun && !writing;
  const owing = owedIn(view, scene.id).length > 0;
  const refereed = gm ? view.fights.find(({ id }) => id === scene.id) : undefined;
  const uncast = gm && castOf(view, scene).length === 0;
  const buttons = (
    <>
      <TurnBar scene={scene} />
      {seenIds && !owing && <OwedLink sceneId={scene.id} seenIds={seenIds} />}
      {!gm && <Standing scene={scene} />}
      <Suspense>{uncast && <NoCastNote />}</Suspense>
      <div className={gm ? styles.gm : "columns"}>
        <Button
          ref={write}
          look={owing || refereed?.deadline === null ? "secondary" : "primary"}
          icon={PenLine}
          busy={writing !== null}
          onClick={() => onWriting({})}
        >
          {t("scene.write")}
          {draft && <span role="img" aria-label={t("scene.draftKept")} className={styles.draft} />}
        </Button>
        {!gm && myCharacters(view, scene).length > 0 && (
          <Button icon={Dices} onClick={() => open((onClose) => <ActDrawer scene={scene} onClose={onClose} />)}>
            {t("scene.act")}
          </Button>
        )}
        <Suspense>{uncast && <DiceButton scene={scene} />}</Suspense>
        {gm && !uncast && (
          <>
            <Button icon={Dices} onClick={() => rule("task")}>
              {t("scene.task")}
            </Button>
            <Button icon={Zap} onClick={() => rule("intrusion")}>
              {t("scene.intrusion")}
            </Button>
          </>
        )}
        {gm && <IconButton icon={Ellipsis} label={t("scene.otherRulings")} onClick={() => rule()} />}
      </div>
    </>
  );
  const idle = refereed ? (
    <Suspense fallback={buttons}>
      <GmFightBar scene={scene}>{buttons}</GmFightBar>
    </Suspense>
  ) : (
    buttons
  );
  // A composer that was open when the scene closed stays, and so does its text.
  if (!writing && scene.status !== "open") {
    return (
      <Suspense>
        <ClosedNotice scene={scene} />
      </Suspense>
    );
  }
  if (!writing) return idle;
  return (
    <Suspense fallback={idle}>
      <Composer scene={scene} request={writing} onClose={() => onWriting(null)} />
    </Suspense>
  );
}
