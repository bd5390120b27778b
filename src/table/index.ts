import { applyDeadlines, keepTimeLeft } from "./absence/deadlines.ts";
import { byGm, unattended } from "./decide.ts";
import { FEATURES } from "./features.ts";
import { dismissEveryone } from "./members/feature.ts";
import * as moving from "./story/moving.ts";
import * as entries from "./view/entry.ts";
import * as games from "./view/game.ts";
import { viewBriefly as briefly } from "./view/outline.ts";
import * as updates from "./view/update.ts";

export { nextDeadline } from "./absence/deadlines.ts";
export { picturesAhead } from "./ahead/posts.ts";
export { cardsFrom, firstStep, revisable, stepNumbers } from "./corrections/history.ts";
export { type Context, decide, preview } from "./decide.ts";
export { admit, type Claim, checkClaim, seatsReader, welcome } from "./members/feature.ts";
export { type Card, type Entry, Place } from "./model/cards.ts";
export type { Cited } from "./model/cited.ts";
export { evolve, evolveInBulk, type TableEvent } from "./model/events.ts";
export { newGame } from "./model/new-game.ts";
export { partsIn, picturesOn } from "./model/pages.ts";
export { COLLECTIONS, type Collection, GameState, Npc, StepNumber } from "./model/state.ts";
export type { Dice, PartText, Result, World } from "./model/transaction.ts";
export {
  canSee,
  canSeeScene,
  gmOf,
  hasRole,
  ONLOOKER,
  seesOnPage,
  seesPortrait,
  type Viewer,
  viewerOf,
} from "./model/viewer.ts";
export { withoutQuote } from "./story/posts.ts";
export { type Call, callsIn, newsIn, postCalls, waitsFor } from "./view/calls.ts";
export { outlineOf } from "./view/outline.ts";
export { type PageHead, partsToldTo, secretPageIds, viewPage, viewPages } from "./view/pages.ts";
export { type PublicTurn, publicTurns } from "./view/public-turns.ts";

export const expire = unattended(applyDeadlines);
export const shiftDeadlines = unattended(keepTimeLeft);
export const disband = unattended(dismissEveryone);
export const castVoices = byGm(moving.castVoices);
export const moveIn = byGm(moving.moveIn);

// view/ knows no kind of card, and is handed them all here.
export const viewEntry = entries.viewEntry.bind(null, FEATURES.cards);
export const textOf = entries.textOf.bind(null, FEATURES.cards);
export const viewBriefly = briefly.bind(null, FEATURES.cards);
export const viewGame = games.viewGame.bind(null, FEATURES.cards);
export const updateFor = updates.updateFor.bind(null, FEATURES.cards);
export const renewalsIn = updates.renewalsIn.bind(null, FEATURES.cards);
export { sharedWith } from "./view/sharing.ts";
