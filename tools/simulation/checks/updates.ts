import { deepStrictEqual } from "node:assert";
import { z } from "zod";
import { type GameView, Update } from "../../../src/contract/game/views.ts";
import { same } from "../../../src/referee/text/same.ts";
import { type GameState, updateFor, viewerOf, viewGame } from "../../../src/table/index.ts";
import { type Page, updated } from "../seats/page.ts";
import type { Step } from "../seats/table.ts";
import { byId } from "./by-id.ts";

const CompiledUpdate = z.compile(Update);

export function openPage(state: GameState, memberId: string): Page {
  return { view: viewGame(state, viewerOf(state, memberId)), entries: [] };
}

/** A page lives on its updates alone, so all that is ever on it has parsed. */
export function receive(page: Page, { before, result }: Step): Page {
  const update = updateFor(before, result, page.view.me.id);
  // Validating is quick, and parsing says what is wrong.
  if (!CompiledUpdate.validate(update)) Update.parse(update);
  return updated(page, update);
}

/** Its updates have brought a page to what a new one would show. */
export function checkPage({ view }: Page, state: GameState): void {
  const [shown, fresh] = [inOrder(view), inOrder(openPage(state, view.me.id).view)];
  // Comparing is quick, and asserting says what is wrong.
  if (!same(shown, fresh)) deepStrictEqual({ afterUpdates: shown }, { afterUpdates: fresh });
}

/** What is revealed late comes last on an open page, and in its place on a new one. */
function inOrder(view: GameView): GameView {
  return {
    ...view,
    scenes: byId(view.scenes),
    characters: byId(view.characters),
    npcs: byId(view.npcs),
    fights: byId(view.fights),
    decisions: byId(view.decisions),
  };
}
