export { expire, nextDeadline } from "./absence/deadlines.ts";
export { admit, type Context, decide, preview } from "./decide.ts";
export type { Entry } from "./entry.ts";
export { evolve, type TableEvent } from "./events.ts";
export { type GameState, newGame } from "./state.ts";
export type { Dice, Result, World } from "./turn.ts";
export { viewEntry } from "./view/entry.ts";
export { updateFor, viewGame } from "./view/game.ts";
export { canSee, canSeeScene, type Viewer, viewerOf } from "./view/viewer.ts";
