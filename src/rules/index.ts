export {
  DIFFICULTY_GUIDES,
  fallDamage,
  JUMP_STYLES,
  type JumpStyle,
  jump,
  STANDARD_ACTIONS,
  type StandardAction,
} from "./actions.ts";
export {
  ADVANCE,
  ADVANCE_STEPS,
  type AdvanceStep,
  afterStep,
  MAX_TIER,
  NO_ADVANCES,
  type Progress,
  stepsBought,
  stepsOpen,
} from "./advancement.ts";
export {
  type Amount,
  amountOf,
  type Formula,
  formatAmount,
  meanOf,
  parseAmount,
  type Scale,
  scaleAmount,
} from "./amount.ts";
export { type AreaFoe, type AreaResolution, resolveArea } from "./area.ts";
export { type Assessment, assessTask, priceTask, type TaskRefusal, type TaskRefusalCode } from "./assess.ts";
export {
  DAYS_PER_YEAR,
  dateOf,
  dayOf,
  type GameDate,
  HOURS_PER_DAY,
  MINUTES_PER_DAY,
  MINUTES_PER_HOUR,
  momentOf,
} from "./calendar.ts";
export { companionModifiers, companionTask } from "./companion.ts";
export { type Bearing, CONDITION_KINDS, type ConditionKind, conditionModifiers, conditionRule } from "./condition.ts";
export { contestTotal } from "./contest.ts";
export type { Price } from "./cost.ts";
export {
  CRAFT_FIELDS,
  type CraftField,
  type CraftInput,
  type CraftTerms,
  craftTerms,
  MAX_ITEM_LEVEL,
  WORKS,
  type Work,
} from "./craft.ts";
export {
  CREATION_POINTS,
  type CreationChoices,
  DEFAULT_TYPES,
  type StartingStats,
  startingStats,
  type TypeStats,
} from "./creation.ts";
export {
  DAMAGE_KINDS,
  type DamageKind,
  EXTRA_DAMAGE,
  effortDamage,
  takeDamage,
  throughArmor,
  type Vitals,
  wornArmor,
} from "./damage.ts";
export { asDefence, INTERCEPT, surprised } from "./defence.ts";
export { cypherLoad, type Depletion, depletes } from "./devices.ts";
export { D20, extraDamage, type SpecialEffect } from "./die.ts";
export {
  awaitsChoice,
  type Choice,
  type ConditionEffect,
  type CountsFor,
  EFFECT_KINDS,
  type Effect,
  type EffectOf,
  type PlainEffect,
  RECIPIENTS,
  type Recipient,
  ROLL_KINDS,
  type RollKind,
  recipientOf,
  SPANS,
  type Span,
  TIME_UNITS,
  TRIGGERS,
  type Trigger,
  triggerOf,
  withChoice,
} from "./effect.ts";
export { damageUnder, GRAVITIES, type Gravity, push, rangeUnder } from "./gravity.ts";
export { RULE_IDS, type RuleId } from "./ids.ts";
export { INTRUSION_XP, intrudedTask, REFUSAL_XP } from "./intrusion.ts";
export { type AppliedModifier, MODIFIER_KINDS, type Modifier, type ModifierKind, skillModifier } from "./modifiers.ts";
export { DICE_LIMITS, type DiceExpression, formatDice, parseDice } from "./notation.ts";
export { armorAgainst, clash, HARDNESS_ARMOR, npcDefaults } from "./npc.ts";
export { type Odds, taskOdds } from "./odds.ts";
export { OUTCOMES, type Outcome, succeeded } from "./outcome.ts";
export { DISTANCES, type Distance, moved, RANGE_METRES, RANGES, type Range, reaches } from "./range.ts";
export { canTradeRecovery, evenSplit, RECOVERY_DIE, RECOVERY_MINUTES, recoveryPoints, restore } from "./recovery.ts";
export { invitesReroll, REROLL_XP, standingDie } from "./reroll.ts";
export { SITUATIONS, type Situation, situationModifiers } from "./situation.ts";
export {
  MAX_EFFORT,
  type PerStat,
  perStat,
  SKILL_LEVELS,
  type SkillLevel,
  STATS,
  type Stat,
  totalOf,
} from "./stats.ts";
export { type Exertion, moveFactor, type Surroundings, surroundingModifiers } from "./surroundings.ts";
export {
  type Resolution,
  resolveTask,
  type TaskResult,
} from "./task.ts";
export type { AttackInput, HouseRules, TaskInput } from "./task-input.ts";
export { COMPLEMENT, combinedSkill, GANG_SIZE, GANG_UP, type Helper, helpModifiers, isSkilled } from "./teamwork.ts";
export { MOVE, TERRAINS, type Terrain, terrainFactor } from "./terrain.ts";
export { canAct, isImpaired, moveTrack, TRACK, type TrackState, trackAfter, trackSteps } from "./track.ts";
export { legMinutes, type Pace, travelMinutes, travelPace, type Way } from "./travel.ts";
export { WEAPON_DAMAGE, WEIGHTS, type Weight, weaponModifiers } from "./weapon.ts";
