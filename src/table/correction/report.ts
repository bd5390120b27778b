import type { Shift } from "../../contract/entries.ts";
import type { Card, CorrectionCard } from "../entry.ts";
import { net } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { find, get } from "../state.ts";
import type { Turn } from "../turn.ts";
import { reversalsOf } from "./reversals.ts";

type Report = Pick<CorrectionCard, "tool" | "reason"> &
  Partial<Pick<CorrectionCard, "outcome" | "difficulty" | "hides">>;

/**
 * Writes down all that this turn has changed, and what it could not. A correction stays visible to those who saw the
 * original, so its card goes to the same scene and audience.
 */
export function report(turn: Turn, corrected: Card, details: Report): string {
  const { journal } = turn;
  const labels = (kind: "modifier-added" | "modifier-spent"): string[] =>
    journal.flatMap((delta) => (delta.kind === kind ? [delta.modifier.influence.label] : []));
  return turn.write({
    ...turn.stamp(corrected),
    kind: "correction",
    voided: false,
    target: {
      id: corrected.id,
      kind: corrected.kind,
      title: titleOf(corrected),
      characterId: "characterId" in corrected ? corrected.characterId : null,
    },
    outcome: null,
    difficulty: null,
    hides: { outcome: false, difficulty: false },
    shifts: shiftsOf(turn),
    reversals: reversalsOf(turn),
    health: healthOf(turn),
    conditions: conditionsOf(turn),
    actionsReturned: journal.flatMap((delta) => (delta.kind === "action-given" ? [delta.characterId] : [])),
    modifiersEnded: labels("modifier-spent"),
    modifiersRestored: labels("modifier-added"),
    ...details,
  }).id;
}

/** One line for each number that was meant to move: how far it did, and how far it could not. */
function shiftsOf({ journal, missed }: Turn): Shift[] {
  const short = missed.map((miss): Delta => ({ kind: "shift", ...miss }));
  const shifts = new Map<string, Shift>();
  for (const delta of [...journal, ...short]) {
    if (delta.kind !== "shift") continue;
    const { characterId, what } = delta;
    shifts.set(`${characterId} ${what}`, {
      characterId,
      what,
      amount: net(journal, characterId, what),
      missed: net(short, characterId, what),
    });
  }
  return [...shifts.values()].filter((shift) => shift.amount !== 0 || shift.missed !== 0);
}

function healthOf({ journal, state }: Turn): CorrectionCard["health"] {
  const amounts = new Map<string, number>();
  for (const delta of journal)
    if (delta.kind === "health") amounts.set(delta.npcId, (amounts.get(delta.npcId) ?? 0) + delta.amount);
  return [...amounts]
    .filter(([, amount]) => amount !== 0)
    .map(([id, amount]) => {
      const { name, health, healthRevealed } = get(state.npcs, id);
      return {
        npc: { id, name },
        amount,
        now: health === 0 ? "fallen" : health === amount ? "standing" : null,
        revealed: healthRevealed,
      };
    });
}

function conditionsOf({ journal, state }: Turn): CorrectionCard["conditions"] {
  return journal.flatMap((delta) => {
    if (delta.kind !== "condition-added" && delta.kind !== "condition-ended") return [];
    const id = delta.holderId;
    const name = find(state.characters, id)?.sheet.name ?? get(state.npcs, id).name;
    return { holder: { id, name }, kind: delta.condition.kind, ended: delta.kind === "condition-ended" };
  });
}

function titleOf(card: Card): string {
  if ("terms" in card && card.kind !== "project") return card.terms.title;
  if (card.kind === "ability") return card.ability;
  if (card.kind === "intrusion") return card.teaser;
  if (card.kind === "roll") return card.label || card.expression;
  if (card.kind === "benefit") return card.benefit.name;
  if (card.kind === "hit") return card.label;
  if (card.kind === "held") return card.title;
  return card.kind === "xp" ? card.reason : "";
}
