import { deepStrictEqual } from "node:assert";
import { canVoid } from "../../../src/referee/options/entries.ts";
import { same } from "../../../src/referee/text/same.ts";
import {
  canTradeRecovery,
  type DamageKind,
  evenSplit,
  moveTrack,
  type PerStat,
  restore,
  STATS,
  succeeded,
  takeDamage,
  type Vitals,
} from "../../../src/rules/index.ts";
import type { Card, GameState } from "../../../src/table/index.ts";
import type { Delta } from "../../../src/table/model/deltas.ts";
import type { Chance } from "../model/chance.ts";
import { gmOf, type Move, type Step, type Table } from "../model/table.ts";
import { WORDS } from "../moves/samples.ts";
import { checkExpiry } from "./expiry.ts";
import { besidesDamage } from "./hits.ts";
import { realMaxPools } from "./maxima.ts";
import { checkRanges } from "./state.ts";

// Checks the ledger against a plain replay: a list of every cost, blow and heal in the order that they happened, read from
// the cards and played forward from a known state. Whatever the GM corrects, both must give the same Pools and health.

interface Happening {
  readonly cardId: string;
  readonly part: "cost" | "outcome";
  /** A recovery whose split its player chose. */
  readonly chosen: boolean;
}

export interface Replay {
  /** Each holder as it was before anything on the list. */
  readonly start: Pick<GameState, "characters" | "npcs">;
  readonly cardIds: readonly string[];
  readonly items: readonly Happening[];
}

export function startReplay(start: GameState): Replay {
  return { start, cardIds: [], items: [] };
}

/** Adds a step to the replay and compares it with the game. After a step that it cannot follow, it starts afresh. */
export function checkReplay(replay: Replay, step: Step, table: Table): Replay {
  const { state, events, added } = step.result;
  const written = events.flatMap((event) =>
    event.type === "card-written" && event.card.kind !== "post" ? [event.card] : [],
  );
  const cardIds = [...replay.cardIds, ...added.map(({ id }) => id)];
  const followed = (card: Card): boolean =>
    cardIds.includes(card.id) ? isReplayable(card, written) : card.kind === "round" || card.kind === "offer";
  if (movesMaxima(step)) return startReplay(state);
  const correction = written.find((card) => card.kind === "correction");
  if (step.cause === "edit-npc" || !written.every(followed) || (correction && !cardIds.includes(correction.target.id)))
    return startReplay(state);

  const fresh = written
    .flatMap((card) =>
      happeningsOf(card).map((part) => ({ cardId: card.id, part, chosen: step.cause === "spend-recovery" })),
    )
    .filter(({ cardId, part }) => !replay.items.some((item) => item.cardId === cardId && item.part === part));
  const { characters, npcs } = replay.start;
  // Until a sheet is approved, it changes without a card.
  const approved = Object.entries(characters).filter(([, { status }]) => status === "approved");
  const start = {
    characters: { ...step.before.characters, ...Object.fromEntries(approved) },
    npcs: { ...step.before.npcs, ...npcsCreatedIn(step), ...npcs },
  };
  const next = { start, cardIds, items: [...replay.items, ...fresh] };
  const played = play(next, table);
  for (const { id, sheet, status } of Object.values(state.characters)) {
    const afterReplay = played.vitals.get(id);
    if (afterReplay && start.characters[id]?.status === "approved" && status === "approved")
      deepStrictEqual({ id, afterReplay: { pools: sheet.pools, track: sheet.track } }, { id, afterReplay });
  }
  for (const { id, health } of Object.values(state.npcs))
    deepStrictEqual({ id, afterReplay: health }, { id, afterReplay: played.health.get(id) });
  return next;
}

