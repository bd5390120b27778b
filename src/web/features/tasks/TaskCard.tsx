import { Ban, Check, RotateCcw, Scale } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { myCharacters } from "../../client/people.ts";
import { isClosed, useGame, useTable } from "../../client/table.tsx";
import type { Brief, Pip } from "../../kit/entries/brief.ts";
import { Card, type CardProps, Die, Words } from "../../kit/entries/Card.tsx";
import { tellRoll } from "../../kit/entries/kinds.ts";
import { briefOf, ToldCard } from "../../kit/entries/ToldCard.tsx";
import { publicName, termsText, useWording, type Wording } from "../../kit/entries/wording.ts";
import { taskSteps } from "../../kit/entries/working.ts";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Outcomes } from "./offers.tsx";

const Used = lazy(async () => (await import("../items/Used.tsx")).Used, ["items"]);
const FallenLines = lazy(async () => (await import("../effects/FallenLines.tsx")).FallenLines, ["uses"]);
const RetryDrawer = lazy(
  async () => (await import("./RetryDrawer.tsx")).RetryDrawer,
  ["commitment", "forms", "teamwork"],
);

const LOOKS = {
  success: "success",
  routine: "success",
  failure: "failure",
  impossible: "failure",
  sealed: "neutral",
} as const;

export function TaskCard(props: CardProps<EntryOf<"task">>): ReactNode {
  const task = props.entry;
  const { terms, dice, die, subject } = task;
  const { gm } = useTable();
  const wording = useWording();
  const { t } = wording;
  const outcome = publicOutcome(task);
  const standing = die === null ? -1 : dice.indexOf(die);
  const discarded = [...dice.entries()].filter(([order]) => order !== standing);
  const told = tellRoll(task, wording);
  const small = told?.quiet !== undefined;
  // Every initiative is against the same number, so its line shows that only where something has moved it.
  const working = taskSteps(task, gm, wording).filter(
    ({ rule }) => !small || rule !== "task.target" || task.steps !== 0 || task.rerated,
  );
  const found = terms.action?.kind === "identify" && subject?.identified ? subject.known : null;
  const parts = {
    icon: outcome === "routine" ? Check : Ban,
    die: die !== null && <Die value={die} look={lookOf(task)} small={small} />,
    aside:
      discarded.length > 0 &&
      discarded.map(([order, value]) => <Die key={order} value={value} look="discarded" small={small} />),
    marks: (
      <>
        {task.reopened && <Chip icon={RotateCcw}>{t("cards.task.reopened")}</Chip>}
        {task.rerated && <Chip icon={Scale}>{t("cards.task.rerated")}</Chip>}
      </>
    ),
    children: (
      <>
        {found && <p>{t("cards.task.identified", found)}</p>}
        <Words>{task.effectText}</Words>
        <Suspense>
          {task.fallen && <FallenLines fallen={task.fallen} />}
          {task.outcomes && terms.sealed && !task.voided && <Outcomes card={task} />}
          {task.use && <Used use={task.use} />}
          {task.spent?.map((use, index) => (
            <Used key={index} use={use} named />
          ))}
        </Suspense>
      </>
    ),
  };
  if (told) return <ToldCard {...props} {...parts} told={{ ...told, steps: [...working, ...(told.steps ?? [])] }} />;
  // An open difficulty has its own chip, with what eased it.
  const about = terms.disclosure === "hinted" && terms.hint ? termsText(terms, t) : t(`words.stat.${terms.stat}`);
  const item = subject && publicName({ ...subject, identified: subject.identified && !found }, t);
  const detail = [terms.title, terms.npc?.name, item, about].filter(Boolean).join("\u00a0· ");
  return <Card {...props} {...parts} detail={detail} steps={working} />;
}

/** The GM reads a sealed outcome in violet, beneath the same sentence that the players read. */
export function publicOutcome({ outcome, terms }: EntryOf<"task">): NonNullable<EntryOf<"task">["outcome"]> | "sealed" {
  return outcome === null || terms.sealed ? "sealed" : outcome;
}

function lookOf(task: EntryOf<"task">): Pip["look"] {
  // A contest is not won or lost until the other's defence.
  return task.purpose.kind === "contest" ? "neutral" : LOOKS[publicOutcome(task)];
}

export function briefTask(task: EntryOf<"task">, wording: Wording): Brief {
  const told = task.reopened ? null : tellRoll(task, wording);
  const { details = [], ...brief } = told ? briefOf(told) : { details: [task.terms.title] };
  const items = [task.use ?? [], task.spent ?? []].flat().map(({ item }) => publicName(item, wording.t));
  const used = [...(task.moves ?? []), ...items].filter((name) => !details.includes(name));
  const means = used.length > 0 && wording.t("cards.task.using", { names: wording.list(used) });
  // An attack is told as made with them; any other sentence would not bear it.
  const attacks = told && means && task.purpose.kind === "attack";
  // Only the GM is sent a sealed outcome, and she should not have to open each fold to narrate it.
  const outcome = task.terms.sealed && task.outcome && wording.t(`words.outcome.${task.outcome}`);
  const sealed = outcome && wording.t("cards.step.sealedAs", { outcome });
  return {
    ...brief,
    ...(attacks && { text: `${told.headline} ${means}` }),
    details: [...details, !attacks && means, task.effectText, task.rerated && wording.t("cards.task.rerated"), sealed],
    die: task.die === null ? null : { value: task.die, look: lookOf(task) },
  };
}

export function RetryButton({ card: task }: { card: EntryOf<"task"> }): ReactNode {
  const { t } = useTranslation();
  const character = useGame(({ view }) => {
    // "Reroll" and "retry" are easily confused, so they are offered one after the other.
    const undecided = view.decisions.some(({ kind, entry }) => kind === "reroll" && entry.id === task.id);
    const offered = task.canRetry && !undecided && !isClosed(view, task.sceneId);
    return offered && myCharacters(view).find(({ id }) => id === task.characterId);
  });
  if (!character) return null;
  return (
    <DrawerButton
      icon={RotateCcw}
      opens={(onClose) => <RetryDrawer task={task} character={character} onClose={onClose} />}
    >
      {t("cards.retry")}
    </DrawerButton>
  );
}
