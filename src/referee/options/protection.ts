import type { Refusal } from "../../contract/common/refusals.ts";
import type { Position } from "../../contract/fights/fight.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { DecisionView, GameView } from "../../contract/game/views.ts";
import { hasCondition } from "../effects/running.ts";
import { distanceTo } from "../fights/combatants.ts";
import type { Roller } from "../rolls/roll.ts";
import { actionOf, canReact, type Participant, participantOf } from "./action.ts";

// Who may take an attack off an ally, which is possible until the ally's die is rolled.

/** An attack on an ally that has not been answered. */
export interface Threat {
  readonly strike: EntryOf<"strike">;
  readonly ally: Pick<Participant, "name" | "fighting">;
  /** Where the attacker stands, if it is in a fight. */
  readonly foe: Position | undefined;
}

function protectRefusal(who: Participant, { strike, ally }: Threat): Refusal | null {
  if (!canReact(who)) return { code: "cannot-act", params: { name: who.name } };
  // The second defence of a double attack is against what the first has already done.
  const possible = strike.characterId !== who.id && !strike.area && !strike.follows && strike.opposed === null;
  return possible && (who.fighting === "here") === (ally.fighting === "here") ? null : { code: "cannot-protect" };
}

/** team.draw: each may try once, and two who succeed cancel out for good. */
export function drawRefusal(who: Participant, threat: Threat): Refusal | null {
  const { contested, drawers, drawnFromId } = threat.strike;
  const tried = contested || drawers.includes(who.id) || drawnFromId === who.id;
  return protectRefusal(who, threat) ?? (tried ? { code: "cannot-protect" } : null);
}

/** team.interpose: in a fight it takes the action, and is done once a window. */
export function interposeRefusal(who: Participant, threat: Threat): Refusal | null {
  const unable = protectRefusal(who, threat);
  if (unable) return unable;
  if (who.interposed) return { code: "already-interposed" };
  if (who.fighting === "here" && !actionOf(who)) return { code: "no-action-left" };
  const reaches = isNearby(who, threat) || hasCondition(who.effects, "unbound");
  return reaches ? null : { code: "out-of-reach", params: { name: threat.ally.name } };
}

/** With no map, "nearby" is as far from the attacker as the ally is. */
export function isNearby({ id }: Participant, { strike, foe }: Threat): boolean {
  return !foe || distanceTo(foe, id) === distanceTo(foe, strike.characterId);
}

/** An attack on an ally, and the ways in which one character could take it off them. */
export interface Protection {
  readonly decision: DecisionView;
  readonly strike: EntryOf<"strike">;
  readonly character: Roller["character"];
  readonly ways: readonly ("draw" | "interpose")[];
}

/** What a page offers to each of some characters on a decision, which is nothing unless it is an ally's defence. */
export function protections(
  view: Pick<GameView, "characters" | "fights" | "decisions">,
  decision: DecisionView,
  by: readonly Roller["character"][],
): Protection[] {
  const strike = decision.entry;
  const ally = view.characters.find(({ id }) => decision.characterIds.includes(id));
  if (strike.kind !== "strike" || !ally) return [];
  const foe = view.fights.flatMap(({ foes }) => foes).find(({ npcId }) => npcId === strike.attacker.id);
  const threat = { strike, ally: participantOf(view, strike.sceneId, ally), foe };
  return by.flatMap((character) => {
    const who = participantOf(view, strike.sceneId, character);
    const ways = (["draw", "interpose"] as const).filter(
      (way) => !(way === "draw" ? drawRefusal : interposeRefusal)(who, threat),
    );
    return ways.length > 0 ? [{ decision, strike, character, ways }] : [];
  });
}

/** The same for every attack that is open in a scene. */
export function protectionsIn(
  view: Pick<GameView, "characters" | "fights" | "decisions">,
  sceneId: string,
  by: readonly Roller["character"][],
): Protection[] {
  return view.decisions.flatMap((each) => (each.entry.sceneId === sceneId ? protections(view, each, by) : []));
}
