import type { Orders } from "../../contract/absence/orders.ts";
import type { AttackOrder } from "../../contract/fights/fight.ts";
import type { DecisionKind } from "../../contract/game/views.ts";
import { canAct } from "../../rules/index.ts";
import { close, DECISIONS, decisionsOf, ownerOf } from "../decisions.ts";
import { spendAction } from "../fight/action.ts";
import { countAction } from "../fight/conditions.ts";
import { standBy } from "../fight/manoeuvres.ts";
import { letBy, takeUp, taskOf } from "../fight/rolls.ts";
import { acceptIntrusion } from "../intrusion/intrude.ts";
import { splitEvenly } from "../recovery/recover.ts";
import { type Decision, find, foesOf, type GameState, get } from "../state.ts";
import { carryOut } from "../task/carry-out.ts";
import { commitFor, type Prepared } from "../task/commit.ts";
import { endOffer } from "../task/offer.ts";
import { settle } from "../task/settle.ts";
import { release, rollTogether } from "../teamwork/hold.ts";
import { refused, type Turn } from "../turn.ts";
import { withdraw } from "./withdraw.ts";

type Expiring = {
  [Kind in DecisionKind]: (typeof DECISIONS)[Kind]["expires"] extends true ? Kind : never;
}[DecisionKind];

const keepDie = (turn: Turn, { entryId }: Decision): unknown => settle(turn, turn.card(entryId, "task"));

/** Silence spends nothing. */
const DEFAULTS: Readonly<Record<Expiring, (turn: Turn, decision: Decision) => unknown>> = {
  intrusion: (turn, { entryId }) => acceptIntrusion(turn, turn.card(entryId, "intrusion"), "defaulted"),
  reroll: keepDie,
  "ally-reroll": close,
  "attack-effect": keepDie,
  recovery: (turn, { entryId }) => splitEvenly(turn, turn.card(entryId, "recovery")),
  initiative: rollFor,
  intercept: letBy,
  defence: rollFor,
  held: (turn, { entryId }) => release(turn, turn.card(entryId, "held")),
  join: close,
  offer: endOffer,
  action: fallBack,
  effect: close,
  "free-intrusion": close,
};

export function hasDefault(kind: DecisionKind): kind is Expiring {
  return DECISIONS[kind].expires;
}

/** Answers with what it has led to for the same player. What it has led to for others is noted as unforeseen. */
export function applyDefault(turn: Turn, decision: Decision): Decision[] {
  const { kind } = decision;
  if (!hasDefault(kind)) return [];
  const already = turn.asked.length;
  turn.as("default", () => DEFAULTS[kind](turn, decision));

  const silent = playersOf(turn.state, decision);
  const own: Decision[] = [];
  for (const asked of turn.asked.slice(already)) {
    if (playersOf(turn.state, asked).every((id) => silent.includes(id))) own.push(asked);
    else turn.unforeseen.add(asked.id);
  }
  return own;
}

export function playersOf({ characters }: GameState, { characterIds }: Decision): string[] {
  return characterIds.flatMap((id) => find(characters, id)?.memberId ?? []);
}

/** As for a player in person, what a character has to meet comes before what they do. */
export function threatBefore(state: GameState, decision: Decision): Decision | undefined {
  if (decision.kind !== "action") return undefined;
  return decisionsOf(state, ownerOf(decision), "intercept", "defence").find(
    ({ fightId }) => fightId === decision.fightId,
  );
}

/** Makes the roll that a decision asks for, with the Effort that an order allows. */
export function rollFor(turn: Turn, decision: Decision, effort?: NonNullable<Orders["defend"]>): void {
  const prepared = commitFor(turn, taskOf(turn, decision), effort);
  if (refused(prepared)) {
    (decision.kind === "intercept" ? letBy : withdraw)(turn, decision);
    return;
  }
  takeUp(turn, decision);
  carryOut(turn, prepared);
}

/** The player's fallback if it can be done, and otherwise guard. */
function fallBack(turn: Turn, action: Decision): void {
  const characterId = ownerOf(action);
  const { orders, sheet } = get(turn.state.characters, characterId);
  const { sceneId, audience } = turn.card(action.entryId, "round");
  const place = { sceneId, audience };
  const { fallback } = orders;

  const attackOn = (npcId: string, name: string): Prepared[] => {
    const attack = {
      weapon: { kind: "attack", name },
      targetIds: [npcId],
      meleeStat: "might",
      situations: [],
      damageEffort: 0,
    } satisfies AttackOrder;
    const prepared = commitFor(turn, { place, characterId, roll: { kind: "attack", attack } });
    return refused(prepared) ? [] : [prepared];
  };
  const foes = foesOf(turn.state, sceneId).filter(({ kind, foe }) => kind === "creature" && foe.status === "fighting");
  const [attack] = fallback?.kind === "attack" ? foes.flatMap(({ id }) => attackOn(id, fallback.name)) : [];
  const spent = spendAction(turn, action);
  if (attack) {
    turn.as("order", () => rollTogether(turn, attack, spent));
    return;
  }
  const kind = fallback?.kind === "pass" || !canAct(sheet.track) ? "pass" : "guard";
  turn.as(fallback?.kind === "pass" ? "order" : "default", () =>
    standBy(turn, place, characterId, { kind, note: "" }, [...spent, ...countAction(turn, characterId, sceneId)]),
  );
}
