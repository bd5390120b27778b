import type { Reversal } from "../../contract/corrections/cards.ts";
import { conditionOf } from "../../referee/effects/running.ts";
import { same } from "../../referee/text/same.ts";
import { STATS, type Stat } from "../../rules/index.ts";
import { differences } from "../characters/edit.ts";
import { labelOf } from "../ledger/goods.ts";
import { deltasOf, stepsOf } from "../ledger/steps.ts";
import { find } from "../model/by-id.ts";
import type { Card, Entry } from "../model/cards.ts";
import { combatantOf } from "../model/combatants.ts";
import type { Delta, Goods, Notes, VitalsStep } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

type Line = Omit<Reversal, "missed">;

/** What this transaction has done to goods, time, growth, projects and the like, and then what could not follow. */
export function reversalsOf(tx: Transaction, corrected: Card): Reversal[] {
  const done = tx.journal.flatMap((delta) => linesOf(tx, delta));
  const unmet = [
    ...tx.unmet.flatMap((delta) => linesOf(tx, delta)),
    ...whatStands(tx, corrected),
    ...contradictions(tx),
    ...whatWasUsed(tx),
  ];
  const lines = [
    ...[...done, ...understandings(tx, corrected)].map((line) => ({ ...line, missed: false })),
    ...unmet.map((line) => ({ ...line, missed: true })),
  ];
  // Goods are counted line by line, but any other fact is told once.
  const told = new Set<string>();
  return lines.filter((line) => {
    const key = JSON.stringify(line);
    return ["item", "gear", "time", "unpaid"].includes(line.what.kind) || (!told.has(key) && told.add(key));
  });
}

function understands(card: Entry | undefined): boolean {
  return (
    card !== undefined &&
    card.kind !== "post" &&
    !card.voided &&
    deltasOf(card).some(({ kind }) => kind === "understood")
  );
}

/** action.identify */
function understandings(tx: Transaction, corrected: Card): Line[] {
  const [was, now] = [tx.history.find(({ id }) => id === corrected.id), tx.entry(corrected.id)].map(understands);
  return corrected.kind === "task" && was !== now
    ? [{ characterId: corrected.characterId, what: { kind: "understanding", understood: now === true } }]
    : [];
}

/** What cannot be taken back: a secret that has been read, and a gift, which has a card of its own. */
function whatStands(tx: Transaction, card: Card): Line[] {
  const forgotten = understandings(tx, card).filter(({ what }) => what.kind === "understanding" && !what.understood);
  if (card.kind !== "intrusion") return forgotten.map(({ characterId }) => ({ characterId, what: { kind: "read" } }));
  const gift = tx
    .cardsAfter(card.id)
    .some(
      (later) =>
        later.kind === "xp" &&
        !later.voided &&
        later.fromId === card.characterId &&
        later.characterIds.includes(card.giftedTo ?? ""),
    );
  const read = card.status !== "open" && card.status !== "refused" && card.text !== "";
  return [
    ...(read ? [{ characterId: card.characterId, what: { kind: "read" } } as const] : []),
    ...(card.giftedTo === null || !gift ? [] : [{ characterId: card.giftedTo, what: { kind: "gift" } } as const]),
  ];
}

/** Each step that has been played again, with what it did before. */
function replayedSteps(tx: Transaction): { readonly card: Card; readonly was: VitalsStep; readonly now: VitalsStep }[] {
  return tx.history.flatMap((stored) => {
    const card = tx.entry(stored.id);
    if (!card || card === stored || card.kind === "post" || card.voided || stored.voided) return [];
    const steps = stepsOf(card);
    return stepsOf(stored).flatMap((was) => {
      const now = steps.find(
        ({ step, aimed }) => step === was.step && JSON.stringify(aimed) === JSON.stringify(was.aimed),
      );
      return was.kind === "vitals" && now?.kind === "vitals" ? [{ card, was, now }] : [];
    });
  });
}

/** Later actions stand as they were made, even those that could no longer have been. */
function contradictions(tx: Transaction): Line[] {
  return replayedSteps(tx).flatMap(({ was, now }) => {
    const { characterId, aimed, did } = now;
    const lines: Reversal["what"][] = now.unable && !was.unable ? [{ kind: "unable" }] : [];
    if (aimed.kind === "cost") {
      const short = (step: VitalsStep): number => aimed.points + (step.did[aimed.stat] ?? 0);
      if (aimed.points > 0 && short(now) > short(was))
        lines.push({ kind: "unpaid", stat: aimed.stat, points: short(now) });
    }
    if (aimed.kind === "trade" && was.did.track && !did.track) lines.push({ kind: "untraded" });
    if (aimed.kind === "adjust") {
      const set = STATS.filter((stat) => (aimed.pools[stat]?.to ?? null) !== null && did[stat] !== was.did[stat]);
      lines.push(...set.map((number) => ({ kind: "adjusted", number }) as const));
      if (aimed.track && did.track !== was.did.track) lines.push({ kind: "adjusted", number: "track" });
    }
    return lines.map((what) => ({ characterId, what }));
  });
}

