import type { RefusalCode } from "../../../src/contract/common/refusals.ts";
import type { DecisionKind, DecisionView, GameView } from "../../../src/contract/game/views.ts";
import { canReceiveGift } from "../../../src/referee/options/xp.ts";
import type { Move, Table } from "../model/table.ts";
import { WORDS } from "../moves/samples.ts";
import type { Page } from "../moves/seat.ts";

interface Asked {
  readonly decisionId: string;
  /** Empty for the GM. */
  readonly characterId: string;
  readonly sceneId: string;
  readonly companionId: string;
}

/** An answer to each kind of decision that costs nothing, and so must always be legal. */
const FREE_ANSWERS: Readonly<Record<DecisionKind, (asked: Asked, view: GameView) => Move | null>> = {
  offer: (input) => ({ name: "pass-task", input }),
  proposal: (input) => ({ name: "drop-proposal", input }),
  reroll: (asked) => ({ name: "answer-reroll", input: { ...asked, answer: "keep" } }),
  "ally-reroll": (asked) => ({ name: "answer-ally", input: { ...asked, pay: false } }),
  effect: (asked) => ({ name: "describe-effect", input: { ...asked, text: WORDS } }),
  "free-intrusion": (asked) => ({ name: "use-free-intrusion", input: { ...asked, intrusion: null } }),
  intrusion: (asked) => ({ name: "answer-intrusion", input: { ...asked, accept: true } }),
  gift: ({ decisionId }, { me, characters }) => {
    const other = characters.find((each) => canReceiveGift(each, { memberId: me.id }));
    return other ? { name: "give-xp", input: { decisionId, characterId: other.id, reason: WORDS } } : null;
  },
  "sheet-review": (asked) => ({ name: "review-character", input: { ...asked, verdict: "approved" } }),
  "sheet-returned": (input) => ({ name: "resubmit-character", input }),
  "attack-effect": (asked) => ({ name: "answer-attack-effect", input: { ...asked, effect: false } }),
  initiative: (asked) => ({ name: "roll-initiative", input: { ...asked, commitment: {} } }),
  action: (asked) => ({ name: "manoeuvre", input: { ...asked, manoeuvre: { kind: "pass" } } }),
  "npc-turn": (input) => ({ name: "npc-turn", input }),
  defence: (asked) => ({ name: "defend", input: { ...asked, commitment: null } }),
  intercept: (asked) => ({ name: "intercept", input: { ...asked, commitment: null } }),
  wait: (asked) => ({ name: "fire-wait", input: { ...asked, fire: false } }),
  held: (input) => ({ name: "release-hold", input }),
  join: (input) => ({ name: "decline-join", input }),
  "play-out": (asked) => ({ name: "answer-play-out", input: { ...asked, agree: false } }),
  lethal: (asked) => ({ name: "rule-lethal", input: { ...asked, kill: false } }),
  recovery: (asked) => ({ name: "spend-recovery", input: { ...asked, split: { might: 0, speed: 0, intellect: 0 } } }),
  "project-review": (input) => ({ name: "drop-project", input }),
  project: (input) => ({ name: "drop-project", input }),
  benefit: (asked) => ({ name: "answer-benefit", input: { ...asked, accept: false } }),
  question: (asked) => ({ name: "answer-question", input: { ...asked, answer: null } }),
  "companion-defence": (input) => ({ name: "companion-defend", input }),
  "companion-action": (asked) => ({
    name: "companion-act",
    input: { ...asked, npcId: asked.companionId, deed: { kind: "pass" } },
  }),
  "companion-task": (asked) => ({ name: "rate-companion", input: { ...asked, difficulty: 0 } }),
  reply: (input) => ({ name: "pass-reply", input }),
  "move-on": ({ decisionId }) => ({ name: "dismiss-queued", input: { decisionIds: [decisionId] } }),
  result: ({ decisionId }) => ({ name: "dismiss-queued", input: { decisionIds: [decisionId] } }),
  choice: (asked) => ({ name: "make-choices", input: { ...asked, choices: [] } }),
};

/** The refusals that send a player to other decisions of theirs first. */
const ANSWER_FIRST: Readonly<Partial<Record<RefusalCode, readonly DecisionKind[]>>> = {
  "roll-pending": ["reroll", "attack-effect"],
  "project-held": ["held"],
  "defend-first": ["intercept", "defence", "companion-defence"],
};

/** Every open decision is on the page of somebody who can answer it. */
export function checkAnswers(table: Table, pages: readonly Page[]): void {
  const { members, characters, decisions } = table.state;
  const unplayed = (id: string): boolean => members[characters[id]?.memberId ?? ""]?.gone === true;
  for (const { id, kind, characterIds, dormant, metIn } of Object.values(decisions)) {
    // Nobody owes these: the one waits for replies, and the other has been met in a whisper.
    if (dormant || metIn) continue;
    // It waits for the character's next player.
    if (characterIds.length > 0 && characterIds.every(unplayed)) continue;
    // intrusion.gift: it is out of sight while no other player has a character.
    const giver = characters[characterIds[0] ?? ""];
    if (kind === "gift" && !Object.values(characters).some((other) => canReceiveGift(other, giver))) continue;
    const isOwed = (decision: DecisionView): boolean => decision.id === id && decision.mine;
    const view = pages.find((page) => page.view.decisions.some(isOwed))?.view;
    if (!view) throw new Error(`Nobody is shown the ${kind} decision ${id} as theirs`);
    answer(table.fork(), view, id);
  }
}

function answer(table: Table, view: GameView, decisionId: string): void {
  const decision = table.state.decisions[decisionId];
  if (!decision) return;
  const { kind, characterIds, entryId, companionId = "" } = decision;
  const characterId =
    view.characters.find(({ id, memberId }) => memberId === view.me.id && characterIds.includes(id))?.id ?? "";
  const move = FREE_ANSWERS[kind](
    { decisionId, characterId, companionId, sceneId: table.entry(entryId)?.sceneId ?? "" },
    view,
  );
  if (!move) return;

  const reply = table.send(view.me.id, move);
  if (!("code" in reply)) {
    const left = table.state.decisions[decisionId];
    if (left?.characterIds.length === characterIds.length) throw new Error(`${move.name} leaves ${decisionId} open`);
    return;
  }
  const first = Object.values(table.state.decisions).find(
    (other) => ANSWER_FIRST[reply.code]?.includes(other.kind) && other.characterIds.includes(characterId),
  );
  if (!first) throw new Error(`The ${kind} decision ${decisionId} has no legal answer: ${JSON.stringify(reply)}`);
  answer(table, view, first.id);
  answer(table, view, decisionId);
}
