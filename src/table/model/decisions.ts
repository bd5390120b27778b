import type { Refusal } from "../../contract/common/refusals.ts";
import type { Command, CommandBody } from "../../contract/game/commands.ts";
import type { DecisionKind } from "../../contract/game/views.ts";
import { isWaitedFor } from "../../referee/options/decisions.ts";
import { find, get, listOf } from "./by-id.ts";
import type { Delta } from "./deltas.ts";
import { type Handler, kindOf } from "./feature.ts";
import type { Backlog, Decision, Fight, GameState } from "./state.ts";
import type { Transaction, World } from "./transaction.ts";
import { canSeeDecision, type Viewer } from "./viewer.ts";

export const HOUR = 3_600_000;

/** A game at a moment. */
export interface Timed {
  readonly state: GameState;
  readonly world: Pick<World, "now">;
}

/** No time passes while the game is paused; resuming moves every deadline on by the length of the pause. */
export function freshDeadline({ state, world }: Timed, windows = 1): number {
  return (state.pausedAt ?? world.now) + windows * state.settings.windowHours * HOUR;
}

interface Asking {
  readonly alsoHolds?: string | null;
  /** The fight whose window waits for it, and gives it its deadline. A window that has closed opens again. */
  readonly fight?: Fight | undefined;
  readonly manual?: boolean;
  readonly companionId?: string;
  readonly dormant?: true;
}

/** Opens a decision on a card. With no characters it is the GM's. */
export function ask(
  tx: Transaction,
  kind: DecisionKind,
  entryId: string,
  characterIds: readonly string[],
  asking: Asking = {},
): void {
  const { alsoHolds = null, fight, manual = false, companionId, dormant } = asking;
  const deadline = fight ? windowDeadline(tx, fight.id) : isWaitedFor(kind) ? freshDeadline(tx) : null;
  const decision = {
    id: tx.world.newId(),
    kind,
    entryId,
    alsoHolds,
    characterIds,
    deadline,
    fightId: fight?.id ?? null,
    manual,
    ...(companionId && { companionId }),
    ...(dormant && { dormant }),
  };
  tx.asked.push(decision);
  tx.emit({ type: "decision-saved", decision });
}

function windowDeadline(tx: Transaction, fightId: string): number {
  const fight = get(tx.state.fights, fightId);
  if (fight.deadline !== null) return fight.deadline;
  const deadline = freshDeadline(tx);
  close(tx, ...decisionsOn(tx.state, fight.windowId, "npc-turn"));
  tx.emit({ type: "fight-changed", id: fightId, changes: { deadline } });
  return deadline;
}

/** Asks for the action of a character, or of a companion. An NPC that is the GM's has none to be asked for. */
export function askAction(tx: Transaction, fight: Fight, id: string, asking: Pick<Asking, "manual"> = {}): void {
  const characterId = find(tx.state.npcs, id)?.companionOf;
  if (characterId) ask(tx, "companion-action", fight.windowId, [characterId], { ...asking, fight, companionId: id });
  else if (find(tx.state.characters, id)) ask(tx, "action", fight.windowId, [id], { ...asking, fight });
}

/** The actions that a character or a companion has left. */
export function actionsOf(state: GameState, id: string): Decision[] {
  return listOf(state.decisions).filter(({ kind, characterIds, companionId }) =>
    kind === "action" ? characterIds.includes(id) : kind === "companion-action" && companionId === id,
  );
}

export function giveAction(
  tx: Transaction,
  fight: Fight,
  characterId: string,
  asking: Pick<Asking, "manual"> = {},
): Delta[] {
  askAction(tx, fight, characterId, asking);
  return tx.did({ kind: "action-given", characterId, windowId: fight.windowId });
}

export function close(tx: Transaction, ...decisions: readonly Decision[]): void {
  for (const { id } of decisions) tx.emit({ type: "decision-closed", id });
}

