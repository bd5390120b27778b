import type { EntryOf } from "../../../contract/game/entries.ts";
import type { TermsView } from "../../../contract/rolls/task.ts";
import { helps } from "../../../referee/effects/bearing.ts";
import { REROLL_XP, type TrackState } from "../../../rules/index.ts";
import { modifierText } from "./modifier.ts";
import { paymentSteps, returnedSteps, sideSteps } from "./price.ts";
import { type Step, when } from "./Steps.tsx";
import type { Wording } from "./wording.ts";
import { actionSteps } from "./world.ts";

type Task = EntryOf<"task">;
type Claim = Task["claims"][number];

/** In the order of play: why it was rolled, what eased it, what it was against, what it cost and what came of it. */
export function taskSteps(task: Task, gm: boolean, wording: Wording): Step[] {
  const { t } = wording;
  const converted = task.modifiers.some(({ rule }) => rule === "roll.bonus-asset");
  const disallowed = task.claims.filter((_, index) => task.struck.includes(index));
  return [
    ...actionSteps(task.terms.action, wording),
    ...when(task.cause === "retry", { rule: "task.retry", text: t("cards.step.retry") }),
    ...when(task.cause === "intrusion", { rule: "intrusion.routine", text: t("cards.step.intruded") }),
    ...task.modifiers.map((modifier) => modifierStep(modifier, wording, converted)),
    ...task.claims
      .filter((claim) => claim.amount === 0 && !disallowed.includes(claim))
      .map((claim) => modifierStep(claim, wording)),
    ...disallowed.map((claim) => ({
      rule: claim.rule,
      struck: modifierText(claim, wording),
      text: t("cards.step.disallowed"),
    })),
    ...(task.cause === "intrusion" ? [] : circumstanceSteps(task.terms, true, wording)),
    ...difficultySteps(task, gm, wording),
    ...paymentSteps(task, wording),
    ...sideSteps(task, wording),
    ...returnedSteps(task, wording),
    ...task.rerolledBy.map((id): Step => {
      const payer = { xp: REROLL_XP, name: wording.name(id) };
      return { rule: "roll.reroll", text: t(id === task.characterId ? "cards.step.reroll" : "cards.step.ally", payer) };
    }),
    ...resultSteps(task, wording),
    ...trackSteps(task.track, wording),
  ];
}

/** `converted`: some of the bonuses have become an asset, which is then why this one is cut. */
export function modifierStep(
  modifier: Claim & Partial<Pick<Task["modifiers"][number], "applied" | "limitedBy">>,
  wording: Wording,
  converted = false,
): Step {
  const { rule, kind, amount, applied = amount, limitedBy } = modifier;
  const text = modifierText(modifier, wording);
  if (!limitedBy) return helps(modifier) ? { rule, text, tone: "accent" } : { rule, text };
  const cap = kind === "skill" || kind === "asset" ? kind : converted ? "converted" : "bonus";
  const reason = wording.t(`cards.cap.${limitedBy === "defence.surprise" ? "surprise" : cap}`);
  const counted = applied === 0 ? reason : wording.t("cards.cap.partly", { amount: wording.signed(applied), reason });
  return { rule: limitedBy, struck: text, text: counted };
}

/** The GM's secret modifiers, or her public ones. */
export function circumstanceSteps({ circumstances }: TermsView, secret: boolean, { t, signed }: Wording): Step[] {
  return circumstances
    .filter((circumstance) => circumstance.secret === secret)
    .map(({ label, steps }) => ({
      rule: "task.circumstance",
      text: t("cards.influence.step", { label, amount: signed(steps) }),
      ...(secret && { tone: "secret" }),
    }));
}

function difficultySteps({ terms, final }: Task, gm: boolean, { t }: Wording): Step[] {
  if (!final) return [];
  // fight.ability: a defence against another PC has their total to match, and no difficulty.
  if (final.target !== 3 * final.difficulty) {
    return [{ rule: "fight.ability", text: t("chronicle.contest.total", { total: final.target }) }];
  }
  const unchanged = terms.difficulty === null || terms.difficulty === final.difficulty;
  const difficulty = unchanged ? final.difficulty : `${terms.difficulty} → ${final.difficulty}`;
  const rating = t("cards.terms.difficulty", { difficulty });
  const text = final.target > 0 ? t("cards.step.target", { rating, target: final.target }) : rating;
  const hidden = terms.disclosure !== "open" || terms.circumstances.some(({ secret }) => secret);
  return [{ rule: "task.target", text, ...(gm && hidden && { tone: "secret" }) }];
}

function resultSteps({ outcome, terms, effect, freeIntrusion }: Task, { t }: Wording): Step[] {
  const steps: Step[] = [];
  if (outcome === null) steps.push({ rule: "task.hint", text: t("cards.step.sealed") });
  else if (terms.sealed) {
    const text = t("cards.step.sealedAs", { outcome: t(`words.outcome.${outcome}`) });
    steps.push({ rule: "task.hint", text, tone: "secret" });
  } else if (outcome === "routine" || outcome === "impossible") {
    steps.push({ rule: `task.${outcome}`, text: t(`cards.step.${outcome}`) });
  }
  if (effect) steps.push({ rule: "roll.effect", text: t(`cards.step.${effect}`), tone: "accent" });
  if (freeIntrusion) steps.push({ rule: "roll.one", text: t("cards.step.one") });
  const mayHaveFailed = terms.sealed || outcome === "failure" || outcome === "impossible";
  if (mayHaveFailed && terms.retry === "forbidden") steps.push({ rule: "task.retry", text: t("cards.step.noRetry") });
  return steps;
}

export function trackSteps(track: TrackState | null, { t }: Wording): Step[] {
  return track ? [{ rule: "damage.track", text: t("cards.step.track", { track: t(`words.track.${track}`) }) }] : [];
}
