import type { Member } from "../../contract/members/member.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { DEFAULT_TYPES } from "../../rules/index.ts";
import type { GameState } from "./state.ts";

/** A game before its first event: its settings, its GM and the usual character types. */
export function newGame(game: {
  readonly id: string;
  readonly logId: string;
  readonly settings: Settings;
  readonly clock: number;
  readonly gm: Pick<Member, "id" | "name">;
}): GameState {
  return {
    id: game.id,
    logId: game.logId,
    settings: game.settings,
    pausedAt: null,
    clock: game.clock,
    steps: 0,
    types: Object.entries(DEFAULT_TYPES).map(([id, stats]) => ({ ...stats, id, name: "" })),
    members: { [game.gm.id]: { id: game.gm.id, name: game.gm.name, role: "gm", absent: false, gone: false } },
    scenes: {},
    characters: {},
    npcs: {},
    pages: {},
    fights: {},
    decisions: {},
    open: {},
  };
}
