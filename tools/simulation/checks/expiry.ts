import { RECOVERY_MINUTES } from "../../../src/rules/index.ts";
import type { GameState } from "../../../src/table/index.ts";
import { deltasOf } from "../../../src/table/ledger/steps.ts";
import type { Step } from "../model/table.ts";

// effect.duration, with none of the engine's counting. No effect has more time left than it was written with, and whatever
// passes takes at least as much off, so none outlives its duration.

type Held = GameState["characters"][string]["effects"][number];

const ROUNDS_IN: Readonly<Record<string, number>> = { rounds: 1, minutes: 10, hours: 600, days: 16_800 };
const [MINUTE, TEN_HOURS] = [10, 6_000];

export function checkExpiry(step: Step): void {
  const earlier = new Map(running(step.before).map(({ holderId, held }) => [`${holderId} ${held.id}`, held]));
  const unmade = unmadeBy(step);
  for (const { holderId, held } of running(step.result.state)) {
    const was = earlier.get(`${holderId} ${held.id}`);
    const outlived =
      pastItsSpan(held) ?? (unmade.has(held.id) ? "its voided card" : was && passed(step, holderId, was, held));
    if (outlived) throw new Error(`An effect on ${holderId} outlives ${outlived}: ${JSON.stringify(held)}`);
  }
}

function running({ logId, effects = [], characters, npcs }: GameState): { holderId: string; held: Held }[] {
  return [{ id: logId, effects }, ...Object.values(characters), ...Object.values(npcs)].flatMap(({ id, effects }) =>
    effects.map((held) => ({ holderId: id, held })),
  );
}

function pastItsSpan({ effect, lasts: { until, turns, actions } }: Held): string | null {
  const [, amount, unit] = /^For (\d+) (\w+)$/.exec(effect.label ?? "") ?? [];
  if (!unit || unit === "ended") return null;
  const rounds = ROUNDS_IN[unit];
  // damage.condition: a stun for the next roll costs an action, as one of a round does.
  const stun = effect.kind === "condition" && effect.name === "stunned" && unit === "roll";
  const within =
    rounds || stun ? turns !== null && Math.max(turns, actions ?? 0) <= (rounds ?? 1) * Number(amount) : until === unit;
  return within ? null : "what it was written with";
}

/** The ids of the effects that were started by the cards which a step has voided. */
function unmadeBy({ result }: Step): Set<string> {
  const deltas = result.changed.filter((card) => card.kind !== "post" && card.voided).flatMap(deltasOf);
  return new Set(deltas.flatMap((delta) => (delta.kind === "effect" && delta.did === "start" ? delta.held.id : [])));
}

/** What happened in a step that should have left less of an effect than there is. */
function passed({ cause, before, result }: Step, holderId: string, was: Held, now: Held): string | null {
  if (result.added.some(({ kind }) => kind === "correction")) return null;
  const { until, turns, actions } = was.lasts;
  const runsOut = (rounds: number): boolean => turns !== null && turns <= rounds;
  const lost = (rounds: number): boolean => turns === null || (now.lasts.turns ?? Infinity) <= turns - rounds;

  const clock = MINUTE * (result.state.clock - before.clock);
  if (clock > 0 && (runsOut(clock) || !lost(clock))) return "the clock";

  for (const card of result.added) {
    if (card.kind !== "recovery" || card.characterId !== holderId) continue;
    const rest = MINUTE * (RECOVERY_MINUTES[card.step] ?? 0);
    if (rest > 0 && (runsOut(rest) || (until === "rest" && rest >= TEN_HOURS))) return "a rest";
  }

  const fight = Object.values(before.fights).find(({ combatants }) => combatants[holderId]);
  if (fight?.combatants[holderId]?.status !== "fighting") return null;
  const later = result.state.fights[fight.id];
  if (!later) return runsOut(MINUTE) || until === "fight-end" ? "its fight" : null;
  if (cause !== "npc-turn" || later.round === fight.round || before.characters[holderId]?.sheet.track === "dead")
    return null;
  // With no turn left, only an action that it has still to cover keeps it.
  return (turns === 0 ? actions : lost(1)) ? null : "a round";
}
