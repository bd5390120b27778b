import { deepStrictEqual } from "node:assert";
import { compiled } from "../../../src/contract/common/compiled.ts";
import { LIMITS } from "../../../src/contract/common/limits.ts";
import { CompactUpdate, type GameView, type Update } from "../../../src/contract/game/views.ts";
import { abridge, expand } from "../../../src/referee/compact-updates.ts";
import { same } from "../../../src/referee/text/same.ts";
import { applyUpdate } from "../../../src/referee/updates.ts";
import { type GameState, updateFor, viewerOf, viewGame, viewPages } from "../../../src/table/index.ts";
import type { Step } from "../model/table.ts";
import type { Page } from "../moves/seat.ts";
import { byId } from "./state.ts";

export function openPage(state: GameState, memberId: string): Page {
  return { view: viewGame(state, viewerOf(state, memberId)), entries: [], codex: codexOf(state, memberId) };
}

function codexOf(state: GameState, memberId: string): Page["codex"] {
  return () => viewPages(state, viewerOf(state, memberId));
}

/** Applies a step's live update to a page, after checking it against the contract. */
export function receive(page: Page, { before, result }: Step): Page {
  const { me, characters } = page.view;
  const compact = abridge(updateFor(before, result, me.id), characters);
  compiled(CompactUpdate).parse(compact);
  const update = expand(compact, characters);
  return { ...updated(page, update), codex: update.pages ? codexOf(result.state, page.view.me.id) : page.codex };
}

/** A page that has only received updates must show what a newly opened one does. */
export function checkPage({ view, codex }: Page, state: GameState): void {
  const opened = openPage(state, view.me.id);
  const shown = { ...inOrder(view), codex: codex() };
  const fresh = { ...inOrder(opened.view), codex: opened.codex() };
  // Comparing is quick, and asserting says what is wrong.
  if (!same(shown, fresh)) deepStrictEqual({ afterUpdates: shown }, { afterUpdates: fresh });
}

/** Sorted, because an update adds what is newly revealed to the end of its list. */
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

function updated({ view, entries }: Page, update: Update): Omit<Page, "codex"> {
  const { added = [], changed = [], deleted = [] } = update;
  const kept = entries
    .filter(({ sceneId }) => !update.scenes?.removed.includes(sceneId))
    .filter((entry) => !deleted.some(({ id }) => id === entry.id))
    .map((entry) => changed.find(({ id }) => id === entry.id) ?? entry);
  return { view: applyUpdate(view, update), entries: [...kept, ...added].slice(-LIMITS.page) };
}
