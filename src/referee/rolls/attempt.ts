import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import {
  type Assessment,
  assessTask,
  canAct,
  type Modifier,
  SKILL_LEVELS,
  type SkillLevel,
  type Stat,
  surprised,
  type TaskInput,
} from "../../rules/index.ts";
import { figured, speedCostOf } from "../effects/figures.ts";
import { hasCondition } from "../effects/running.ts";
import { circumstanceModifiers } from "../effects/shorthand.ts";
import { type Brought, broughtTo } from "./claims.ts";
import { type Cost, type Costed, poolInput, totalCost, withCosts } from "./costs.ts";
import type { Frame, Roller, Together } from "./roll.ts";
import { type Teamwork, teamworkOf } from "./teamwork.ts";
import { blowOf, meanAdded } from "./weapons.ts";

export interface Plan extends Costed {
  /** Its price, steps and modifiers always hold; the rest only where the difficulty is known. */
  readonly assessment: Assessment;
  /** The part of `task.modifiers` that the player claimed, and the part that the rules and other effects gave. */
  readonly claims: readonly Modifier[];
  readonly standing: readonly Modifier[];
  readonly teamwork: Teamwork;
  readonly brought: Brought;
  /** What its moves cost in XP. */
  readonly xp: number;
  /** cost.pool: the Pools that it would leave at 0, of which the player must be warned first. */
  readonly empties: readonly Stat[];
}

export const NO_COMMITMENT: Commitment = {
  skills: [],
  ability: null,
  influences: [],
  effort: 0,
  halfSpeed: false,
  useHelp: true,
  emptyPool: false,
  expected: null,
};

const HALF_SPEED: Modifier = { rule: "action.sneak", kind: "step", amount: -1, detail: "half-speed" };

/** From a framed roll and what the player commits to it, to the resolver's input. Refusals name a command's fields. */
export function planAttempt(
  roller: Roller,
  frame: Frame,
  commitment: Commitment,
  together: Together = null,
): Plan | Refusal {
  const { effects } = roller.character;
  const sheet = figured(roller.character);
  const { stat } = frame.terms;
  // damage.track: the debilitated still defend.
  const able = frame.kind === "defence" || frame.kind === "initiative" ? sheet.track !== "dead" : canAct(sheet.track);
  const reacting = frame.kind === "intercept" || frame.kind === "draw";
  if (!able || (reacting && hasCondition(effects, "stunned")))
    return { code: "cannot-act", params: { name: sheet.name } };
  const movesField = commitment.moves?.length ? "commitment.moves" : "commitment.ability";
  if (frame.surprised && (commitment.effort > 0 || commitment.ability !== null || commitment.moves?.length))
    return { code: "surprised", field: "commitment.effort" };

  const brought = broughtTo(roller, frame, commitment);
  if ("code" in brought) return brought;
  const counting = [...brought.claims, ...brought.running].filter(({ suppressedBy }) => !suppressedBy);
  const skill = skillOf(counting);
  if (frame.leastSkill && SKILL_LEVELS.indexOf(skill) < SKILL_LEVELS.indexOf(frame.leastSkill))
    return { code: `needs-${frame.leastSkill}`, field: "commitment.skills" };
  const teamwork = teamworkOf(roller, frame, together, skill, commitment);
  if ("code" in teamwork) return teamwork;
  // team.covering-fire hits nobody, so whatever was paid for a hit would be lost.
  const paysForHit = brought.joined.some(
    ({ used, hit, roll, source }) =>
      used && source !== frame.attack?.weapon.source && (hit.length > 0 || roll.some(({ kind }) => kind === "damage")),
  );
  if (teamwork.option === "covering-fire" && paysForHit) return { code: "harmless", field: movesField };

  const unless = (modifiers: readonly Modifier[]): readonly Modifier[] =>
    frame.surprised ? surprised(modifiers) : modifiers;
  const slow = commitment.halfSpeed && frame.terms.action?.kind === "sneak";
  const claims = unless([...brought.claims, ...(slow ? [HALF_SPEED] : [])]);
  const standing = [
    ...unless([...frame.own, ...brought.running]),
    ...frame.theirs,
    ...brought.theirs,
    ...teamwork.modifiers,
  ];
  const prices = brought.joined.flatMap(({ used, source }) => (used && source.cost) || []);
  const costs: Cost[] = [
    { stat, cost: frame.attack?.weapon.cost ?? 0 },
    ...prices.map((price) => ({ stat: price.stat, cost: price.points })),
  ];
  const { edge } = sheet;
  const input: TaskInput = {
    armorCost: stat === "speed" ? speedCostOf(roller.character) : 0,
    initialCost: frame.terms.initialCost,
    difficulty: frame.terms.difficulty ?? 0,
    modifiers: [...claims, ...standing, ...circumstanceModifiers(frame.terms, false)],
    effort: commitment.effort,
    // task.retry asks for a level of Effort, and a free one will do.
    retry: frame.retry && !counting.some(({ detail }) => detail === "free-effort"),
    abilityCost: 0,
    ...poolInput(sheet, roller.view.header.settings, stat),
    ...attackInput(frame, teamwork, brought),
    ...(frame.opposed === null ? {} : { opposed: frame.opposed }),
  };
  const { task, sides } = withCosts(input, stat, { ...edge, [stat]: Math.max(0, edge[stat] + brought.edge) }, costs);

  const assessment = assessTask(task);
  if (assessment.outcome === "refused") {
    return {
      code: assessment.code,
      field: "commitment.effort",
      params: { limit: sheet.effort, left: sheet.pools[stat] },
    };
  }
  const short = sides.find((side) => side.cost > sheet.pools[side.stat]);
  if (short) return { code: "pool-too-low", field: movesField, params: { left: sheet.pools[short.stat] } };
  const xp = prices.reduce((sum, price) => sum + price.xp, 0);
  if (xp > 0 && xp > sheet.xp) return { code: "needs-xp", field: movesField, params: { xp, left: sheet.xp } };
  const empties = [{ stat, cost: assessment.price.total }, ...sides]
    .filter((each) => each.cost > 0 && each.cost === sheet.pools[each.stat])
    .map((each) => each.stat);
  return { task, assessment, claims, standing, teamwork, brought, sides, xp, empties };
}

/** What goes into `commitment.expected`. */
export function expectation({ assessment, sides }: Plan, { terms }: Frame): NonNullable<Commitment["expected"]> {
  const cost = totalCost(assessment.price.total, sides);
  return { cost, steps: assessment.steps, target: terms.difficulty === null ? null : assessment.target };
}

/** task.skill: what the skills on a roll come to together. */
function skillOf(modifiers: readonly Modifier[]): SkillLevel {
  const steps = modifiers.reduce((sum, { kind, amount }) => sum + (kind === "skill" ? amount : 0), 0);
  return SKILL_LEVELS[Math.max(0, 1 - steps)] ?? "specialized";
}

/** Dice in its damage count as their mean, until the table draws them. */
function attackInput({ attack }: Frame, { option }: Teamwork, brought: Brought): Pick<TaskInput, "attack"> {
  if (!attack) return {};
  if (option === "covering-fire") return { attack: { damage: 0 } };
  const { area, minimum } = attack.weapon;
  return {
    attack: { ...blowOf(attack.weapon, meanAdded(brought.damage)), area, minimum, effort: attack.order.damageEffort },
  };
}
