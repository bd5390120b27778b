import type { Refusal } from "../../contract/common/refusals.ts";
import type { CORRECTION_CARDS, Reversal } from "../../contract/corrections/cards.ts";
import type { CORRECTION_COMMANDS } from "../../contract/corrections/commands.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { conditionsNamed, losesAction } from "../../referee/effects/running.ts";
import { takesPart } from "../../referee/fights/combatants.ts";
import { canVoid } from "../../referee/options/entries.ts";
import { afterBlow } from "../../referee/rolls/harm.ts";
import { REROLL_XP } from "../../rules/index.ts";
import { rerateCompanion } from "../companions/rolls.ts";
import { withDeparted } from "../fights/departed.ts";
import { declare } from "../fights/strike.ts";
import { shift } from "../ledger/apply.ts";
import { askCompanionDefence } from "../ledger/companions.ts";
import { effectsOn } from "../ledger/effects.ts";
import { dealWithheld } from "../ledger/harm.ts";
import { undo } from "../ledger/reverse.ts";
import { ruling } from "../ledger/ruling.ts";
import { deltasOf } from "../ledger/steps.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Card, CompanionCard, CorrectionCard } from "../model/cards.ts";
import { companionIn, isDead } from "../model/combatants.ts";
import { actionsOf, ask, close, decisionsOn, giveAction } from "../model/decisions.ts";
import type { Face, Feature } from "../model/feature.ts";
import { checkLiving, visibleEntry } from "../model/lookup.ts";
import { type GameState, holder } from "../model/state.ts";
import type { TaskBasis, TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet, type Sight } from "../model/viewer.ts";
import { dependentsOf, replayCards, voidCard } from "../rolls/revise.ts";
import { callsForReroll, resolveWith, roll } from "../rolls/roll.ts";
import { conclude, mayReroll, QUESTIONS, settle } from "../rolls/settle.ts";
import { namesIn, pick, viewLabel } from "../view/entry.ts";
import { report } from "./report.ts";

export const CORRECTIONS: Feature<typeof CORRECTION_COMMANDS, typeof CORRECTION_CARDS> = {
  handlers: {
    /** Takes a card out of the history, with what hung on it alone, and plays the rest again. */
    "void-action": withDeparted<"void-action">((tx, actor, { entryId, again, reason }) => {
      const card = visibleEntry(tx, actor, entryId);
      if (refused(card)) return card;
      if (card.kind === "post" || !canVoid(card)) return { code: "cannot-correct" };
      if (again && card.kind === "companion") return defendAgain(tx, card, reason);
      const strike = card.kind === "task" && card.purpose.kind === "defence" ? card.purpose.strike : null;
      if (again && !strike) return { code: "invalid-input", field: "again" };
      if (card.kind === "reveal") return withdraw(tx, card);

      // defence.double: a second defence that has been made is not asked for twice, and stands unless it hung on the hit.
      const made = (other: Card): boolean => other.kind === "strike" && decisionsOn(tx.state, other.id).length === 0;
      const second = strike !== null && dependentsOf(tx, card).some(made);
      const stands = second && !strike.next?.onlyOnHit;
      voidCard(tx, card, again && second && !stands ? card.id : null, (other) => stands && made(other));
      replayCards(tx);
      resume(tx, card);

      // A gift that is taken back is still to be given; one whose intrusion is voided has a card of its own, and stands.
      if (card.kind === "xp" && card.fromId !== null) ask(tx, "gift", card.id, [card.fromId]);
      const reportId = report(tx, card, { tool: "void", reason });
      // Everyone sees the clock, so its change is logged even for those who cannot see the correction.
      const [from, to] = [tx.opening.clock, tx.state.clock];
      if (from !== to) ruling(tx, tx.state.logId, { kind: "clock", from, to });
      if (!again || !strike) return reportId;
      const stranger = checkLiving(tx, actor, [strike.characterId], "again", strike.sceneId);
      const replaces = second && !stands ? card.id : (strike.replaces ?? null);
      if (!stranger) declare(tx, strike, { ...strike, next: stands ? null : strike.next, replaces, applied: [] });
      return stranger ?? reportId;
    }),
    /** Resolves a task again under other terms, with the same dice and the same commitment. */
    "rerate-task": withDeparted<"rerate-task">((tx, actor, body) => {
      const ofCompanion = visibleEntry(tx, actor, body.entryId, "companion");
      if (!refused(ofCompanion)) return rerateForCompanion(tx, ofCompanion, body);
      const before = visibleEntry(tx, actor, body.entryId, "task");
      if (refused(before)) return before;
      // The first roll of a contest has no terms; its defence can be re-rated.
      if (!canVoid(before) || before.purpose.kind === "contest") return { code: "cannot-correct" };
      if (body.struck.some((index) => index >= before.claims.length)) return { code: "invalid-input", field: "struck" };

      const refunded = withRerollsDue(tx, before, roll(tx, rerated(before, body)));
      // A player who has already kept a failed die is not asked again; one whose success has just become a failure is.
      // What a blow did is put right at once, so that the preview can show it.
      const fresh = !mayReroll(before) && !before.retried && mayReroll(refunded);
      const waiting = decisionsOn(tx.state, before.id, ...QUESTIONS).length > 0;
      const settled = waiting && before.verdict === null ? refunded : settle(tx, refunded);
      const after = waiting || fresh ? conclude(tx, settled) : settled;
      resume(tx, after);

      const { terms } = before;
      return report(tx, after, {
        tool: "rerate",
        reason: body.reason,
        outcome: { from: before.result.outcome, to: after.result.outcome },
        difficulty: { from: terms.difficulty, to: after.terms.difficulty },
        hides: { outcome: terms.sealed, difficulty: terms.disclosure !== "open" },
      });
    }),
  },
  cards: {
    correction: {
      view: viewCorrection,
      words: ({ reason, target, dependents, foes, health, conditions }) => [
        reason,
        ...[target, ...dependents].map(({ title }) => title),
        ...namesIn([...foes, ...health, ...conditions]),
      ],
    },
  },
};

