import {
  type Assessment,
  assessTask,
  canAct,
  isImpaired,
  type Modifier,
  type RuleId,
  type Stat,
  skillModifier,
  type TaskInput,
} from "../rules/index.ts";
import { fold } from "./fold.ts";
import type { Settings } from "./game.ts";
import type { Refusal } from "./refusals.ts";
import type { Sheet } from "./sheet.ts";
import type { Circumstance, Commitment, Influence, LastingModifier, TermsView } from "./task.ts";

// The one way from a sheet and a commitment to the resolver's input. The browser's preview and the table both take it.

export interface Attempt {
  readonly sheet: Sheet;
  readonly settings: Settings;
  readonly terms: Pick<TermsView, "stat" | "difficulty" | "initialCost" | "circumstances">;
  /** The character's own, and those of the NPC that the task is against. */
  readonly lasting: readonly LastingModifier[];
  readonly commitment: Commitment;
  /** task.retry: Effort is required. */
  readonly retry: boolean;
}

export interface Plan {
  /** The resolver's input without the GM's secret modifiers, and at difficulty 0 if that is not known. */
  readonly task: TaskInput;
  /** Its price, steps and modifiers always hold; the rest only where the difficulty is known. */
  readonly assessment: Assessment;
  /** The part of `task.modifiers` that the player claimed, and the part that lasting modifiers gave. */
  readonly claims: readonly Modifier[];
  readonly standing: readonly Modifier[];
  /** cost.pool: the player must be warned first. */
  readonly emptiesPool: boolean;
}

const INFLUENCE_RULES: Readonly<Record<Influence["kind"], RuleId>> = {
  step: "task.circumstance",
  asset: "task.asset",
  bonus: "roll.bonus",
};

/** A refusal's `field` is relative to a command with a `commitment`. */
export function planAttempt({ sheet, settings, terms, lasting, commitment, retry }: Attempt): Plan | Refusal {
  if (!canAct(sheet.track)) return { code: "cannot-act", params: { name: sheet.name } };
  const claimed = claimsOf(sheet, terms.stat, commitment);
  if ("code" in claimed) return claimed;

  const standing = applicable(lasting, terms.stat).map(({ influence }) => influenceModifier(influence));
  const task: TaskInput = {
    ...poolInput(sheet, settings, terms.stat),
    difficulty: terms.difficulty ?? 0,
    modifiers: [...claimed.claims, ...standing, ...circumstanceModifiers(terms.circumstances, false)],
    effort: commitment.effort,
    initialCost: terms.initialCost,
    abilityCost: claimed.abilityCost,
    retry,
  };
  const assessment = assessTask(task);
  if (assessment.outcome === "refused") {
    const params = { limit: sheet.effort, left: sheet.pools[terms.stat] };
    return { code: assessment.code, field: "commitment.effort", params };
  }
  const cost = assessment.price.total;
  return { task, assessment, claims: claimed.claims, standing, emptiesPool: cost > 0 && cost === task.pool };
}

/** What a sheet gives to anything paid from one of its Pools. */
export function poolInput(sheet: Sheet, settings: Settings, stat: Stat): Omit<TaskInput, "difficulty"> {
  const speedCost = sheet.armor.reduce((sum, { worn, speedCost }) => sum + (worn ? speedCost : 0), 0);
  return {
    effortLimit: sheet.effort,
    pool: sheet.pools[stat],
    edge: sheet.edge[stat],
    armorCost: stat === "speed" ? speedCost : 0,
    impaired: isImpaired(sheet.track),
    houseRules: { edgeOnTotal: settings.edgeOnTotal, attackEffects: settings.attackEffects },
  };
}

/** What goes into `commitment.expected`. */
export function expectation({ assessment }: Plan, open: boolean): NonNullable<Commitment["expected"]> {
  return { cost: assessment.price.total, steps: assessment.steps, target: open ? assessment.target : null };
}

export function applicable<Held extends LastingModifier>(lasting: readonly Held[], stat: Stat): Held[] {
  return lasting.filter((modifier) => modifier.stat === null || modifier.stat === stat);
}

/** The secret ones, or the public ones. */
export function circumstanceModifiers(circumstances: readonly Circumstance[], secret: boolean): Modifier[] {
  return circumstances
    .filter((circumstance) => circumstance.secret === secret)
    .map(({ label, steps }) => influenceModifier({ kind: "step", label, amount: steps }));
}

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  return items.find((item) => fold(item.name) === fold(name));
}

function influenceModifier({ kind, label, amount }: Influence): Modifier {
  return { rule: INFLUENCE_RULES[kind], kind, amount, source: label };
}

function claimsOf(
  sheet: Sheet,
  stat: Stat,
  commitment: Commitment,
): { claims: Modifier[]; abilityCost: number } | Refusal {
  const missing = commitment.skills.find((name) => !findNamed(sheet.skills, name));
  if (missing !== undefined) return { code: "not-on-sheet", field: "commitment.skills", params: { name: missing } };
  const named = new Set(commitment.skills.map(fold));
  const claims = [
    ...sheet.skills.filter(({ name }) => named.has(fold(name))).map(({ level, name }) => skillModifier(level, name)),
    ...commitment.influences.map(influenceModifier),
  ];
  if (commitment.ability === null) return { claims, abilityCost: 0 };

  const ability = findNamed(sheet.abilities, commitment.ability);
  const about = { field: "commitment.ability", params: { name: commitment.ability } };
  if (!ability) return { code: "not-on-sheet", ...about };
  if (ability.cost > 0 && ability.pool !== stat) return { code: "ability-other-pool", ...about };
  claims.push(influenceModifier({ kind: "step", label: ability.name, amount: 0 - ability.eases }));
  return { claims, abilityCost: ability.cost };
}
