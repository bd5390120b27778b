import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import {
  type Assessment,
  assessTask,
  canAct,
  combinedSkill,
  type Effect,
  isImpaired,
  type Modifier,
  priceTask,
  SKILL_LEVELS,
  type Stat,
  surprised,
  type TaskInput,
} from "../../rules/index.ts";
import { whatBears } from "../effects/bearing.ts";
import { type Bearer, figured, speedCostOf } from "../effects/figures.ts";
import { hasCondition } from "../effects/running.ts";
import { circumstanceModifiers, fromAbility, fromInfluence, fromSkill } from "../effects/shorthand.ts";
import { fold } from "../text/fold.ts";
import type { Frame, Roller, Together } from "./roll.ts";
import { findNamed } from "./skills.ts";
import { type Teamwork, teamworkOf } from "./teamwork.ts";

export interface Plan extends Costed {
  /** Its price, steps and modifiers always hold; the rest only where the difficulty is known. */
  readonly assessment: Assessment;
  /** The part of `task.modifiers` that the player claimed, and the part that the rules and other effects gave. */
  readonly claims: readonly Modifier[];
  readonly standing: readonly Modifier[];
  readonly teamwork: Teamwork;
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
  if (frame.surprised && (commitment.effort > 0 || commitment.ability !== null))
    return { code: "surprised", field: "commitment.effort" };

  const claimed = claimsOf(sheet, commitment);
  if ("code" in claimed) return claimed;
  const skill = combinedSkill(claimed.skills.map(({ level }) => level));
  if (frame.leastSkill && SKILL_LEVELS.indexOf(skill) < SKILL_LEVELS.indexOf(frame.leastSkill))
    return { code: `needs-${frame.leastSkill}`, field: "commitment.skills" };
  const teamwork = teamworkOf(roller, frame, together, skill, commitment);
  if ("code" in teamwork) return teamwork;

  const unless = (modifiers: readonly Modifier[]): readonly Modifier[] =>
    frame.surprised ? surprised(modifiers) : modifiers;
  const slow = commitment.halfSpeed && frame.terms.action?.kind === "sneak";
  const claims = unless([...whatBears(claimed.effects, frame.occasion), ...(slow ? [HALF_SPEED] : [])]);
  const standing = [...unless(frame.own), ...frame.theirs, ...teamwork.modifiers];
  const { task, side } = withCosts(sheet, frame, claimed.ability, {
    ...poolInput(roller.character, roller.view.header.settings, stat),
    ...attackInput(frame, teamwork),
    ...(frame.opposed === null ? {} : { opposed: frame.opposed }),
    difficulty: frame.terms.difficulty ?? 0,
    modifiers: [...claims, ...standing, ...circumstanceModifiers(frame.terms, false)],
    effort: commitment.effort,
    retry: frame.retry,
  });

  const assessment = assessTask(task);
  if (assessment.outcome === "refused") {
    return {
      code: assessment.code,
      field: "commitment.effort",
      params: { limit: sheet.effort, left: sheet.pools[stat] },
    };
  }
  if (side && side.cost > sheet.pools[side.stat])
    return { code: "pool-too-low", field: "commitment.ability", params: { left: sheet.pools[side.stat] } };
  const costs = [{ stat, cost: assessment.price.total }, ...(side ? [side] : [])];
  const empties = costs
    .filter((each) => each.cost > 0 && each.cost === sheet.pools[each.stat])
    .map((each) => each.stat);
  return { task, assessment, claims, standing, teamwork, side, empties };
}

/** What goes into `commitment.expected`. */
export function expectation({ assessment, side }: Plan, { terms }: Frame): NonNullable<Commitment["expected"]> {
  const cost = assessment.price.total + (side?.cost ?? 0);
  return { cost, steps: assessment.steps, target: terms.difficulty === null ? null : assessment.target };
}

type Ability = Sheet["abilities"][number];

function claimsOf(
  sheet: Sheet,
  commitment: Commitment,
): { skills: Sheet["skills"]; ability: Ability | null; effects: Effect[] } | Refusal {
  const missing = commitment.skills.find((name) => !findNamed(sheet.skills, name));
  if (missing !== undefined) return { code: "not-on-sheet", field: "commitment.skills", params: { name: missing } };
  const ability = commitment.ability === null ? null : findNamed(sheet.abilities, commitment.ability);
  if (ability === undefined)
    return { code: "not-on-sheet", field: "commitment.ability", params: { name: commitment.ability ?? "" } };

  const named = new Set(commitment.skills.map(fold));
  const skills = sheet.skills.filter(({ name }) => named.has(fold(name)));
  const influences = commitment.influences.map((influence) => fromInfluence(influence));
  const effects = [...skills.map(fromSkill), ...influences, ...(ability ? [fromAbility(ability)] : [])];
  return { skills, ability, effects };
}

function attackInput({ attack }: Frame, { option }: Teamwork): Pick<TaskInput, "attack"> {
  if (!attack) return {};
  const { damage, area, minimum } = attack.weapon;
  return {
    attack: option === "covering-fire" ? { damage: 0 } : { damage, area, minimum, effort: attack.order.damageEffort },
  };
}

interface Costed {
  /** The resolver's input without the GM's secret modifiers, and at difficulty 0 if that is not known. */
  readonly task: TaskInput;
  /** What an ability used on the roll takes from another Pool. */
  readonly side: { readonly stat: Stat; readonly cost: number } | null;
}

/** What a sheet gives to anything paid from one of its Pools. */
export function poolInput(bearer: Bearer, settings: Settings, stat: Stat): Omit<TaskInput, "difficulty"> {
  const sheet = figured(bearer);
  return {
    effortLimit: sheet.effort,
    pool: sheet.pools[stat],
    edge: sheet.edge[stat],
    armorCost: stat === "speed" ? speedCostOf(bearer) : 0,
    impaired: isImpaired(sheet.track),
    houseRules: { edgeOnTotal: settings.edgeOnTotal, attackEffects: settings.attackEffects },
  };
}

/** cost.edge: Edge counts once an action, so with two Pools in play it goes to the one where it saves more. */
function withCosts(
  sheet: Sheet,
  { terms, attack }: Frame,
  ability: Sheet["abilities"][number] | null,
  input: TaskInput,
): Costed {
  const weaponCost = attack?.weapon.cost ?? 0;
  const shared = ability?.pool === terms.stat ? ability.cost : 0;
  // An attack has no initial cost, so with two abilities on one the weapon's takes that place.
  const task = { ...input, abilityCost: shared || weaponCost, initialCost: terms.initialCost + (shared && weaponCost) };
  if (!ability || ability.cost === 0 || ability.pool === terms.stat) return { task, side: null };

  const saving = Math.min(ability.cost, sheet.edge[ability.pool]);
  if (saving <= priceTask(task).edge) return { task, side: { stat: ability.pool, cost: ability.cost } };
  return { task: { ...task, edge: 0 }, side: { stat: ability.pool, cost: ability.cost - saving } };
}
