import { EyeOff, Feather } from "lucide-react";
import { type ReactNode, Suspense, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { owedIn } from "../../../referee/options/decisions.ts";
import { paths } from "../../client/paths.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { useReading } from "../../features/story/folds/reading.ts";
import { Jump, Skipped, Trouble } from "../../features/story/timeline/Overlays.tsx";
import styles from "../../features/story/timeline/Scene.module.css";
import { useTimeline } from "../../features/story/timeline/timeline.ts";
import { useMarkRead } from "../../features/story/timeline/use-mark-read.ts";
import { useViewport } from "../../features/story/timeline/use-viewport.ts";
import type { Writing } from "../../features/story/writing/Composer.tsx";
import { useAskedToWrite } from "../../features/turns/use-asked-to-write.ts";
import { CardDecisions } from "../../kit/decisions/CardDecisions.tsx";
import { TimeLeft } from "../../kit/decisions/TimeLeft.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { useLearnHabits } from "../../kit/game/habits.ts";
import { capital } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Failed, Loading } from "../../ui/States.tsx";
import { Announcer } from "./Announcer.tsx";
import { Entries } from "./Entries.tsx";
import { SceneFooter } from "./SceneFooter.tsx";
import { SceneTools } from "./SceneTools.tsx";

const SceneTurn = lazy(async () => (await import("../../features/turns/SceneTurn.tsx")).SceneTurn);

/** A scene, or the game's log. */
export function SceneScreen({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  const scene = view.scenes.find(({ id }) => id === sceneId);
  if (scene || sceneId === view.logId) return <OpenScene key={sceneId} sceneId={sceneId} scene={scene} />;
  return (
    <Screen title={t("scene.unknown")} back={paths.game(view.id)}>
      <Failed problem={{ code: "not-found" }} />
    </Screen>
  );
}

function OpenScene({ sceneId, scene }: { sceneId: string; scene: SceneView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { view, reader } = useWholeTable();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [writing, setWriting] = useState<Writing | null>(null);
  const reply = useCallback((replyTo: EntryOf<"post">, quoting?: boolean) => setWriting({ replyTo, quoting }), []);
  useAskedToWrite(view, (replyTo) => setWriting({ replyTo }));
  const [state, timeline] = useTimeline(sceneId);
  const { stretch, failure } = state;
  const chosen = useReading();
  // The log has no story to fold into.
  const reading = scene ? chosen : "cards";
  const sight = useViewport(scroller, state, timeline.narrow);
  useLearnHabits(stretch?.entries);
  const { skipped, markAll } = useMarkRead(sceneId, stretch, sight);

  const empty = scene ? view.me.role : "log";
  const fight = view.fights.find(({ id }) => id === sceneId);
  // Whoever owes something has the time left at the foot, and the scene's name needs the room.
  const timed = fight && owedIn(view, sceneId).length === 0;
  // The GM's own turn is in her bar.
  const round = view.decisions.find(
    ({ kind, mine, entry }) => entry.kind === "round" && entry.sceneId === sceneId && !(kind === "npc-turn" && mine),
  )?.entry;
  const turning = view.decisions.some(({ entry }) => entry.kind === "post" && entry.sceneId === sceneId);
  return (
    <Screen
      title={scene?.name ?? t("frame.log")}
      subtitle={scene ? <SceneStatus scene={scene} /> : view.header.settings.name}
      badge={timed && <TimeLeft deadline={fight.deadline} pausedAt={view.header.pausedAt} brief />}
      back={paths.game(view.id)}
      tools={<SceneTools scene={scene} />}
      scroller={setScroller}
      footer={
        reader ? (
          <p className="soft">{t("scene.onlyReading")}</p>
        ) : (
          scene && <SceneFooter scene={scene} seenIds={sight?.seenIds} writing={writing} onWriting={setWriting} />
        )
      }
    >
      <div className={styles.timeline}>
        <Trouble state={state} onDismiss={timeline.dismissMissing} />
        {!stretch && (failure ? <Failed problem={failure.problem} onRetry={failure.retry} /> : <Loading />)}
        {stretch?.entries.length === 0 && !stretch.older && !stretch.newer && (
          <Empty icon={Feather} title={t(`scene.empty.${empty}.title`)} text={t(`scene.empty.${empty}.text`)} />
        )}
        <Entries state={state} reading={reading} scroller={scroller} onMore={timeline.extend} onReply={reply} />
        {round && stretch && !stretch.newer && (
          <div className={styles.awaited}>
            <CardDecisions entryId={round.id} />
          </div>
        )}
        {turning && stretch && !stretch.newer && !writing && (
          <div className={styles.awaited}>
            <Suspense>
              <SceneTurn sceneId={sceneId} />
            </Suspense>
          </div>
        )}
        {skipped > 0 && <Skipped count={skipped} onRead={() => timeline.open(null)} onMarkAll={markAll} />}
        {sight && !sight.atBottom && <Jump sceneId={sceneId} onJump={timeline.toEnd} />}
        <Announcer news={state.news} />
      </div>
    </Screen>
  );
}

/** Under a scene's name: "Asalto 2 · día 310, 21:00", and on a line of its own any terrain and gravity. */
function SceneStatus({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "fights");
  const time = useClockText()(view.header.clock, "day");
  const fight = view.fights.find(({ id }) => id === scene.id);
  const around = [
    scene.gravity !== "normal" && t(`surroundings.gravity.${scene.gravity}`),
    scene.terrain !== "normal" && t(`surroundings.terrain.${scene.terrain}`),
  ].filter(Boolean);
  const rolling = fight?.round === 0 && fight.fighters.every(({ initiative }) => initiative === null);
  // A window that closed with nobody's initiative rolled never asked for it.
  const opening = fight?.deadline === null ? "scene.ambush" : "scene.initiative";
  const round = fight && (rolling ? t(opening) : t("scene.round", { count: fight.round }));
  const parts = round ? [round, time] : [capital(time), scene.summary];
  return (
    <>
      {scene.hidden && (
        <span className={styles.hidden}>
          <EyeOff size={14} aria-hidden />
          {t("scene.hidden")}
        </span>
      )}
      {parts.filter(Boolean).join(" · ")}
      {around.length > 0 && <span className={styles.around}>{around.join(" · ")}</span>}
    </>
  );
}