/** Tries some corrections in a row, of any actions in the replay, on a copy of the game. Answers with how many it made. */
export function checkCorrections(soFar: Replay, table: Table, chance: Chance): number {
  const trial = table.fork();
  let replay = soFar;
  let made = 0;
  for (let tries = chance.between(1, 3); tries > 0; tries -= 1) {
    const cards = replay.cardIds.flatMap((id) => trial.entry(id) ?? []).filter(canVoid);
    if (cards.length === 0) break;
    const { id: entryId, kind } = chance.pick(cards);
    const move: Move =
      (kind === "task" || kind === "companion") && chance.maybe(0.7)
        ? {
            name: "rerate-task",
            input: { entryId, difficulty: chance.between(0, 8), circumstances: [], reason: WORDS },
          }
        : { name: "void-action", input: { entryId, reason: WORDS } };
    const step = trial.send(gmOf(trial.state), move);
    if ("code" in step) continue;
    checkRanges(trial.state);
    checkExpiry(step);
    replay = checkReplay(replay, step, trial);
    if (replay.cardIds.length > 0) made += 1;
  }
  return made;
}

/** The replay holds one maximum for each Pool. */
function movesMaxima({ before, result: { state, added } }: Step): boolean {
  return (
    added.some((card) => card.kind === "effects" && card.event === "lowered") ||
    Object.values(state.characters).some((now) => {
      const was = before.characters[now.id];
      return was && was !== now && !same(realMaxPools(was), realMaxPools(now));
    })
  );
}

function npcsCreatedIn({ result }: Step): GameState["npcs"] {
  return Object.fromEntries(
    result.events.flatMap((event) => (event.type === "npc-created" ? [[event.npc.id, event.npc]] : [])),
  );
}

/** The replay cannot follow an edit, an advance, a task reopened or refunded by a reroll, or a fatal cost that was waived. */
function isReplayable(card: Card, written: readonly Card[]): boolean {
  if (card.kind !== "task") return card.kind !== "edit" && card.kind !== "advance";
  const waived = written.some(
    (other) => other.kind === "hit" && other.cause === "hazard" && card.spawned.includes(other.id),
  );
  return !waived && !card.reopened && card.cause !== "intrusion" && !card.dice.slice(1).includes(20);
}

function happeningsOf(card: Card): Happening["part"][] {
  switch (card.kind) {
    case "task":
      return card.verdict === null ? ["cost"] : ["cost", "outcome"];
    case "ability":
      return ["cost", "outcome"];
    case "hit":
      return card.status === "withheld" ? [] : ["outcome"];
    case "companion":
      return card.blow ? ["outcome"] : [];
    case "recovery":
      return card.split === null ? [] : ["outcome"];
    default:
      return card.kind === "use" || card.kind === "deed" || card.kind === "effects" ? ["outcome"] : [];
  }
}

class Holders {
  readonly vitals = new Map<string, Vitals>();
  readonly health = new Map<string, number>();
  readonly #start: Replay["start"];
  /** How many Pools each card's cost left at 0. */
  readonly #emptied = new Map<string, number>();

  constructor(start: Replay["start"]) {
    this.#start = start;
    for (const { id, sheet } of Object.values(start.characters))
      this.vitals.set(id, { pools: sheet.pools, track: sheet.track });
    for (const { id, health } of Object.values(start.npcs)) this.health.set(id, health);
  }

