import { LIMITS } from "../../../contract/common/limits.ts";
import { type Effect, formatDice, parseDice, RECOVERY_DIE } from "../../../rules/index.ts";
import type { Fields } from "./fields.ts";

const RECOVERIES = ["oneAction", "tenMinutes", "oneHour", "tenHours"];

/** damage.recovery: Foundry ticks each roll apart; here they come in order, and the last restarts the cycle. */
export function recoveriesUsed(actor: Fields): number {
  const used = RECOVERIES.map((key) => actor.flag(`combat.recoveries.${key}`, `recoveries.${key}`) === true);
  const to = used.filter(Boolean).length % RECOVERIES.length;
  if (used.some((ticked, index) => ticked !== index < to)) actor.say("recoveries", "recoveries", { to });
  return to;
}

/** The points that its recovery roll has above the tier, and its further rolls a day. */
export function recoveryEffects(actor: Fields, tier: number): Effect[] {
  const roll = actor.line("combat.recoveries.roll", "recoveries.recoveryRoll");
  const dice = parseDice(roll);
  // One below the tier was not kept up: Foundry starts it at 1d6+1, and it is raised by hand.
  const bonus = dice?.count === 1 && dice.sides === RECOVERY_DIE ? dice.plus - tier : -1;
  const kept = bonus >= 0 && bonus <= LIMITS.pool;
  if (roll !== "" && !kept)
    actor.say("read-as", "recoveryRoll", { from: roll, to: formatDice({ count: 1, sides: RECOVERY_DIE, plus: tier }) });

  const counts = ["numberOneActionRecoveries", "numberTenMinuteRecoveries"].map(
    (key) => actor.line(`settings.combat.${key}`, `settings.additionalRecoveries.${key}`) || "1",
  );
  const more = counts.filter((count) => /^[1-9]$/.test(count)).map((count) => Number(count) - 1);
  if (more.length < counts.length) actor.say("left-out", "recoveryCount");
  const rolls = more.reduce((sum, count) => sum + count, 0);
  return [
    ...(kept && bonus > 0 ? [{ kind: "recovery", amount: bonus } as const] : []),
    ...(rolls > 0 ? [{ kind: "recovery", amount: rolls, rolls: true } as const] : []),
  ];
}
