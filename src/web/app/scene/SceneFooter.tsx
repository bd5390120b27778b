import { ChevronDown, ChevronUp, Dices, Ellipsis, PenLine, Zap } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { owedIn } from "../../../referee/options/decisions.ts";
import { castOf, myCharacters } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { AbsentNotice } from "../../features/absence/Absence.tsx";
import type { Writing } from "../../features/story/writing/Composer.tsx";
import { PlainComposer } from "../../features/story/writing/PlainComposer.tsx";
import { useSceneDraft } from "../../features/story/writing/use-post-draft.ts";
import { useOpenAct } from "../../kit/decisions/answer.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { remembered } from "../../ui/remembered.ts";
import styles from "./Footer.module.css";
import { Gauges, NextOwed, OwedLink, unseenDecision } from "./FootLead.tsx";

const Composer = lazy(
  async () => (await import("../../features/story/writing/Composer.tsx")).Composer,
  ["ahead", "forms", "pictures", "story"],
  PlainComposer,
);
const FootDetails = lazy(async () => (await import("./FootDetails.tsx")).FootDetails);
const GmFightBar = lazy(async () => (await import("../../features/fights/GmFightBar.tsx")).GmFightBar);
const PostsAhead = lazy(
  async () => (await import("../../features/ahead/PostsAhead.tsx")).PostsAhead,
  ["ahead", "story"],
);
const ClosedNotice = lazy(
  async () => (await import("../../features/story/ClosedNotice.tsx")).ClosedNotice,
  ["finding"],
);
const ReviewLink = lazy(
  async () => (await import("../../features/moving/review/ReviewLink.tsx")).ReviewLink,
  ["moving"],
);
const NoCastNote = lazy(async () => (await import("./NoCast.tsx")).NoCastNote, ["forms", "home", "story"]);
const DiceButton = lazy(async () => (await import("./NoCast.tsx")).DiceButton, ["forms", "home", "story"]);
const RulingsMenu = lazy(
  async () => (await import("../menus/RulingsMenu.tsx")).RulingsMenu,
  [
    "ahead",
    "characters",
    "creatures",
    "editor",
    "effects",
    "fights",
    "forecast",
    "forms",
    "gmFight",
    "intrusions",
    "items",
    "library",
    "stash",
    "story",
    "tasks",
    "world",
  ],
);

const FOOT = remembered("tirada.foot", ["line", "open"], "line");

interface SceneFooterProps {
  readonly scene: SceneView;
  /** Undefined until the timeline is on show. */
  readonly seenIds: readonly string[] | undefined;
  readonly writing: Writing | null;
  readonly onWriting: (writing: Writing | null) => void;
}

export function SceneFooter({ scene, seenIds, writing, onWriting }: SceneFooterProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useWholeTable();
  const open = useOpenDrawer();
  const openAct = useOpenAct();
  const foot = FOOT.use();
  /** The decision whose answers are laid out, until it is answered. */
  const [askedId, setAskedId] = useState<string | null>(null);
  const write = useRef<HTMLButtonElement>(null);
  const wrote = useRef(false);
  useEffect(() => {
    if (wrote.current && !writing) write.current?.focus();
    wrote.current = writing !== null;
  }, [writing]);

  const rule = (start?: "task" | "intrusion"): void =>
    open((onClose) => <RulingsMenu scene={scene} start={start} onClose={onClose} />);
  const draft = useSceneDraft(view, scene.id).begun && !writing;
  const prepared = view.postsAhead.some(({ sceneId }) => sceneId === scene.id);
  const ahead = <Suspense>{prepared && <PostsAhead scene={scene} />}</Suspense>;
  const review = <Suspense>{scene.imported && scene.hidden && <ReviewLink sceneId={scene.id} />}</Suspense>;
  const [next] = owedIn(view, scene.id);
  const unseen = !next && seenIds && unseenDecision(view, scene.id, seenIds);
  const refereed = gm ? view.fights.find(({ id }) => id === scene.id) : undefined;
  const uncast = gm && castOf(view, scene).length === 0;
  const [character, second] = gm ? [] : myCharacters(view, scene);
  // Whoever has no character is told why.
  const detailed = gm || character ? foot === "open" || (next && next.id === askedId) : true;
  const owed = next
    ? !detailed && <NextOwed decision={next} onAsk={() => setAskedId(next.id)} />
    : unseen && <OwedLink decision={unseen} />;
  const lead = !gm && !detailed && (owed || (character && !second && <Gauges character={character} />));
  const tight = Boolean(lead || refereed);
  const label = (text: string): ReactNode => <span className={tight ? "visually-hidden" : undefined}>{text}</span>;

  function toggle(): void {
    setAskedId(null);
    FOOT.choose(detailed ? "line" : "open");
  }

  const above = (
    <>
      <AbsentNotice />
      {!lead && owed}
      {review}
      {ahead}
      <Suspense>{detailed && <FootDetails scene={scene} />}</Suspense>
      <Suspense>{uncast && <NoCastNote />}</Suspense>
    </>
  );
  const buttons = (
    <div className={tight ? styles.icons : styles.labelled} data-gm={gm}>
      <Button
        ref={write}
        look={next || refereed ? "secondary" : "primary"}
        icon={PenLine}
        busy={writing !== null}
        onClick={() => onWriting({})}
      >
        {label(t("scene.write"))}
        {draft && <span role="img" aria-label={t("scene.draftKept")} className={styles.draft} />}
      </Button>
      {character && (
        <Button icon={Dices} onClick={() => openAct({ scene })}>
          {label(t("scene.act"))}
        </Button>
      )}
      <Suspense>{uncast && <DiceButton scene={scene} />}</Suspense>
      {gm && !uncast && (
        <>
          <Button icon={Dices} data-spare onClick={() => rule("task")}>
            {label(t("scene.task"))}
          </Button>
          <Button icon={Zap} data-spare onClick={() => rule("intrusion")}>
            {label(t("scene.intrusion"))}
          </Button>
        </>
      )}
      {gm && <IconButton icon={Ellipsis} label={t("scene.otherRulings")} onClick={() => rule()} />}
      {(character || next) && (
        <IconButton
          icon={detailed ? ChevronDown : ChevronUp}
          label={t("scene.details")}
          aria-expanded={Boolean(detailed)}
          onClick={toggle}
        />
      )}
    </div>
  );
  const plain = (
    <>
      {above}
      <div className={styles.line}>
        {lead}
        {buttons}
      </div>
    </>
  );
  const idle = refereed ? (
    <Suspense fallback={plain}>
      <GmFightBar scene={scene} above={above}>
        {buttons}
      </GmFightBar>
    </Suspense>
  ) : (
    plain
  );
  // A composer that was open when the scene closed stays, and so does its text.
  if (!writing && scene.status !== "open") {
    return (
      <Suspense>
        {review}
        {ahead}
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
