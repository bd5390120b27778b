import type { TFunction } from "i18next";
import type { z } from "zod";
import type { Modifier as ModifierSchema } from "../../../contract/common/card.ts";
import type { Purpose } from "../../../contract/fights/cards.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { TermsView } from "../../../contract/rolls/task.ts";
import type { Action } from "../../../contract/world/action.ts";
import { helps } from "../../../referee/effects/running.ts";
import {
  CONDITION_KINDS,
  GRAVITIES,
  type Price,
  REROLL_XP,
  SITUATIONS,
  STANDARD_ACTIONS,
  type Stat,
  TERRAINS,
  type TrackState,
} from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";
import { type Step, when } from "./Steps.tsx";
import { useWording, type Wording } from "./wording.ts";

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
    ...(task.ticked ?? []).map((word): Step => ({ rule: "effect.apply", text: tickedText(word, t) })),
    ...(task.added ?? []).map(
      ({ source, points, ignoresArmor }): Step => ({
        rule: "effect.apply",
        text: t(`cards.step.${ignoresArmor ? "pierces" : "added"}`, { source, points: wording.signed(points) }),
        ...(points > 0 && { tone: "accent" }),
      }),
    ),
    ...disallowed.map((claim) => ({
      rule: claim.rule,
      struck: modifierText(claim, wording),
      text: t("cards.step.disallowed"),
    })),
    ...(task.cause === "intrusion" ? [] : circumstanceSteps(task.terms, true, wording)),
    ...(task.secretModifiers ?? []).map((each): Step => ({ ...modifierStep(each, wording), tone: "secret" })),
    ...difficultySteps(task, gm, wording),
    ...paymentSteps(task, wording),
    ...sideSteps(task, wording),
    ...when(!!task.xp, { rule: "effect.apply", text: t("cards.step.xp", { xp: task.xp ?? 0 }) }),
    ...returnedSteps(task, wording),
    ...task.rerolledBy.map((id): Step => {
      const payer = { xp: REROLL_XP, name: wording.name(id) };
      return { rule: "roll.reroll", text: t(id === task.characterId ? "cards.step.reroll" : "cards.step.ally", payer) };
    }),
    ...resultSteps(task, wording),
    ...trackSteps(task.track, wording),
  ];
}

/** A standard action is ticked by its id, and anything else in an effect's own words. */
function tickedText(word: string, t: TFunction): string {
  return Object.hasOwn(STANDARD_ACTIONS, word) ? actionName(word as keyof typeof STANDARD_ACTIONS, t) : capital(word);
}

