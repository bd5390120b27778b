import type { Purpose } from "../../contract/fights/cards.ts";
import { lapses } from "../../referee/options/decisions.ts";
import { contestTotal, STATS, type Stat, succeeded, type Vitals } from "../../rules/index.ts";
import { retellFalls } from "../ledger/fall.ts";
import { retellWound } from "../ledger/harm.ts";
import { close } from "../model/decisions.ts";
import type { VitalsStep } from "../model/deltas.ts";
import type { CardKind, Face } from "../model/feature.ts";
import type { TaskCard } from "../model/task.ts";
import { canSeeSheet, type Sight } from "../model/viewer.ts";
import { canRetry, damageTo, dealtTo } from "../rolls/card.ts";
import { conclude, settle } from "../rolls/settle.ts";
import {
  itemUseWords,
  labelWords,
  namesIn,
  pick,
  termsWords,
  viewCircumstances,
  viewFalls,
  viewLabel,
  viewTerms,
  viewUse,
} from "../view/entry.ts";

export const TASK_CARD: CardKind<"task"> = {
  view: viewTask,
  words: ({ terms, purpose, use, subject, effectText, setAside, spent = [] }) => [
    ...spent.flatMap(itemUseWords),
    ...termsWords(terms),
    ...namesIn("hits" in purpose ? purpose.hits : [purpose]),
    ...itemUseWords(use),
    ...labelWords(subject),
    effectText,
    ...setAside.map(({ label }) => label),
  ],
  title: ({ terms }) => terms.title,
  actorOf: (card) => (card.windowId === null && card.purpose.kind !== "defence" ? card.characterId : null),
  // A die that has fallen stands.
  withdraw: (tx, card, decision) => (lapses(decision.kind) ? close(tx, decision) : settle(tx, card)),
  askAgain: (tx, card) => card.verdict === null && tx.inPast(null, () => conclude(tx, card)),
  retell,
};

function viewTask(card: TaskCard, viewer: Sight): Face<"task"> {
  const { terms, result, working } = card;
  // An area attack has a target number for each foe, and the first roll of a contest has none.
  const single = card.purpose.kind === "attack" ? !card.purpose.area : card.purpose.kind !== "contest";
  const figures = single && (viewer.gm ? result : terms.disclosure === "open" && working);
  const [sideCost = null, secondSideCost] = card.sides.map(({ stat, cost }) => ({
    stat,
    price: cost,
    cost: card.charges[stat]?.paid ?? 0,
  }));
  return {
    kind: "task",
    characterId: card.characterId,
    terms: viewTerms(terms, viewer),
    purpose: viewPurpose(card, viewer),
    use: card.use && viewUse(card.use, card.characterId, viewer),
    subject: viewSubject(card, viewer),
    effortReturned: card.effortReturned,
    ...(viewer.gm && terms.sealed && card.offerId && { offerId: card.offerId }),
    ...(viewer.gm && card.outcomes && { outcomes: card.outcomes }),
    ...(viewer.gm && card.posted && { posted: card.posted }),
    outcome: viewer.gm || !terms.sealed ? result.outcome : null,
    dice: [...card.dice],
    die: result.die,
    rerolledBy: card.rerolls.filter(({ returned }) => !returned).map(({ characterId }) => characterId),
    modifiers: [...working.modifiers],
    steps: working.steps,
    bonus: working.bonus,
    final: figures ? { difficulty: figures.difficulty, target: figures.target } : null,
    claims: [...card.claims],
    struck: [...card.struck],
    price: result.price,
    cost: card.charges[terms.stat]?.paid ?? 0,
    sideCost,
    ...(secondSideCost && { secondSideCost }),
    ...viewEffects(card, viewer),
    track: card.track,
    effect: result.effect,
    effectText: card.effectText,
    freeIntrusion: result.intrusion,
    cause: card.cause,
    reopened: card.reopened,
    rerated: card.rerated,
    canRetry: canRetry(card),
    setAside: viewCircumstances(card.setAside, viewer),
  };
}

/** effect.apply. What a card lacks and what a viewer may not see are left out alike. */
function viewEffects(card: TaskCard, viewer: Sight): Partial<Face<"task">> {
  const { xp, ticked, moves, added, spent, secretModifiers, purpose } = card;
  const lines = [...(card.fallen ?? []), ...((purpose.kind === "attack" && purpose.fallen) || [])];
  const fallen = viewFalls(lines, viewer, card.use?.item.identified ?? true);
  return {
    ...(xp && { xp }),
    ...(ticked && { ticked }),
    ...(added && { added }),
    ...(moves && { moves }),
    ...(spent && { spent: spent.map((use) => viewUse(use, card.characterId, viewer)) }),
    ...(fallen.length > 0 && { fallen }),
    ...(viewer.gm && secretModifiers && { secretModifiers: [...secretModifiers] }),
  };
}

