import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import {
  formatDice,
  moveTrack,
  parseDice,
  perStat,
  RECOVERY_DIE,
  STATS,
  TRACK,
  type TrackState,
  trackSteps,
} from "../../../rules/index.ts";
import { invalid } from "../draft/draft.ts";
import { type Fields, leadingNumber } from "./fields.ts";

type Vitals = Pick<Sheet, "pools" | "maxPools" | "edge" | "track" | "recoveries">;

const RECOVERIES = ["oneAction", "tenMinutes", "oneHour", "tenHours"];

/** Without its Pools there is no character to speak of. */
export function vitalsOf(actor: Fields, tier: number): Vitals | Refusal {
  const lacking = STATS.find((stat) => !leadingNumber(actor.line(`pools.${stat}.max`)));
  if (lacking) return invalid(`pools.${lacking}.max`);
  const maxPools = perStat((stat) => actor.number(`maxPools.${stat}`, 1, `pools.${stat}.max`));
  const pools = perStat((stat) => actor.needed(`pools.${stat}`, maxPools[stat], `pools.${stat}.value`));
  const edge = perStat((stat) => actor.number(`edge.${stat}`, 0, `pools.${stat}.edge`, `pools.${stat}Edge`));

  if (actor.flag("settings.general.additionalPool.active", "additionalPool.active")) {
    const label = actor.line("settings.general.additionalPool.label", "additionalPool.additionalPoolName");
    const from = `${label} ${actor.line("pools.additional.value")}/${actor.line("pools.additional.max")}`.trim();
    actor.say("value-left-out", "extraPool", { from });
  }
  const track = trackOf(actor, moveTrack("hale", trackSteps(maxPools, pools)));
  return { pools, maxPools, edge, track, recoveries: recoveriesOf(actor, tier) };
}

/** damage.track */
function trackOf(actor: Fields, byPools: TrackState): TrackState {
  const waived = (key: string): boolean => actor.flag(`combat.damageTrack.${key}`, `damage.${key}`) === false;
  if (waived("applyImpaired") || waived("applyDebilitated")) actor.say("left-out", "trackPenalties");

  const paths = ["combat.damageTrack.state", "damage.damageTrack"];
  const word = actor.word(...paths);
  const state = TRACK.find((known) => known === word);
  if (state) return state;
  // Hurt is an optional step short of impaired.
  actor.say(word === "hurt" ? "hurt" : "track-assumed", "track");
  return word === "hurt" ? "hale" : byPools;
}

/** damage.recovery: Foundry ticks each roll apart; here they come in order, and the last restarts the cycle. */
function recoveriesOf(actor: Fields, tier: number): number {
  const roll = actor.line("combat.recoveries.roll", "recoveries.recoveryRoll");
  const dice = parseDice(roll);
  const usual = formatDice({ count: 1, sides: RECOVERY_DIE, plus: tier });
  if (roll !== "" && (!dice || formatDice(dice) !== usual))
    actor.say("read-as", "recoveryRoll", { from: roll, to: usual });

  const counts = ["numberOneActionRecoveries", "numberTenMinuteRecoveries"].map((key) =>
    actor.line(`settings.combat.${key}`, `settings.additionalRecoveries.${key}`),
  );
  if (counts.some((count) => !/^1?$/.test(count))) actor.say("left-out", "recoveryCount");

  const used = RECOVERIES.map((key) => actor.flag(`combat.recoveries.${key}`, `recoveries.${key}`) === true);
  const to = used.filter(Boolean).length % RECOVERIES.length;
  if (used.some((ticked, index) => ticked !== index < to)) actor.say("recoveries", "recoveries", { to });
  return to;
}
