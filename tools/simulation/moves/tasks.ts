import type { CommandInput } from "../../../src/contract/game/commands.ts";
import { Disclosure, Hint, RetryRule } from "../../../src/contract/rolls/task.ts";
import { canPay } from "../../../src/referee/options/xp.ts";
import { type OwnTask, ownTerms, statOf } from "../../../src/referee/rolls/own-task.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import { plainTerms, retryRoll } from "../../../src/referee/rolls/terms.ts";
import { STATS, type Stat } from "../../../src/rules/index.ts";
import { ownParts } from "./codex.ts";
import { commit } from "./commit.ts";
import { type Movers, on } from "./mover.ts";
import { chosen, circumstances, INTRUSION, lastingEffect, TITLES, WORDS } from "./samples.ts";
import { ableToAct, audienceIn, cards, castOf, idsOf, npcsAt, open, owed, type Seat, scenesInPlay } from "./seat.ts";
import { action } from "./world.ts";

const retriable = cards("task", ({ canRetry }) => canRetry);

export const TASKS = {
  "offer-task": on(5, scenesInPlay, ({ sceneId, cast }, seat) => ({
    sceneId,
    audience: audienceIn(seat, sceneId),
    title: seat.chance.pick(TITLES),
    characterIds: seat.chance.several(0.3, cast),
    takers: seat.chance.pick(["each", "first"]),
    rating: rating(seat, seat.chance.pick(STATS)),
    outcomes: {
      success: seat.chance.pick(["", "It gives"]),
      failure: seat.chance.pick(["", "It holds"]),
      ...(ownParts(seat).length > 0 && seat.chance.maybe(0.5) && { reveal: seat.chance.pick(ownParts(seat)) }),
    },
  })),
  "take-task": on(40, owed<"offer">("offer"), ({ decisionId, characterId, roller, card }, { chance }) => {
    const committed = commit(chance, roller, { kind: "task", terms: card.terms, retry: false }, card);
    return committed && { decisionId, characterId, ...committed, narration: chance.pick(["", "Here goes"]) };
  }),
  "pass-task": on(8, owed("offer"), ({ decisionId, characterId }) => ({ decisionId, characterId })),
  "attempt-task": on(20, ableToAct(0.4), ({ roller, turn }, seat) => {
    const { chance } = seat;
    const task = { ...ownTask(seat, roller), npcId: chance.perhaps(1, idsOf(npcsAt(seat, turn.sceneId))) };
    const terms = ownTerms(roller, task);
    const sent = { ...turn, audience: audienceIn(seat, turn.sceneId), ...task };
    if ("code" in terms) return chance.maybe(0.05) ? { ...sent, commitment: {} } : null;
    const committed = commit(chance, roller, { kind: "task", terms, retry: false }, sent);
    return committed && { ...sent, ...committed };
  }),
  "propose-task": on(3, ableToAct(0.4), ({ roller, turn }, seat) => {
    const { chance } = seat;
    const task = ownTask(seat, roller);
    const terms = { ...plainTerms(task.title, task.stat, null), action: task.action };
    const audience = audienceIn(seat, turn.sceneId);
    const committed = commit(chance, roller, { kind: "task", terms, retry: false }, { audience });
    return committed && { ...turn, audience, ...task, ...committed, askFirst: chance.maybe(0.2) };
  }),
  "rate-proposal": on(60, open<"proposal">("proposal"), ({ decisionId, card }, seat) => ({
    decisionId,
    rating: rating(seat, seat.chance.perhaps(0.15, STATS) ?? card.stat),
  })),
  "drop-proposal": on(2, open("proposal"), ({ decisionId }) => ({ decisionId })),
  "retry-task": on(30, retriable, (failed, { chance, view, characters }) => {
    const { id, characterId, sceneId } = failed;
    const character = characters.find((each) => each.id === characterId);
    const committed = character && commit(chance, { view, sceneId, character }, retryRoll(failed), failed);
    return committed ? { entryId: id, ...committed } : null;
  }),
  "rule-retry": on(2, retriable, ({ id }, { chance }) => ({ entryId: id, retry: chance.pick(RetryRule.options) })),
  "unseal-task": on(
    10,
    cards("task", ({ terms }) => terms.sealed),
    ({ id }, { chance }) => ({ entryId: id, all: chance.maybe(0.5) }),
  ),
  "keep-rolls": on(40, owed("reroll"), (_asked, seat) => ({
    decisionIds: owed("reroll")(seat).map(({ decisionId }) => decisionId),
  })),
  "answer-reroll": on(200, owed("reroll"), ({ decisionId, roller }, { chance }) => {
    const paying = canPay(roller.character.sheet, "reroll") || chance.maybe(0.1);
    return {
      decisionId,
      answer: chance.perhaps(0.45, paying ? ["reroll", "reroll", "ask"] : ["keep", "ask"]) ?? "keep",
    };
  }),
  "answer-ally": on(80, owed("ally-reroll"), ({ decisionId, characterId }, { chance }) => ({
    decisionId,
    characterId,
    pay: chance.maybe(0.5),
  })),
  "describe-effect": on(40, owed("effect"), ({ decisionId }) => ({ decisionId, text: WORDS })),
  "use-ability": on(14, ableToAct(0.4), ({ roller, turn }, seat) => {
    const { chance } = seat;
    return {
      ...turn,
      audience: audienceIn(seat, turn.sceneId),
      ability: chance.pick(roller.character.sheet.abilities).name,
      ...effects(seat, turn.sceneId),
      emptyPool: chance.maybe(0.7),
    };
  }),
} satisfies Partial<Movers>;

/** Of an ability or an item that needs no roll. */
export function effects(
  seat: Seat,
  sceneId: string,
): Pick<CommandInput<"use-item">, "targetId" | "areaIds" | "chosen" | "restore" | "lasting"> {
  const { chance } = seat;
  const restore = chance.maybe(0.25) ? { stat: chance.pick(STATS), points: chance.between(1, 5) } : null;
  const targets = [...castOf(seat, sceneId), ...(restore ? [] : npcsAt(seat, sceneId))];
  const lasting = chance.maybe(0.25) ? lastingEffect(chance) : null;
  return {
    targetId: chance.perhaps(0.6, idsOf(targets)),
    areaIds: chance.some(0.6, idsOf(targets)),
    chosen: chance.maybe(0.9) ? chosen(chance) : {},
    restore,
    lasting,
  };
}

function ownTask(seat: Seat, roller: Roller): Omit<OwnTask, "npcId"> {
  const { chance } = seat;
  const chosen = chance.maybe(0.8) ? action(seat, roller) : null;
  return { title: chance.pick(TITLES), stat: chosen ? statOf(chosen) : chance.pick(STATS), action: chosen };
}

function rating({ chance, view }: Seat, stat: Stat): CommandInput<"offer-task">["rating"] {
  return {
    stat,
    difficulty: chance.between(0, chance.maybe(0.2) ? 10 : 5),
    disclosure: chance.perhaps(0.5, Disclosure.options) ?? undefined,
    hint: chance.perhaps(0.5, Hint.options),
    sealed: chance.maybe(0.12),
    initialCost: chance.maybe(0.15) ? chance.between(1, 3) : 0,
    circumstances: circumstances(chance),
    retry: chance.perhaps(0.3, RetryRule.options) ?? "effort",
    takesAction: chance.maybe(0.5),
    npcId: chance.perhaps(0.2, idsOf(view.npcs)),
    armed: chance.perhaps(0.15, [INTRUSION]),
  };
}
