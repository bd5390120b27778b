import type { Orders } from "../../contract/absence/orders.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import type { CharacterView, DecisionView, GameView } from "../../contract/game/views.ts";
import { canAct, type TrackState } from "../../rules/index.ts";
import { conditionsNamed, hasCondition } from "../effects/running.ts";
import { combatantIn } from "../fights/combatants.ts";

export type Asked = Pick<DecisionView, "id" | "kind">;

/** A character as they stand in one scene: all that the options ask about them. The table and a page each fill one in. */
export interface Participant<Decision extends Asked = Asked> {
  readonly id: string;
  readonly name: string;
  /** "hale" where the sheet cannot be seen. */
  readonly track: TrackState;
  readonly effects: readonly RunningEffect[];
  /** Whether they take part in this scene's fight, in another's, or in none. */
  readonly fighting: "here" | "elsewhere" | null;
  /** They have interposed in the present window of this scene's fight. */
  readonly interposed: boolean;
  /** The decisions that wait for them in this scene. */
  readonly owed: readonly Decision[];
}

/** From what a page holds. */
export function participantOf(
  { fights, decisions }: Pick<GameView, "fights" | "decisions">,
  sceneId: string,
  { id, name, sheet, effects }: CharacterView,
): Participant<DecisionView> {
  const fight = fights.find((each) => combatantIn(each, id));
  const here = fight?.id === sceneId;
  return {
    id,
    name,
    track: sheet?.track ?? "hale",
    effects,
    fighting: here ? "here" : fight ? "elsewhere" : null,
    interposed: here && fight.fighters.some(({ characterId, interposed }) => characterId === id && interposed),
    owed: decisions.filter(({ entry, characterIds }) => entry.sceneId === sceneId && characterIds.includes(id)),
  };
}

/** The action that they have left in this window. A command names one, so that it cannot spend a later round's. */
export function actionOf<Decision extends Asked>(
  { owed }: Participant<Decision>,
  decisionId: string | null = null,
): Decision | undefined {
  return owed.find(({ id, kind }) => kind === "action" && (decisionId === null || id === decisionId));
}

/** What a fighter has to meet before acting. Otherwise they could see the attacks coming, and only then go on guard. */
export function threatTo<Decision extends Asked>({ owed }: Participant<Decision>): Decision | undefined {
  return owed.find(({ kind }) => kind === "intercept" || kind === "defence");
}

/**
 * Why they cannot take an action now. fight.initiative: a fighter has one a window, and elsewhere nobody counts.
 * damage.track: the debilitated can do only what is `feeble`.
 */
export function actionRefusal(who: Participant, feeble = false, decisionId: string | null = null): Refusal | null {
  const unable: Refusal = { code: "cannot-act", params: { name: who.name } };
  if (feeble ? who.track === "dead" : !canAct(who.track)) return unable;
  if (who.fighting === "here") {
    if (!actionOf(who, decisionId)) return { code: "no-action-left" };
    return threatTo(who) ? { code: "defend-first" } : null;
  }
  // In a fight a stun has taken the action already. Outside one, only a stun that the GM must lift stops them.
  if (conditionsNamed(who.effects, "stunned").some(({ lasts }) => lasts.actions === null)) return unable;
  return decisionId === null ? null : { code: "no-action-left" };
}

/** Whether they are fit to do anything about an NPC's action other than defend: intercept, draw it or interpose. */
export function canReact({ track, effects }: Participant): boolean {
  return canAct(track) && !hasCondition(effects, "stunned");
}

/** What silence does with an action. An attack with nobody in reach becomes going on guard. */
export function fallbackOf(
  track: TrackState,
  fallback: Orders["fallback"],
): NonNullable<Orders["fallback"]> | { readonly kind: "guard" } {
  return canAct(track) ? (fallback ?? { kind: "guard" }) : { kind: "pass" };
}
