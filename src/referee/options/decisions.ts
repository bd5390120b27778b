import type { DecisionKind, DecisionView } from "../../contract/game/views.ts";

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
  held: WAITED_FOR,
  join: WAITED_FOR,
  offer: WAITED_FOR,
  action: WAITED_FOR,
  proposal: OWED_BY_GM,
  "sheet-review": OWED_BY_GM,
  "project-review": OWED_BY_GM,
  "npc-turn": OWED_BY_GM,
  lethal: OWED_BY_GM,
  "sheet-returned": AT_LEISURE,
  effect: LAPSING,
  gift: AT_LEISURE,
  "free-intrusion": LAPSING,
  wait: AT_LEISURE,
  project: AT_LEISURE,
  benefit: AT_LEISURE,
} as const satisfies Record<DecisionKind, { blocking: boolean; expires: boolean }>;

const PLAY_ORDER = Object.keys(DECISIONS);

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
  return decisions.toSorted((a, b) =>
    a.kind === b.kind ? 0 : PLAY_ORDER.indexOf(a.kind) - PLAY_ORDER.indexOf(b.kind),
  );
}

/** What the viewer's characters owe in a scene, the next thing first. A held roll asks nothing more, so it comes last. */
export function owedIn(
  { decisions }: { readonly decisions: readonly DecisionView[] },
  sceneId: string,
): DecisionView[] {
  return inPlayOrder(
    decisions.filter(({ kind, mine, entry }) => mine && entry.sceneId === sceneId && isWaitedFor(kind)),
  ).sort((a, b) => Number(a.kind === "held") - Number(b.kind === "held"));
}
