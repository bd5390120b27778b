import { moveTrack, succeeded } from "../../rules/index.ts";
import { affect, net, shift } from "../ledger/apply.ts";
import { hit, NO_HARM, workedHarm } from "../ledger/harm.ts";
import { undo } from "../ledger/reverse.ts";
import { stepsOf } from "../ledger/steps.ts";
import { find } from "../model/by-id.ts";
import type { Card, Intent, Strike } from "../model/cards.ts";
import { fightOf } from "../model/combatants.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Followed } from "../model/feature.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { writeTask } from "./card.ts";
import { bringBack, dependentsOf, replayedTask, voidCard } from "./revise.ts";
import { callsForReroll } from "./roll.ts";

/** What a player can be asked between a die and its consequences. */
export const QUESTIONS = ["reroll", "ally-reroll", "attack-effect"] as const;

export function mayReroll(card: TaskCard): boolean {
  return !card.final && callsForReroll(card, card);
}

/** After a die: either the player is asked "keep or reroll" and the consequences wait, or it is kept now. */
export function conclude(tx: Transaction, card: TaskCard): TaskCard {
  return mayReroll(card) ? question(tx, card, "reroll") : keep(tx, card);
}

/** roll.damage: under the house rule, a 19 or 20 on an attack is still to be taken as damage or as an effect. */
export function keep(tx: Transaction, card: TaskCard): TaskCard {
  const { input, result, final, verdict } = card;
  const choice = input.houseRules?.attackEffects && input.attack && (result.die ?? 0) >= 19 && !input.impaired;
  return choice && !final && verdict === null ? question(tx, card, "attack-effect") : settle(tx, card);
}

/** The die is final, and its consequences follow. Settling a card again brings them in line with its new result. */
export function settle(tx: Transaction, card: TaskCard): TaskCard {
  close(tx, ...decisionsOn(tx.state, card.id, ...QUESTIONS));
  const { characterId, result } = card;
  const earned = [
    ...earn(tx, card, "effect", result.effect !== null, [characterId]),
    ...earn(tx, card, "free-intrusion", result.intrusion, []),
  ];
  if (card.verdict === null && needsWords(tx, card)) ask(tx, "result", card.id, []);
  // Written first, so that the cards which its consequences write come after it.
  const followed = withConsequences(tx, withTrack(tx, tx.write({ ...releaseXp(tx, card), earned })));
  return writeTask(tx, replayedTask(tx, followed));
}

/** The dice say whether an NPC gave way or a search went well, but only the GM can say how. A fight has her turn for that. */
function needsWords({ state }: Transaction, { purpose, terms, sceneId, outcomes, result }: TaskCard): boolean {
  if (!terms.sealed && outcomes?.[succeeded(result.outcome) ? "success" : "failure"]) return false;
  return purpose.kind === "task" && (terms.sealed || terms.npc !== null) && !find(state.fights, sceneId);
}

/** A question about a roll keeps the roll's window open, unless the roll was whispered: the wait would give it away. */
function question(tx: Transaction, card: TaskCard, kind: "reroll" | "attack-effect"): TaskCard {
  const open = decisionsOn(tx.state, card.id, ...QUESTIONS);
  if (!open.some((decision) => decision.kind === kind)) {
    close(tx, ...open);
    const fight = fightOf(tx.state, card.characterId);
    const current = fight?.windowId === card.windowId && fight.deadline !== null && card.audience === "everyone";
    ask(tx, kind, card.id, [card.characterId], { fight: current ? fight : undefined });
  }
  return writeTask(tx, setXpAside(tx, withBlowsDrawn(tx, card)));
}

/**
 * Draws the dice of the blows that land if this failure is kept. Keeping must draw none: it can be the first half of an
 * action that is then refused, and its player could try again for others.
 */
function withBlowsDrawn(tx: Transaction, card: TaskCard): TaskCard {
  const { purpose } = card;
  if (succeeded(card.result.outcome)) return card;
  const drawn = <Blow extends Strike>(strike: Blow): Blow => ({
    ...strike,
    harm: workedHarm(tx, strike.harm, strike.attacker),
  });
  if (purpose.kind === "defence") return { ...card, purpose: { ...purpose, strike: drawn(purpose.strike) } };
  if (purpose.kind !== "intercept") return card;
  const intents = purpose.intents.map(
    (intent): Intent =>
      intent.kind === "strike" && intent.strike.surprise === "hits"
        ? { ...intent, strike: drawn(intent.strike) }
        : intent,
  );
  return { ...card, purpose: { ...purpose, intents } };
}

/** cost.pool: an emptied Pool counts for damage.track only now, since a rerolled 20 would have filled it again. */
function withTrack(tx: Transaction, card: TaskCard): TaskCard {
  const { characterId } = card;
  const emptied = Object.values(card.charges).filter((charge) => charge.emptied).length;
  // What a move healed or harmed has moved the track by itself.
  const strains = card.applied.filter((delta) => delta.kind === "vitals" && delta.aimed.kind === "strain");
  const steps = emptied - net(strains, characterId, "track");
  if (steps > 0 && tx.unchosen && moveTrack(tx.sheet(characterId).track, steps) === "dead") {
    const blow = { harm: { ...NO_HARM, trackSteps: steps }, extra: 0, armor: 0 };
    const withheld = hit(tx, card, { characterId, attacker: null, cause: "hazard", label: card.terms.title, blow });
    const charges = Object.fromEntries(
      Object.entries(card.charges).map(([stat, { paid }]) => [stat, { paid, emptied: false }]),
    );
    const waived = affect(tx, characterId, { kind: "strain", steps: 0, waived: true });
    return { ...card, charges, applied: [...card.applied, ...waived], spawned: [...card.spawned, withheld.id] };
  }
  // The step is taken even if nothing was emptied: it marks when the die became final.
  const due = steps !== 0 || card.verdict === null;
  const applied = [...card.applied, ...(due ? affect(tx, characterId, { kind: "strain", steps }) : [])];
  return { ...card, applied, track: emptied > 0 ? (card.track ?? tx.sheet(characterId).track) : null };
}

