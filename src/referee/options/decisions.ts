import type { FightView } from "../../contract/fights/fight.ts";
import type { DecisionKind, DecisionView, GameView } from "../../contract/game/views.ts";
import { type Asked, type Participant, participantOf } from "./action.ts";

const WAITED_FOR = { blocking: true, expires: true } as const;
const OWED_BY_GM = { blocking: true, expires: false } as const;
const AT_LEISURE = { blocking: false, expires: false } as const;
const LAPSING = { blocking: false, expires: true } as const;

/**
 * Whether the table waits for each kind of decision, and whether it has a default and so a deadline. They are listed in
 * the order of play: a page asks for them in this order, and defaults that fall due together apply in it.
 */
export const DECISIONS = {
  intrusion: WAITED_FOR,
  reroll: WAITED_FOR,
  "ally-reroll": WAITED_FOR,
  "attack-effect": WAITED_FOR,
  recovery: WAITED_FOR,
  initiative: WAITED_FOR,
  intercept: WAITED_FOR,
  defence: WAITED_FOR,
  "companion-defence": WAITED_FOR,
  held: WAITED_FOR,
  join: WAITED_FOR,
  offer: WAITED_FOR,
  "play-out": WAITED_FOR,
  action: WAITED_FOR,
  "companion-action": WAITED_FOR,
  reply: WAITED_FOR,
  proposal: OWED_BY_GM,
  "companion-task": OWED_BY_GM,
  "sheet-review": OWED_BY_GM,
  "project-review": OWED_BY_GM,
  "npc-turn": OWED_BY_GM,
  lethal: OWED_BY_GM,
  question: OWED_BY_GM,
  result: OWED_BY_GM,
  "move-on": OWED_BY_GM,
  "sheet-returned": AT_LEISURE,
  effect: LAPSING,
  gift: AT_LEISURE,
  "free-intrusion": LAPSING,
  wait: AT_LEISURE,
  project: AT_LEISURE,
  benefit: AT_LEISURE,
  choice: AT_LEISURE,
} as const satisfies Record<DecisionKind, { blocking: boolean; expires: boolean }>;

const PLAY_ORDER = new Map(Object.keys(DECISIONS).map((kind, index) => [kind, index]));

/** The kinds that have a default. */
export type Expiring = {
  [Kind in DecisionKind]: (typeof DECISIONS)[Kind]["expires"] extends true ? Kind : never;
}[DecisionKind];

export function hasDefault(kind: DecisionKind): kind is Expiring {
  return DECISIONS[kind].expires;
}

/** The table waits for a player's answer, until a deadline. */
export function isWaitedFor(kind: DecisionKind): boolean {
  return DECISIONS[kind] === WAITED_FOR;
}

/** It holds nobody up, and is dropped if it goes unused for long. */
export function lapses(kind: DecisionKind): boolean {
  return DECISIONS[kind] === LAPSING;
}

export function inPlayOrder<Asked extends { readonly kind: DecisionKind }>(decisions: readonly Asked[]): Asked[] {
  return decisions.toSorted((a, b) => (PLAY_ORDER.get(a.kind) ?? 0) - (PLAY_ORDER.get(b.kind) ?? 0));
}

/** The order in which a player is asked. It is the same, except that a held roll asks nothing more and so comes last. */
export function inAskingOrder(decisions: readonly DecisionView[]): DecisionView[] {
  return inPlayOrder(decisions).sort((a, b) => Number(a.kind === "held") - Number(b.kind === "held"));
}

/** What the viewer's characters owe in a scene, the next thing first. */
export function owedIn({ decisions }: Pick<GameView, "decisions">, sceneId: string): DecisionView[] {
  return inAskingOrder(
    decisions.filter(({ kind, mine, entry }) => mine && entry.sceneId === sceneId && isWaitedFor(kind)),
  );
}

/** What the fighters among these owe in their scene. Closing the window applies the default of each. */
export function dueWithWindow<Decision extends Asked>(cast: readonly Participant<Decision>[]): Decision[] {
  const owed = cast.flatMap(({ fighting, owed }) => (fighting === "here" ? owed : []));
  return inPlayOrder([...new Set(owed)].filter(({ kind }) => isWaitedFor(kind)));
}

/** The same, from what a page holds. */
export function dueIn(view: GameView, { id }: FightView): DecisionView[] {
  return dueWithWindow(view.characters.map((character) => participantOf(view, id, character)));
}

const OWN_DEADLINE: readonly DecisionKind[] = ["intrusion", "offer", "join", "play-out"];

/** Those of them that hold the window open. */
export function windowDecisions(view: GameView, fight: FightView): DecisionView[] {
  return dueIn(view, fight).filter(({ kind, deadline }) => deadline === fight.deadline && !OWN_DEADLINE.includes(kind));
}