/** action.identify: a success tells what the item is once it is final, and to nobody but the character who understood. */
function viewSubject(card: TaskCard, viewer: Sight): Face<"task">["subject"] {
  const { subject, terms, result } = card;
  if (!subject) return null;
  const stands = card.verdict !== null && !card.voided && !card.reopened && !terms.sealed;
  const learnt = terms.action?.kind === "identify" && stands && succeeded(result.outcome);
  const identified = (subject.identified || learnt) && canSeeSheet(viewer, card.characterId);
  return viewLabel({ ...subject, identified }, viewer);
}

function viewPurpose(card: TaskCard, viewer: Sight): Purpose {
  const { purpose } = card;
  switch (purpose.kind) {
    case "task":
    case "initiative":
    case "intercept":
    case "draw":
      return { kind: purpose.kind };
    case "craft":
      return {
        ...pick(purpose, "kind", "projectId", "work", "materials", "minutes", "xp"),
        status: purpose.setAside === null ? purpose.status : "waiting",
      };
    case "chase":
      return pick(purpose, "kind", "goal");
    case "first-aid": {
      // It tells how full the Pool was, which the healer could see by looking and an onlooker cannot.
      const told = canSeeSheet(viewer, card.characterId) || canSeeSheet(viewer, purpose.patient.id);
      return { ...pick(purpose, "kind", "patient", "stat", "points"), restored: told ? purpose.restored : null };
    }
    case "contest":
      return { kind: "contest", target: purpose.target, total: contestTotal(card.result) };
    case "defence":
      return {
        kind: "defence",
        attacker: purpose.strike.attacker,
        wound: purpose.wound,
        special: canSeeSheet(viewer, card.characterId) ? purpose.special : null,
      };
    case "attack": {
      const veiled = purpose.said !== undefined && !viewer.gm && !card.use?.item.identified;
      const shown = !veiled || (card.verdict !== null && card.hits.some(({ outcome }) => succeeded(outcome)));
      return {
        kind: "attack",
        ...pick(purpose, "area", "damage", "lightened", "reach", "damageEffort", "inflicts", "team", "pincered"),
        ...(!shown && { damage: purpose.said ?? 0 }),
        ...(purpose.ignoresArmor && !veiled && { ignoresArmor: true }),
        ...(purpose.ammunition && { ammunition: purpose.ammunition }),
        hits: purpose.targets.map((target, index) => {
          const damage = damageTo(card, purpose, index);
          const { outcome } = card.hits[index] ?? card.result;
          return {
            npc: target.npc,
            felled: target.felled,
            outcome,
            damage,
            dealt: viewer.gm || target.healthRevealed ? dealtTo(card, purpose, index) : null,
            difficulty: viewer.gm || target.levelRevealed ? target.difficulty : null,
          };
        }),
      };
    }
  }
}

function retell(card: TaskCard, step: VitalsStep, left: Vitals): TaskCard {
  const { purpose, fallen } = card;
  const { aimed, did } = step;
  const isOwn = (line: { step: number | null }): boolean =>
    line.step === step.step && aimed.kind !== "cost" && aimed.kind !== "strain";
  if (fallen?.some(isOwn)) return { ...card, fallen: retellFalls(fallen, step, left) };
  if (purpose.kind === "attack" && purpose.fallen?.some(isOwn))
    return { ...card, purpose: { ...purpose, fallen: retellFalls(purpose.fallen, step, left) } };
  if (purpose.kind === "defence" && purpose.wound && card.consequences.includes(step))
    return { ...card, purpose: { ...purpose, wound: retellWound(purpose.wound, card.consequences, step, left) } };
  if (aimed.kind === "heal" && purpose.kind === "first-aid")
    return { ...card, purpose: { ...purpose, restored: did[purpose.stat] ?? 0 } };
  if (aimed.kind === "cost")
    return withEmptied(card, aimed.stat, (did[aimed.stat] ?? 0) < 0 && left.pools[aimed.stat] === 0);
  if (aimed.kind !== "strain") return card;
  if (aimed.waived) return STATS.reduce((waived, stat) => withEmptied(waived, stat, false), card);
  return { ...card, track: (did.track ?? 0) > 0 ? left.track : null };
}

function withEmptied(card: TaskCard, stat: Stat, emptied: boolean): TaskCard {
  const charge = card.charges[stat];
  return charge ? { ...card, charges: { ...card.charges, [stat]: { ...charge, emptied } } } : card;
}