/** Reports the later rolls that used a modifier or help which has been voided. They are not resolved again. */
function whatWasUsed(tx: Transaction): Line[] {
  const used = (card: Card): number =>
    deltasOf(card).filter(
      (delta) =>
        delta.kind === "effect" &&
        delta.did === "end" &&
        delta.held.secretOf === undefined &&
        (delta.held.lasts.until === "roll" || conditionOf(delta.held) === "helped"),
    ).length;
  return tx.history.flatMap((was) => {
    const now = tx.entry(was.id);
    return now?.kind === "task" && !now.voided && !was.voided && used(now) < used(was)
      ? [{ characterId: now.characterId, what: { kind: "used" } }]
      : [];
  });
}

/** The points that later heals gave to a Pool, and for which it no longer has room. */
export function overflowOf(tx: Transaction, characterId: string, stat: Stat): number {
  if (!tx.replayed.has(characterId)) return 0;
  return replayedSteps(tx).reduce((sum, { was, now }) => {
    const { aimed } = now;
    const heals = aimed.kind === "heal" || (aimed.kind === "adjust" && (aimed.pools[stat]?.by ?? 0) > 0);
    const full = tx.sheet(characterId).track !== "dead" && heals && now.characterId === characterId;
    return full ? sum + Math.max(0, (was.did[stat] ?? 0) - (now.did[stat] ?? 0)) : sum;
  }, 0);
}

/** The notes that a player would miss: a day's recovery roll, a day's first aid, and where they stand. */
function noteLines(tx: Transaction, { holderId, field, from, to }: Extract<Delta, { kind: "noted" }>): Line[] {
  if (!find(tx.state.characters, holderId) || field === "rested") return [];
  if (field === "combatant") {
    const [was, now] = [from, to] as Notes["combatant"][];
    const stayed = was?.status === now?.status && same(was?.underway, now?.underway);
    if (stayed || !combatantOf(tx.state, holderId)) return [];
  }
  const kind = field === "recoveries" ? "recovery" : field === "aidedOn" ? "first-aid" : "position";
  return [{ characterId: holderId, what: { kind } }];
}

function goodsLine(goods: Goods, amount: number): Line["what"] {
  if (goods.kind === "item") return { kind: "item", item: labelOf(goods.item, null, Math.abs(amount)), amount };
  return goods.kind === "gear" ? { kind: "gear", name: goods.gear.name, amount } : { kind: "money", amount };
}

function linesOf(tx: Transaction, delta: Delta): Line[] {
  if (delta.kind === "noted") return noteLines(tx, delta);
  if (delta.kind === "stash") return [{ characterId: null, what: goodsLine(delta.goods, delta.amount) }];
  if (delta.kind === "stash-labelled") {
    const item = { ...labelOf(delta.item, null, delta.item.quantity), identified: false };
    return [{ characterId: null, what: { kind: "item-state", item } }];
  }
  if (delta.kind === "project-finished" || delta.kind === "project-reopened") {
    const { characterId, goal } = delta.project;
    return [{ characterId, what: { kind: "project", name: goal.thing.name, open: delta.kind === "project-reopened" } }];
  }
  if (!("characterId" in delta)) return [];
  const { characterId } = delta;
  const line = (what: Reversal["what"]): Line[] => [{ characterId, what }];
  switch (delta.kind) {
    case "item":
      return line({
        kind: "item",
        item: labelOf(delta.item, characterId, Math.abs(delta.amount)),
        amount: delta.amount,
      });
    case "item-changed":
      return line({ kind: "item-state", item: labelOf(delta.item, characterId, delta.item.quantity) });
    case "gear":
      return line({ kind: "gear", name: delta.gear.name, amount: delta.amount });
    case "time":
      return line({ kind: "time", minutes: delta.minutes });
    case "growth": {
      const sheet = tx.sheet(characterId);
      const changes = differences({ ...sheet, ...delta.from }, { ...sheet, ...delta.to });
      return changes.flatMap((change) => line({ kind: "sheet", change }));
    }
    default:
      return [];
  }
}