/** A page's name may be the secret, so neither its card nor a report of the void stays to tell of it. */
function withdraw(tx: Transaction, card: Card): null {
  undo(tx, card.id, deltasOf(card));
  tx.delete(card);
  return null;
}

/** fight.companion: voids its defence and opens the attack again. A second defence stands as it would for a PC. */
function defendAgain(tx: Transaction, card: CompanionCard, reason: string): string | Refusal {
  const attack = tx.entry(card.sourceId ?? "");
  if (card.deed.kind !== "defence" || attack?.kind !== "companion" || attack.deed.kind !== "attacked" || !attack.strike)
    return { code: "invalid-input", field: "again" };
  const { strike, deed, companion } = attack;
  const made = (other: Card): boolean => decisionsOn(tx.state, other.id).length === 0;
  const stands = strike.next?.onlyOnHit === false && dependentsOf(tx, card).some(made);
  voidCard(tx, card, null, () => stands);
  replayCards(tx);
  resume(tx, card);
  if (!companionIn(tx.opening, companion.id) || !companionIn(tx.state, companion.id)?.health)
    return { code: "npc-cannot-act", params: { name: companion.name } };
  const reportId = report(tx, card, { tool: "void", reason });
  const next = stands ? null : strike.next;
  askCompanionDefence(tx, tx.write({ ...attack, deed: { ...deed, status: "open" }, strike: { ...strike, next } }));
  return reportId;
}

/** fight.companion: its roll has only a difficulty to change. */
function rerateForCompanion(tx: Transaction, card: CompanionCard, body: CommandBody<"rerate-task">): string | Refusal {
  const { roll: was } = card;
  if (!was || card.voided) return { code: "cannot-correct" };
  const extra = (["circumstances", "levels", "struck"] as const).find((field) => body[field].length > 0);
  if (extra) return { code: "invalid-input", field: extra };
  const after = rerateCompanion(tx, card, was, body.difficulty);
  resume(tx, after);
  return report(tx, after, {
    tool: "rerate",
    reason: body.reason,
    outcome: { from: was.outcome, to: (after.roll ?? was).outcome },
    difficulty: { from: was.difficulty, to: body.difficulty },
    hides: { outcome: false, difficulty: was.secret },
  });
}

function viewCorrection(card: CorrectionCard, viewer: Sight): Face<"correction"> {
  return {
    ...pick(card, "kind", "tool", "reason", "target", "dependents", "hides", "clock", "foes"),
    ...pick(card, "actionsReturned", "actionsTaken", "modifiersEnded", "modifiersRestored"),
    // Saying that a hidden health changed at all would reveal whether the blow got through the Armor.
    health: card.health
      .filter(({ revealed, now, elsewhere }) => viewer.gm || (!elsewhere && (revealed || now !== null)))
      .map(({ npc, now, revealed, amount, from, to }) =>
        viewer.gm || revealed ? { npc, now, amount, from, to } : { npc, now, amount: null, from: null, to: null },
      ),
    conditions: card.conditions
      .filter(({ elsewhere }) => viewer.gm || !elsewhere)
      .map((line) => pick(line, "holder", "kind", "ended")),
    outcome: viewer.gm || !card.hides.outcome ? card.outcome : null,
    difficulty: viewer.gm || !card.hides.difficulty ? card.difficulty : null,
    reversals: viewReversals(card.reversals, viewer),
    shifts: card.shifts.filter(({ characterId }) => canSeeSheet(viewer, characterId)),
  };
}