/** `converted`: some of the bonuses have become an asset, which is then why this one is cut. */
export function modifierStep(
  modifier: Claim & Partial<Pick<Task["modifiers"][number], "applied" | "limitedBy">>,
  wording: Wording,
  converted = false,
): Step {
  const { rule, kind, amount, applied = amount, suppressedBy, limitedBy } = modifier;
  const text = modifierText(modifier, wording);
  if ((limitedBy ?? suppressedBy) === "effect.apply")
    return {
      rule: "effect.apply",
      struck: amount === 0 ? (modifier.source ?? "") : text,
      text: wording.t("cards.step.setAside"),
    };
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

function difficultySteps({ terms, final, secretModifiers }: Task, gm: boolean, { t }: Wording): Step[] {
  if (!final) return [];
  // fight.ability: a defence against another PC has their total to match, and no difficulty.
  if (final.target !== 3 * final.difficulty) {
    return [{ rule: "fight.ability", text: t("chronicle.contest.total", { total: final.target }) }];
  }
  const unchanged = terms.difficulty === null || terms.difficulty === final.difficulty;
  const difficulty = unchanged ? final.difficulty : `${terms.difficulty} → ${final.difficulty}`;
  const rating = t("cards.terms.difficulty", { difficulty });
  const text = final.target > 0 ? t("cards.step.target", { rating, target: final.target }) : rating;
  const hidden =
    terms.disclosure !== "open" || !!secretModifiers?.length || terms.circumstances.some(({ secret }) => secret);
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

/** A task's price, with its sum struck if the Pool did not pay it in the end. */
function paymentSteps(task: EntryOf<"task">, wording: Wording): Step[] {
  const { price, cost, terms } = task;
  const steps = priceSteps(price, terms.stat, wording);
  const sum = steps.at(-1);
  return !sum || cost === price.total ? steps : [...steps.slice(0, -1), unpaid(sum, task, wording)];
}

/** What an ability took from a Pool other than the task's. */
function sideSteps(task: EntryOf<"task">, wording: Wording): Step[] {
  const { t } = wording;
  return [task.sideCost, task.secondSideCost].flatMap((side) => {
    if (!side?.price) return [];
    const points = t("cards.points", { points: side.price, stat: t(`words.stat.${side.stat}`) });
    const step: Step = { rule: "cost.pool", text: t("cards.step.side", { points }) };
    return [side.cost === side.price ? step : unpaid(step, task, wording)];
  });
}

function unpaid({ text: struck }: Step, { reopened, outcome }: EntryOf<"task">, { t }: Wording): Step {
  if (reopened) return { rule: "intrusion.routine", struck, text: t("cards.step.paidLater") };
  if (outcome === "impossible") return { rule: "task.impossible", struck, text: t("cards.step.unpaid") };
  return { rule: "roll.refund", struck, text: t("cards.step.refund"), tone: "accent" };
}

function returnedSteps({ effortReturned, terms, cause }: EntryOf<"task">, { t }: Wording): Step[] {
  const points = t("cards.points", { points: effortReturned, stat: t(`words.stat.${terms.stat}`) });
  const rule = cause === "intrusion" ? "intrusion.routine" : "task.declare";
  return when(effortReturned > 0, { rule, text: t("cards.step.effortReturned", { points }), tone: "accent" });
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

type Modifier = z.infer<typeof ModifierSchema>;

/** "Trepar, competente −1", "Poca luz +1", "Ataque en grupo +1 al dado". */
function modifierText(modifier: Modifier, wording: Wording): string {
  const { t, signed } = wording;
  const { rule, kind, amount } = modifier;
  const params = { label: labelOf(modifier, wording), amount: signed(amount) };
  // An ability that eases nothing has been used and paid for all the same.
  if (amount === 0) return t("cards.step.used", params);
  if (modifier.detail === "free-effort") return t("cards.step.freeEffort", params);
  if (rule === "roll.bonus-asset") return t("cards.step.converted", params);
  if (kind !== "skill") return t(`cards.influence.${kind === "effort" ? "step" : kind}`, params);
  const level = amount > 0 ? "inability" : amount === -1 ? "trained" : "specialized";
  return t("cards.step.skill", { ...params, level: t(`words.skill.${level}`) });
}

export function useModifierText(): (modifier: Modifier) => string {
  const wording = useWording();
  return (modifier) => modifierText(modifier, wording);
}

function labelOf({ rule, kind, amount, source = "", detail }: Modifier, { t }: Wording): string {
  // By its rule too, so that a situation may share its id with a condition or a weapon's weight.
  const situation = rule === "fight.situation" && SITUATIONS.find((each) => each === detail);
  if (situation) return capital(t(`words.situation.${situation}`));
  const held = CONDITION_KINDS.find((each) => each === detail);
  if (held) {
    const condition = t(`words.condition.${held}`);
    // Guarding apart, a condition hinders its holder; so one that eases the roll is the foe's.
    return amount < 0 && held !== "guard" ? t("cards.source.foe", { condition }) : capital(condition);
  }
  if (detail === "light" || detail === "unpracticed") return t(`cards.source.${detail}`);
  const terrain = TERRAINS.find((each) => rule === `terrain.${each}`);
  if (terrain) return t(`surroundings.terrain.${terrain}`);
  const pull = GRAVITIES.find((each) => rule === `gravity.${each}`);
  if (pull) {
    const gravity = t(`surroundings.gravity.${pull}`);
    return detail === "ground" ? t("surroundings.chip.moving", { gravity }) : gravity;
  }
  if (rule === "action.jump") return t("surroundings.chip.run");
  if (rule === "action.climb") return t("surroundings.underFire");
  if (rule === "action.sneak") return t("surroundings.chip.halfSpeed");
  if (kind === "effort") return t("words.effort");
  if (rule === "fight.companion") return t("chronicle.companion.level");
  if (rule === "fight.intercept") return t("cards.source.intercept");
  if (rule === "team.gang-up") return t("cards.source.gang-up");
  if (rule === "team.complement") return t("cards.source.complement");
  return rule === "team.help" ? t("cards.source.help", { name: source }) : source;
}

const MOVE_RULES = { move: "terrain.move", push: "gravity.push", resist: "gravity.high" } as const;

export function metresText(metres: number, { t, number }: Wording): string {
  return t("surroundings.metres", { metres: number(metres) });
}

export function actionName(kind: Action["kind"], t: TFunction): string {
  return t(`words.action.${kind}`);
}

/** "Trepar", "Saltar · 3 m · Sin carrerilla". */
export function actionSteps(action: Action | null, wording: Wording): Step[] {
  if (!action) return [];
  const { t } = wording;
  const { kind } = action;
  const parts = [
    actionName(kind, t),
    "metres" in action && metresText(action.metres, wording),
    action.kind === "jump" && t(`surroundings.jump.${action.style}`),
  ];
  const rule = kind === "move" || kind === "push" || kind === "resist" ? MOVE_RULES[kind] : (`action.${kind}` as const);
  return [{ rule, text: parts.filter(Boolean).join(" · ") }];
}

/** What gravity has done to a weapon. */
export function weightSteps(
  { lightened, reach }: Pick<Extract<Purpose, { kind: "attack" }>, "lightened" | "reach">,
  { t }: Wording,
): Step[] {
  const steps = when(lightened > 0, {
    rule: "gravity.low",
    text: t("surroundings.chip.lightened", { points: lightened }),
  });
  if (!reach) return steps;
  const words = {
    gravity: t(`surroundings.gravity.${reach.gravity}`),
    distance: t(`words.distance.${reach.distance}`),
  };
  return [...steps, { rule: `gravity.${reach.gravity}`, text: t("surroundings.chip.reach", words) }];
}
