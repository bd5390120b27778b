import { LIMITS } from "../../contract/common/limits.ts";
import { boosted } from "../../referee/effects/figures.ts";
import { canAct, perStat, type Stat, TRACK, type Vitals } from "../../rules/index.ts";
import { find } from "../model/by-id.ts";
import type { Entry } from "../model/cards.ts";
import type { HealthStep, Step, VitalsChange, VitalsStep } from "../model/deltas.ts";
import type { Character, Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { recorded as withBoosts } from "./apply.ts";
import { correctedBoosts } from "./maxima.ts";
import { sightAgain } from "./sightings.ts";
import { adjusted, afterStep, moved, stepsOf } from "./steps.ts";

/** A step that has been played again: as it was recorded, as it is to be, and how it leaves its holder. */
export type Replayed = { readonly cardId: string } & (
  | { readonly was: VitalsStep; readonly now: VitalsStep; readonly left: Vitals }
  | { readonly was: HealthStep; readonly now: HealthStep; readonly left: number; readonly stood: boolean }
);

interface Line<Kind extends Step = Step> {
  readonly cardId: string;
  readonly step: Kind;
  readonly status: "cancelled" | "unplayed" | "played";
}

/** Steps of one card that share a number were taken in this order. */
const WITHIN_A_CARD: readonly VitalsChange["kind"][] = ["cost", "strain"];

/**
 * For each holder whose past this transaction has changed: takes back every step from the first change on, and plays those that
 * stand again, in order. It sets the holders, and leaves the cards to the caller.
 */
export function replay(tx: Transaction): Replayed[] {
  if (tx.cancelled.length === 0 && tx.unplayed.size === 0) return [];
  const byHolder = new Map<string, Line[]>();
  for (const line of linesOf(tx)) {
    const holderId = line.step.kind === "health" ? line.step.npcId : line.step.characterId;
    if (line.status !== "played" && !byHolder.has(holderId)) byHolder.set(holderId, []);
    byHolder.get(holderId)?.push(line);
  }
  tx.cancelled.length = 0;
  tx.unplayed.clear();
  return [...byHolder].flatMap(([id, lines]) => {
    tx.replayed.add(id);
    const [character, npc] = [find(tx.state.characters, id), find(tx.state.npcs, id)];
    if (character) return replayCharacter(tx, character, lines as Line<VitalsStep>[]);
    return npc ? replayNpc(tx, npc, lines as Line<HealthStep>[]) : [];
  });
}

function linesOf(tx: Transaction): Line[] {
  const cards = tx.cards();
  const places = new Map(cards.map(({ id }, index) => [id, index]));
  const lines: Line[] = [
    ...tx.cancelled.map((line): Line => ({ ...line, status: "cancelled" })),
    ...cards.flatMap((card) =>
      (card.voided ? [] : stepsOf(card)).map(
        (step): Line => ({ cardId: card.id, step, status: tx.unplayed.has(step) ? "unplayed" : "played" }),
      ),
    ),
  ];
  const place = ({ cardId }: Line): number => places.get(cardId) ?? places.size;
  const phase = ({ step }: Line): number => {
    const index = step.kind === "vitals" ? WITHIN_A_CARD.indexOf(step.aimed.kind) : -1;
    return index < 0 ? WITHIN_A_CARD.length : index;
  };
  return lines.sort((a, b) => a.step.step - b.step.step || place(a) - place(b) || phase(a) - phase(b));
}

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

function replayNpc(tx: Transaction, npc: Npc, lines: readonly Line<HealthStep>[]): Replayed[] {
  let max = npc.maxHealth - sum(lines, ({ step }) => step.aimed.raises);
  let recorded = npc.health - sum(lines, ({ step }) => step.did);
  let health = adjusted(recorded, max, { by: 0, to: null });
  const seen: { sceneId: string; health: number }[] = [];
  const replayed = lines.flatMap(({ cardId, step, status }): Replayed[] => {
    const before = health;
    recorded += step.did;
    max += step.aimed.raises;
    if (status !== "cancelled") health = adjusted(health, max, step.aimed);
    seen.push({ sceneId: step.sceneId, health });
    if (status === "cancelled") return [];
    const now = { ...step, did: health - before };
    return [{ cardId, was: step, now, left: health, stood: status === "played" && recorded > 0 }];
  });
  if (health !== npc.health) tx.emit({ type: "npc-changed", id: npc.id, changes: { health } });
  sightAgain(tx, npc.id, seen);
  return replayed;
}

/** What one action has paid so far: how much of it each Pool could not, which it emptied, and how many have counted. */
interface Bill {
  readonly short: Record<Stat, number>;
  readonly emptied: Set<Stat>;
  counted: number;
}

function replayCharacter(tx: Transaction, character: Character, lines: readonly Line<VitalsStep>[]): Replayed[] {
  const { id, sheet } = character;
  const corrected = correctedBoosts(tx, character);
  // A step that is new to the past has the maximums of the first that was really taken from there on.
  const boostsAt = ({ step, status }: Line<VitalsStep>): ReturnType<typeof corrected> => {
    if (status !== "unplayed") return corrected(step.boosts ?? []);
    const taken = lines.find((line) => line.status !== "unplayed" && line.step.step >= step.step);
    return corrected(taken && (taken.step.boosts ?? []));
  };
  const everBoosted =
    corrected().length > 0 ||
    lines.some(
      ({ step }) => step.boosts || (step.aimed.kind === "adjust" && Object.keys(step.aimed.pools).length === 0),
    );
  // Whoever cancels a step that raised a maximum has lowered that already.
  const raises = ({ step: { aimed }, status }: Line<VitalsStep>, stat: Stat): number =>
    aimed.kind === "adjust" && status !== "cancelled" ? (aimed.pools[stat]?.raises ?? 0) : 0;
  const before = (now: number, what: Stat | "track", max: number): number =>
    adjusted(now, max, { by: -sum(lines, ({ step }) => step.did[what] ?? 0), to: null });
  let max = perStat((stat) => Math.max(1, sheet.maxPools[stat] - sum(lines, (line) => raises(line, stat))));
  let recorded = before(TRACK.indexOf(sheet.track), "track", TRACK.length - 1);
  let vitals: Vitals = {
    pools: perStat((stat) => before(sheet.pools[stat], stat, everBoosted ? LIMITS.pool : max[stat])),
    track: TRACK[recorded] ?? "dead",
  };

  const bills = new Map<string, Bill>();
  const replayed = lines.flatMap((line): Replayed[] => {
    const { cardId, step } = line;
    const could = canAct(TRACK[recorded] ?? "dead");
    recorded += step.did.track ?? 0;
    if (line.status === "cancelled") return [];
    const bill = bills.get(cardId) ?? { short: { might: 0, speed: 0, intellect: 0 }, emptied: new Set(), counted: 0 };
    bills.set(cardId, bill);
    const unable = (could || step.unable) && !canAct(vitals.track) && isDeed(step, tx.entry(cardId));
    const from = vitals;
    max = perStat((stat) => max[stat] + raises(line, stat));
    const boosts = boostsAt(line);
    vitals = afterStep(from, boosted(max, boosts), billed(bill, step.aimed, from));
    const now: VitalsStep = {
      kind: "vitals",
      step: step.step,
      characterId: id,
      aimed: step.aimed,
      did: moved(from, vitals),
      ...withBoosts(boosts),
      ...(unable ? { unable } : {}),
    };
    return [{ cardId, was: step, now, left: vitals }];
  });
  const maxPools = boosted(sheet.maxPools, corrected());
  const pools = perStat((stat) => Math.min(vitals.pools[stat], maxPools[stat]));
  const changes = { pools, track: vitals.track };
  if (Object.keys(moved(sheet, changes)).length > 0) tx.emit({ type: "sheet-changed", id, changes });
  return replayed;
}

/** A refund gives back only what was taken, and the strain is of the Pools that the action empties this time. */
function billed(bill: Bill, aimed: VitalsChange, { pools }: Vitals): VitalsChange {
  if (aimed.kind === "strain") {
    const steps = aimed.waived ? 0 : bill.emptied.size - bill.counted;
    bill.counted += steps;
    return { kind: "strain", steps };
  }
  if (aimed.kind !== "cost") return aimed;
  const { stat, points } = aimed;
  if (points >= 0) {
    if (pools[stat] > 0 && points >= pools[stat]) bill.emptied.add(stat);
    bill.short[stat] += Math.max(0, points - pools[stat]);
    return aimed;
  }
  const unpaid = Math.min(-points, bill.short[stat]);
  bill.short[stat] -= unpaid;
  if (unpaid < -points) bill.emptied.delete(stat);
  return { ...aimed, points: points + unpaid };
}

/** damage.track: the debilitated still defend. */
function isDeed({ aimed }: VitalsStep, card: Entry | undefined): boolean {
  if (aimed.kind !== "cost") return false;
  return card?.kind !== "task" || (card.purpose.kind !== "defence" && card.purpose.kind !== "initiative");
}
