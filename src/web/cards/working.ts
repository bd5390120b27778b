import type { EntryOf } from "../../contract/entries.ts";
import type { TermsView } from "../../contract/task.ts";
import { type Price, REROLL_XP, type RuleId, type Stat, type TrackState } from "../../rules/index.ts";
import type { Wording } from "./wording.ts";

type Task = EntryOf<"task">;
type Claim = Task["claims"][number];

/** One chip of a card's working. */
export interface Step {
  readonly rule: RuleId;
  /** What did not count, shown struck through ahead of `text`, which then says why. */
  readonly struck?: string;
  readonly text: string;
  readonly tone?: "accent" | "waiting" | "secret";
}

/** In the order of play: why it was rolled, what eased it, what it was against, what it cost and what came of it. */
export function taskSteps(task: Task, gm: boolean, wording: Wording): Step[] {
  const { t } = wording;
  const converted = task.modifiers.some(({ rule }) => rule === "roll.bonus-asset");
  const disallowed = task.claims.filter((_, index) => task.struck.includes(index));
  return [
    ...when(task.cause === "retry", { rule: "task.retry", text: t("cards.step.retry") }),
    ...when(task.cause === "intrusion", { rule: "intrusion.routine", text: t("cards.step.intruded") }),
    ...task.modifiers.map((modifier) => modifierStep(modifier, wording, converted)),
    ...disallowed.map((claim) => ({
      rule: claim.rule,
      struck: claimText(claim, wording),
      text: t("cards.step.disallowed"),
    })),
    ...(task.cause === "intrusion" ? [] : circumstanceSteps(task.terms, true, wording)),
    ...difficultySteps(task, gm, wording),
    ...paymentSteps(task, wording),
    ...task.rerolledBy.map((id): Step => {
      const payer = { xp: REROLL_XP, name: wording.name(id) };
      return { rule: "roll.reroll", text: t(id === task.characterId ? "cards.step.reroll" : "cards.step.ally", payer) };
    }),
    ...resultSteps(task, wording),
    ...trackSteps(task.track, wording),
  ];
}

export function when(condition: boolean, step: Step): Step[] {
  return condition ? [step] : [];
}

/** `converted`: some of the bonuses have become an asset, which is then why this one is cut. */
export function modifierStep(
  modifier: Claim & Partial<Pick<Task["modifiers"][number], "applied" | "limitedBy">>,
  wording: Wording,
  converted = false,
): Step {
  const { rule, kind, amount, applied = amount, limitedBy } = modifier;
  const text = claimText(modifier, wording);
  if (!limitedBy) return kind === "bonus" || amount < 0 ? { rule, text, tone: "accent" } : { rule, text };
  const reason = wording.t(
    `cards.cap.${kind === "skill" || kind === "asset" ? kind : converted ? "converted" : "bonus"}`,
  );
  const counted = applied === 0 ? reason : wording.t("cards.cap.partly", { amount: wording.signed(applied), reason });
  return { rule: limitedBy, struck: text, text: counted };
}

function claimText({ rule, kind, amount, source: label = "" }: Claim, { t, signed }: Wording): string {
  const params = { label, amount: signed(amount) };
  if (rule === "roll.bonus-asset") return t("cards.step.converted", params);
  if (kind === "effort") return t("cards.influence.step", { ...params, label: t("words.effort") });
  if (kind !== "skill") return t(`cards.influence.${kind}`, params);
  const level = amount > 0 ? "inability" : amount === -1 ? "trained" : "specialized";
  return t("cards.step.skill", { ...params, level: t(`words.skill.${level}`) });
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
  const unchanged = terms.difficulty === null || terms.difficulty === final.difficulty;
  const difficulty = unchanged ? final.difficulty : `${terms.difficulty} → ${final.difficulty}`;
  const rating = t("cards.terms.difficulty", { difficulty });
  const text = final.target > 0 ? t("cards.step.target", { rating, target: final.target }) : rating;
  const hidden = terms.disclosure !== "open" || terms.circumstances.some(({ secret }) => secret);
  return [{ rule: "task.target", text, ...(gm && hidden && { tone: "secret" }) }];
}

function paymentSteps({ price, cost, terms, outcome, reopened }: Task, wording: Wording): Step[] {
  const { t } = wording;
  const steps = priceSteps(price, terms.stat, wording);
  const sum = steps.at(-1);
  if (!sum || cost === price.total) return steps;
  const [rule, text]: [RuleId, string] = reopened
    ? ["intrusion.routine", t("cards.step.paidLater")]
    : outcome === "impossible"
      ? ["task.impossible", t("cards.step.unpaid")]
      : ["roll.refund", t("cards.step.refund")];
  return [...steps.slice(0, -1), { rule, struck: sum.text, text, ...(rule === "roll.refund" && { tone: "accent" }) }];
}

/** The last step is the sum: "2 de Vigor (3 − 1 de Ventaja)". */
export function priceSteps(price: Price, stat: Stat, { t }: Wording): Step[] {
  const costs = [price.initial, price.ability, price.effort].filter((cost) => cost > 0);
  if (costs.length === 0) return [];
  const total = t("cards.points", { points: price.total, stat: t(`words.stat.${stat}`) });
  const sum = costs.join(" + ");
  const working = price.edge > 0 ? t("cards.step.lessEdge", { sum, edge: price.edge }) : sum;
  return [
    ...when(price.initial > 0, { rule: "cost.initial", text: t("cards.step.initial", { cost: price.initial }) }),
    ...when(price.ability > 0 && costs.length > 1, {
      rule: "cost.pool",
      text: t("cards.step.ability", { cost: price.ability }),
    }),
    {
      rule: price.edge > 0 ? "cost.edge" : price.effort > 0 ? "cost.effort" : "cost.pool",
      text: price.edge > 0 || costs.length > 1 ? `${total} (${working})` : total,
    },
  ];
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
