import type { GameState } from "../state.ts";
import { type Result, Turn, type World } from "../turn.ts";

/** Ends a game for good: everyone is gone, and no deadline runs. */
export function disband(state: GameState, world: World): Result {
  const turn = new Turn(state, world, null, null);
  turn.emit({ type: "pause-changed", pausedAt: state.pausedAt ?? world.now });
  for (const member of Object.values(state.members))
    if (!member.gone) turn.emit({ type: "member-saved", member: { ...member, gone: true } });
  return turn.finish(null);
}
