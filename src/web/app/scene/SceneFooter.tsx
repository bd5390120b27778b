import { ChevronRight, Dices, Ellipsis, Hourglass, PenLine, Zap } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { owedIn } from "../../../referee/options/decisions.ts";
import { paths } from "../../client/paths.ts";
import { castOf, myCharacters } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { EffectChips } from "../../features/effects/EffectChips.tsx";
import { TurnBar } from "../../features/fights/TurnBar.tsx";
import type { Writing } from "../../features/story/writing/Composer.tsx";
import { PlainComposer } from "../../features/story/writing/PlainComposer.tsx";
import { useSceneDraft } from "../../features/story/writing/use-post-draft.ts";
import { useOpenAct } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { Pools } from "../../kit/game/Pools.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Footer.module.css";

const Composer = lazy(
  async () => (await import("../../features/story/writing/Composer.tsx")).Composer,
  ["forms", "pictures", "story"],
  PlainComposer,
);
const GmFightBar = lazy(async () => (await import("../../features/fights/GmFightBar.tsx")).GmFightBar);
const ClosedNotice = lazy(
  async () => (await import("../../features/story/ClosedNotice.tsx")).ClosedNotice,
  ["finding"],
);
const NoCastNote = lazy(async () => (await import("./NoCast.tsx")).NoCastNote, ["forms", "home", "story"]);
const DiceButton = lazy(async () => (await import("./NoCast.tsx")).DiceButton, ["forms", "home", "story"]);
const RulingsMenu = lazy(
  async () => (await import("../menus/RulingsMenu.tsx")).RulingsMenu,
  [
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
  const write = useRef<HTMLButtonElement>(null);
  const wrote = useRef(false);
  useEffect(() => {
    if (wrote.current && !writing) write.current?.focus();
    wrote.current = writing !== null;
  }, [writing]);

  const rule = (start?: "task" | "intrusion"): void =>
    open((onClose) => <RulingsMenu scene={scene} start={start} onClose={onClose} />);
  const draft = useSceneDraft(view, scene.id).begun && !writing;
  const owing = owedIn(view, scene.id).length > 0;
  const refereed = gm ? view.fights.find(({ id }) => id === scene.id) : undefined;
  const uncast = gm && castOf(view, scene).length === 0;
  const buttons = (
    <>
      <TurnBar scene={scene} />
      {seenIds && !owing && <OwedLink sceneId={scene.id} seenIds={seenIds} />}
      {!gm && <MyCharacters scene={scene} />}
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
          <Button icon={Dices} onClick={() => openAct({ scene })}>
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

/** Leads to a decision of mine that is off screen: any of this scene's, or one elsewhere that holds the table up. */
function OwedLink({ sceneId, seenIds }: { sceneId: string; seenIds: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const decisionText = useDecisionText();
  // What hangs on this scene's round has a bar of its own, and a held action asks nothing until its trigger comes.
  const unseen = view.decisions.filter(
    ({ kind, mine, entry }) =>
      mine && kind !== "wait" && !seenIds.includes(entry.id) && !(entry.kind === "round" && entry.sceneId === sceneId),
  );
  const here = unseen.filter(({ entry }) => entry.sceneId === sceneId);
  const decision =
    here.find(({ blocking }) => blocking) ??
    unseen.find(({ blocking, entry }) => blocking && view.scenes.some(({ id }) => id === entry.sceneId)) ??
    here[0];
  if (!decision) return null;
  return (
    <Link href={paths.entry(view.id, decision.entry.sceneId, decision.entry.id)} className={styles.owed}>
      <Hourglass size={16} aria-hidden />
      <span>
        <b>{t("scene.owed")}</b> {decisionText(view, decision).title}
      </span>
      <ChevronRight size={18} aria-hidden />
    </Link>
  );
}

/** How a player's characters in the scene stand, or else what to do to have one. */
function MyCharacters({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const characters = myCharacters(view, scene);
  if (characters.length > 0) {
    return (
      <div className={styles.standing}>
        {characters.map(({ id, name, conditions, effects, sheet, items }) => (
          <div key={id}>
            <p className={styles.who}>
              <b>{name}</b>
              {sheet.track !== "hale" && <span className={styles.track}>{t(`words.track.${sheet.track}`)}</span>}
              <span>{`${sheet.xp} ${t("words.xp")}`}</span>
            </p>
            <Pools sheet={figured({ sheet, items, effects })} />
            <EffectChips
              holder={{ id, conditions, effects: effects.filter(({ effect }) => effect.kind === "condition") }}
            />
          </div>
        ))}
      </div>
    );
  }

  const own = view.characters.find(({ memberId }) => memberId === view.me.id);
  const state = own?.status ?? "none";
  return (
    <p className="soft">
      {t(`scene.cannotAct.${state}`, { name: own?.name ?? "" })}{" "}
      <Link href={own ? paths.character(view.id, own.id) : paths.newCharacter(view.id)}>
        {t(own ? "scene.openSheet" : "scene.createCharacter")}
      </Link>
    </p>
  );
}