/** A player sees only the reversals that affect their own characters or the stash. */
function viewReversals(reversals: readonly Reversal[], viewer: Sight): Reversal[] {
  return reversals
    .filter(({ characterId }) => characterId === null || canSeeSheet(viewer, characterId))
    .map(({ characterId, missed, what }) => ({
      characterId,
      missed,
      what: "item" in what ? { ...what, item: viewLabel(what.item, viewer) } : what,
    }));
}

function rerated(card: TaskCard, { difficulty, circumstances, struck, levels }: CommandBody<"rerate-task">): TaskBasis {
  const { purpose, terms } = card;
  const basis = { ...card, terms: { ...terms, difficulty, circumstances }, struck, rerated: true };
  if (purpose.kind !== "attack") return basis;
  const targets = purpose.targets.map((target) => ({
    ...target,
    difficulty: purpose.area
      ? (levels.find(({ npcId }) => npcId === target.npc.id)?.difficulty ?? target.difficulty)
      : difficulty,
  }));
  return {
    ...basis,
    purpose: { ...purpose, targets },
    terms: { ...basis.terms, difficulty: Math.max(...targets.map((target) => target.difficulty)) },
  };
}

/** Refunds the XP of a reroll that the new rating makes needless, and charges it again if it is needed after all. */
function withRerollsDue(tx: Transaction, before: TaskCard, after: TaskCard): TaskCard {
  const invited = (card: TaskCard, index: number): boolean =>
    callsForReroll(card, resolveWith(card, card.dice.slice(0, index + 1)));
  const applied = [...after.applied];
  const rerolls = after.rerolls.map((reroll, index) => {
    const needed = invited(after, index);
    if (reroll.returned ? !needed : needed || !invited(before, index)) return reroll;
    const moved = shift(tx, reroll.characterId, "xp", needed ? -REROLL_XP : REROLL_XP);
    applied.push(...moved);
    return moved.length > 0 ? { ...reroll, returned: !needed } : reroll;
  });
  return { ...after, rerolls, applied };
}

/** Brings what the game waits for in line with the corrected numbers. */
function resume(tx: Transaction, corrected: Card): void {
  // Nothing that came after a blow is the reason why it waits for the GM.
  const later = new Set(tx.cardsAfter(corrected.id).map(({ id }) => id));
  for (const decision of listOf(tx.state.decisions)) {
    if (decision.kind !== "lethal" || !later.has(decision.entryId)) continue;
    const card = tx.card(decision.entryId, "hit");
    if (!tx.replayed.has(card.characterId) || afterBlow(tx.sheet(card.characterId), card.blow).track === "dead")
      continue;
    close(tx, decision);
    dealWithheld(tx, card, false);
  }
  returnLostActions(tx, corrected.sceneId);
}

/** Gives back this window's action to a character whose death or stun the correction has undone. */
function returnLostActions(tx: Transaction, sceneId: string): void {
  const fight = find(tx.state.fights, sceneId);
  if (!fight) return;
  for (const combatant of Object.values(fight.combatants)) {
    const { id, controllerId, initiative } = combatant;
    if (controllerId === null || !takesPart(combatant)) continue;
    const effects = effectsOn(tx, id);
    const stun = conditionsNamed(holder(tx.opening, id)?.effects ?? [], "stunned").some(
      ({ id }) => !effects.some((held) => held.id === id),
    );
    const isDown = (state: GameState): boolean => isDead(state, id) || find(state.npcs, id)?.health === 0;
    if (!stun && !isDown(tx.opening)) continue;
    if (isDown(tx.state) || losesAction(effects)) continue;
    if ((fight.round === 0 && initiative !== "early") || actionsOf(tx.state, id).length > 0) continue;
    const acted = tx
      .cards()
      .flatMap((card) => (card.voided ? [] : deltasOf(card)))
      .some((delta) => delta.kind === "action-spent" && delta.characterId === id && delta.windowId === fight.windowId);
    if (!acted) giveAction(tx, fight, id, { manual: true });
  }
}