/** roll.effect, roll.one: asks once if it is due, and withdraws the question if it no longer is. */
function earn(
  tx: Transaction,
  card: TaskCard,
  kind: TaskCard["earned"][number],
  due: boolean,
  owners: readonly string[],
): TaskCard["earned"] {
  const had = card.earned.includes(kind);
  if (due) {
    if (!had) ask(tx, kind, card.id, owners);
    return [kind];
  }
  const unanswered = decisionsOn(tx.state, card.id, kind);
  close(tx, ...unanswered);
  return had && unanswered.length === 0 ? [kind] : [];
}

/** A die that was final is in question again, after a re-rate or an intrusion. */
function setXpAside(tx: Transaction, card: TaskCard): TaskCard {
  const { purpose, characterId } = card;
  if (purpose.kind !== "craft" || purpose.setAside !== null) return card;
  // A success that is in question has already paid.
  const due = purpose.xp + net(card.consequences, characterId, "xp");
  const taken = shift(tx, characterId, "xp", -Math.min(due, tx.sheet(characterId).xp));
  const setAside = 0 - net(taken, characterId, "xp");
  return { ...card, purpose: { ...purpose, setAside }, applied: [...card.applied, ...taken] };
}

/** The die is final. The XP comes back whatever it shows, so that paying is one more consequence of success. */
function releaseXp(tx: Transaction, card: TaskCard): TaskCard {
  const { purpose } = card;
  if (purpose.kind !== "craft" || purpose.setAside === null) return card;
  const applied = [...card.applied, ...shift(tx, card.characterId, "xp", purpose.setAside)];
  return { ...card, purpose: { ...purpose, setAside: null }, applied };
}

/**
 * Applies what follows from a settled roll. If it was settled before with another outcome, that is undone, and the new
 * one takes its place in the history.
 */
function withConsequences(tx: Transaction, card: TaskCard): TaskCard {
  // Nothing follows from a sealed task until it is unsealed, or that would give its outcome away.
  const outcomes = [card.result, ...card.hits].map(({ outcome, damage }) => [succeeded(outcome), damage]);
  const verdict = JSON.stringify(card.terms.sealed ? "sealed" : outcomes);
  if (verdict === card.verdict) return card;
  if (card.verdict === null) return followed(card, verdict, card.spawned, tx.features.follow(tx, card, false));

  const standing = undoConsequences(tx, card, (other) => stillFollows(card, other));
  const settled = stepsOf(card).findLast((step) => step.kind === "vitals" && step.aimed.kind === "strain");
  const back = card.purpose.kind !== "defence" && goesAhead(card) ? bringBack(tx, card.id) : [];
  const again = back.length > 0 || standing.some((id) => tx.entry(id)?.kind !== "hit");
  const anew = tx.inPast(settled ? { cardId: card.id, step: settled.step } : null, () =>
    tx.features.follow(tx, card, again),
  );
  return followed(card, verdict, [...standing, ...back.map(({ id }) => id)], anew);
}

function followed(
  card: TaskCard,
  verdict: string,
  standing: readonly string[],
  { spawned = [], ...rest }: Followed,
): TaskCard {
  return { ...card, consequences: [], ...rest, spawned: [...standing, ...spawned], verdict };
}

/** Whether the attack that depends on this roll goes ahead: after a contest that succeeds, or any other that fails. */
function goesAhead({ purpose, result }: TaskCard): boolean {
  return succeeded(result.outcome) === (purpose.kind === "contest");
}

function isItsOwnBlow(other: Card): boolean {
  return other.kind === "hit" && other.cause === "defence";
}

function stillFollows(card: TaskCard, other: Card): boolean {
  const { purpose } = card;
  // A blow that waited for the GM is dealt afresh, but what the roll itself cost stands.
  if (isItsOwnBlow(other)) return false;
  if (other.kind === "hit" && other.cause === "hazard") return true;
  return goesAhead(card) || (purpose.kind === "defence" && other.kind === "strike" && !purpose.strike.next?.onlyOnHit);
}

/**
 * Answers with the ids of the cards that it gave rise to and that stand. Those that are still unanswered are withdrawn,
 * to be asked for anew if they are due. The caller must then replay the cards.
 */
export function undoConsequences(tx: Transaction, card: TaskCard, stands: (other: Card) => boolean): string[] {
  for (const { id } of dependentsOf(tx, card).toReversed()) {
    const other = tx.entry(id);
    if (!other || other.kind === "post" || other.voided) continue;
    const unanswered = other.kind !== "task" && decisionsOn(tx.state, id, "defence", "lethal", "intrusion").length > 0;
    if (unanswered || !stands(other)) voidCard(tx, other, unanswered || isItsOwnBlow(other) ? null : card.id);
  }
  undo(tx, card.id, card.consequences);
  return card.spawned.filter((id) => {
    const other = tx.entry(id);
    return !other || other.kind === "post" || !other.voided;
  });
}