  change(id: string, change: (vitals: Vitals, max: PerStat) => Vitals): void {
    const [vitals, character] = [this.vitals.get(id), this.#start.characters[id]];
    if (vitals && character) this.vitals.set(id, change(vitals, realMaxPools(character)));
  }

  pay(cardId: string, id: string, costs: Partial<PerStat>): void {
    this.change(id, ({ pools, track }) => {
      const left = { ...pools };
      for (const stat of STATS) left[stat] = Math.max(0, pools[stat] - (costs[stat] ?? 0));
      this.#emptied.set(cardId, STATS.filter((stat) => pools[stat] > 0 && left[stat] === 0).length);
      return { pools: left, track };
    });
  }

  tire(cardId: string, id: string): void {
    this.change(id, ({ pools, track }) => ({ pools, track: moveTrack(track, this.#emptied.get(cardId) ?? 0) }));
  }

  shiftHealth(npcId: string, by: number): void {
    const max = this.#start.npcs[npcId]?.maxHealth ?? 0;
    this.health.set(npcId, Math.min(max, Math.max(0, (this.health.get(npcId) ?? 0) + by)));
  }

  /** With `spare`, it leaves debilitated one whom it would kill. */
  strike(id: string, points: number, kind: DamageKind, steps: number, spare = false): void {
    this.change(id, (vitals) => {
      const hurt = takeDamage(vitals, points, kind, steps);
      return spare && hurt.track === "dead" && vitals.track !== "dead" ? { ...hurt, track: "debilitated" } : hurt;
    });
  }
}

function play({ start, items }: Replay, table: Table): Holders {
  const holders = new Holders(start);
  for (const item of items) {
    const card = table.entry(item.cardId);
    if (!card || card.kind === "post" || card.voided) continue;
    if (item.part === "outcome") land(holders, card, item.chosen);
    else if (card.kind === "ability") holders.pay(card.id, card.characterId, { [card.stat]: card.price.total });
    else if (card.kind === "task")
      holders.pay(
        card.id,
        card.characterId,
        Object.fromEntries(STATS.map((stat) => [stat, card.charges[stat]?.paid ?? 0])),
      );
    // What its moves do falls whatever the die, as soon as they are paid for.
    if (item.part === "cost" && card.kind === "task") for (const delta of card.applied) fall(holders, delta);
  }
  return holders;
}

function land(holders: Holders, card: Card, chosen: boolean): void {
  if (card.kind === "task" || card.kind === "ability") holders.tire(card.id, card.characterId);
  if (card.kind === "task") follow(holders, card);
  if (card.kind === "hit") {
    const { characterId, wound, blow, status } = card;
    holders.strike(characterId, wound.dealt, wound.kind, blow.harm.trackSteps, status === "spared");
  }
  if (card.kind === "companion" && card.blow) holders.shiftHealth(card.blow.targetId, 0 - (card.wound?.dealt ?? 0));
  for (const delta of besidesDamage(card)) fall(holders, delta);
  if (card.kind === "recovery")
    holders.change(card.characterId, (vitals, max) => {
      if (card.die === null)
        return canTradeRecovery(vitals) ? { ...vitals, track: moveTrack(vitals.track, -1) } : vitals;
      return restore(vitals, max, chosen && card.split ? card.split : evenSplit(vitals.pools, max, card.points));
    });
  // These cards show only what came of it, so what they set out to do is known from nowhere but the ledger.
  if (card.kind === "ability" || card.kind === "use" || card.kind === "deed" || card.kind === "effects")
    for (const delta of card.applied) fall(holders, delta);
}

function fall(holders: Holders, delta: Delta): void {
  if (delta.kind === "health") holders.shiftHealth(delta.npcId, delta.aimed.by);
  if (delta.kind !== "vitals") return;
  const { characterId: id, aimed } = delta;
  if (aimed.kind === "blow") holders.strike(id, aimed.points, aimed.against, aimed.steps, aimed.spare);
  if (aimed.kind === "heal") holders.change(id, (vitals, max) => restore(vitals, max, aimed.split));
  if (aimed.kind === "rest")
    holders.change(id, (vitals, max) => restore(vitals, max, evenSplit(vitals.pools, max, aimed.points)));
}

function follow(
  holders: Holders,
  { purpose, characterId, result, hits, terms, input }: Extract<Card, { kind: "task" }>,
): void {
  const success = succeeded(result.outcome);
  if (purpose.kind === "defence" && purpose.wound) {
    const { dealt, kind } = purpose.wound;
    holders.strike(characterId, dealt, kind, success ? 0 : purpose.strike.harm.trackSteps);
  }
  if (purpose.kind === "first-aid" && success && !terms.sealed)
    holders.change(purpose.patient.id, (vitals, max) => restore(vitals, max, { [purpose.stat]: purpose.points }));
  if (purpose.kind !== "attack" || purpose.team === "covering-fire" || purpose.damage === 0) return;
  for (const [index, { npc, armor }] of purpose.targets.entries()) {
    const { damage = 0, outcome = "failure" } = hits[index] ?? {};
    const pierced = succeeded(outcome) ? Math.min(damage, input.attack?.piercing ?? 0) : 0;
    holders.shiftHealth(npc.id, 0 - Math.max(pierced, damage - armor));
  }
}
