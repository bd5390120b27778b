import type { TermsView } from "../../contract/task.ts";
import type { TaskCard, Terms } from "../entry.ts";
import { canRetry } from "../task/record.ts";
import type { Face } from "./entry.ts";
import type { Viewer } from "./viewer.ts";

export function viewTerms(terms: Terms, { gm }: Viewer): TermsView {
  return {
    title: terms.title,
    stat: terms.stat,
    difficulty: gm || terms.disclosure === "open" ? terms.difficulty : null,
    disclosure: terms.disclosure,
    hint: terms.hint,
    sealed: terms.sealed,
    initialCost: terms.initialCost,
    circumstances: terms.circumstances.filter(({ secret }) => gm || !secret),
    retry: terms.retry,
    npc: terms.npc,
  };
}

export function viewTask(card: TaskCard, viewer: Viewer): Face<"task"> {
  const { terms, result, working } = card;
  const figures = viewer.gm ? result : terms.disclosure === "open" ? working : null;
  return {
    kind: "task",
    characterId: card.characterId,
    terms: viewTerms(terms, viewer),
    outcome: viewer.gm || !terms.sealed ? result.outcome : null,
    dice: [...card.dice],
    die: result.die,
    rerolledBy: card.rerolls.filter(({ returned }) => !returned).map(({ characterId }) => characterId),
    modifiers: [...working.modifiers],
    steps: working.steps,
    bonus: working.bonus,
    final: figures && { difficulty: figures.difficulty, target: figures.target },
    claims: [...card.claims],
    struck: [...card.struck],
    price: result.price,
    cost: card.paid,
    track: card.track,
    effect: result.effect,
    effectText: card.effectText,
    freeIntrusion: result.intrusion,
    cause: card.cause,
    byDefault: card.byDefault,
    reopened: card.reopened,
    rerated: card.rerated,
    canRetry: canRetry(card),
  };
}