/** Takes one character off a decision that several were asked. */
export function excuse(tx: Transaction, decision: Decision, characterId: string): void {
  const characterIds = decision.characterIds.filter((id) => id !== characterId);
  if (characterIds.length === 0) close(tx, decision);
  else tx.emit({ type: "decision-saved", decision: { ...decision, characterIds } });
}

/** The open decisions on a card: those of the given kinds, or all. */
export function decisionsOn(state: GameState, entryId: string, ...kinds: readonly DecisionKind[]): Decision[] {
  return listOf(state.decisions).filter(
    (decision) => decision.entryId === entryId && (kinds.length === 0 || kinds.includes(decision.kind)),
  );
}

export function decisionsOf(state: GameState, characterId: string, ...kinds: readonly DecisionKind[]): Decision[] {
  return listOf(state.decisions).filter(
    ({ kind, characterIds }) => kinds.includes(kind) && characterIds.includes(characterId),
  );
}

/** The character of a decision that only one is ever asked. */
export function ownerOf({ kind, characterIds: [characterId] }: Decision): string {
  if (characterId === undefined) throw new Error(`The GM's ${kind} decision has no character`);
  return characterId;
}

/** An open decision. One that the actor cannot see is refused as if it were closed. */
export function visibleDecision(
  { state }: Transaction,
  actor: Viewer,
  id: string,
  kind?: DecisionKind,
): Decision | Refusal {
  const decision = find(state.decisions, id);
  const open = decision && (kind === undefined || decision.kind === kind) && canSeeDecision(state, actor, decision);
  return open ? decision : { code: "decision-closed" };
}

/** A decision that the actor may answer; where several characters were asked, as `characterId`. */
export function ownDecision(
  tx: Transaction,
  actor: Viewer,
  id: string,
  kind: DecisionKind,
  characterId?: string,
): Decision | Refusal {
  const decision = visibleDecision(tx, actor, id, kind);
  if ("code" in decision) return decision;
  const as = characterId ?? decision.characterIds[0];
  if (as === undefined ? !actor.gm : !tx.actAs(actor, as)) return { code: "forbidden" };
  return as === undefined || decision.characterIds.includes(as) ? decision : { code: "decision-closed" };
}

type Answer = Extract<Command, { body: { decisionId: string } }>["name"];

/** The handler of a command that answers a decision put to one character, or to the GM. */
export function answering<Name extends Answer>(
  kind: DecisionKind,
  answer: (tx: Transaction, decision: Decision, body: CommandBody<Name>, actor: Viewer) => ReturnType<Handler<Name>>,
): Handler<Name> {
  return (tx, actor, body) => {
    const decision = ownDecision(tx, actor, body.decisionId, kind);
    return "code" in decision ? decision : answer(tx, decision, body, actor);
  };
}

/** Puts these decisions in the backlog, so that their defaults apply at the end of the transaction. */
export function markDue(tx: Transaction, decisions: readonly Decision[]): void {
  const { decisionIds = [], fightIds = [] }: Partial<Backlog> = tx.state.backlog ?? {};
  const known = new Set(decisionIds);
  const more = decisions.filter(({ id }) => !known.has(id));
  if (more.length === 0) return;
  const backlog = {
    decisionIds: [...decisionIds, ...more.map(({ id }) => id)],
    fightIds: [...new Set([...fightIds, ...more.flatMap(({ fightId }) => fightId ?? [])])],
  };
  tx.emit({ type: "backlog-changed", backlog });
}

/** Takes a decision off the table with no answer. Nobody chose what follows, so it cannot kill a character. */
export function withdraw(tx: Transaction, decision: Decision): void {
  const card = tx.entry(decision.entryId);
  tx.as("default", () => {
    const own = card && card.kind !== "post" && kindOf(tx.features.cards, card).withdraw;
    if (own) own(tx, card, decision);
    else close(tx, decision);
  });
}

export function playersOf({ characters }: GameState, { characterIds }: Decision): string[] {
  return characterIds.flatMap((id) => find(characters, id)?.memberId ?? []);
}
