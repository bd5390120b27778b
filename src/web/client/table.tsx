import { createContext, use, useRef, useSyncExternalStore } from "react";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import type { GameView } from "../../contract/game/views.ts";
import type { Done, Game } from "../../contract/site/api.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import type { Submission } from "../ui/problems.ts";
import type { LiveGame } from "./live-game.ts";
import { useSubmit } from "./use-submit.ts";

export const TableContext = createContext<LiveGame | null>(null);

function useLive(): LiveGame {
  const live = use(TableContext);
  if (!live) throw new Error("The game's hooks need a TableProvider");
  return live;
}

/**
 * Something worked out from the game. The caller renders again only when that changes, or for a list or a record, when
 * one of its values does. An update keeps every object of the view that it does not change.
 */
export function useGame<Selected>(select: (game: Game) => Selected): Selected {
  const live = useLive();
  const last = useRef<{ selected: Selected; day: number }>(undefined);
  let read: Game | undefined;
  const snapshot = useSyncExternalStore(live.subscribe, () => {
    // A member who loses their seat has no game, and their screens are about to go.
    const { game } = live.state();
    if (game && game !== read) {
      read = game;
      // The first update of a day renders everything, since times are told as "today" and "yesterday".
      const next = { selected: select(game), day: new Date().getDate() };
      if (last.current?.day !== next.day || !isAlike(last.current.selected, next.selected)) last.current = next;
    }
    return last.current;
  });
  if (!snapshot) throw new Error("The game has not loaded");
  return snapshot.selected;
}

export function isAlike(one: unknown, other: unknown): boolean {
  if (one === other || !(one instanceof Object && other instanceof Object)) return one === other;
  return [Object.keys, Object.values].every((partsOf) => {
    const [left, right] = [partsOf(one), partsOf(other)];
    return left.length === right.length && left.every((part, index) => part === right[index]);
  });
}

/** A selector for `useGame` that goes through a whole collection, and so does it once for all the cards that ask. */
export function shared<Selected>(select: (view: GameView) => Selected): (game: Game) => Selected {
  let last: { readonly view: GameView; readonly selected: Selected } | undefined;
  return ({ view }) => {
    if (last?.view !== view) {
      const selected = select(view);
      last = { view, selected: last && isAlike(last.selected, selected) ? last.selected : selected };
    }
    return last.selected;
  };
}

/** The fields of a view that all but never change. */
const STEADY = ["id", "logId", "me"] as const;

export interface Table<Field extends keyof GameView = keyof GameView> {
  readonly view: Pick<GameView, Field | (typeof STEADY)[number]>;
  readonly gm: boolean;
  /** The viewer only reads the game, and is offered nothing else. */
  readonly reader: boolean;
  readonly live: LiveGame;
}

/** The game's ids, the viewer, and the named fields of the view. The caller renders again when one of them changes. */
export function useTable<Field extends keyof GameView = never>(...fields: Field[]): Table<Field> {
  const view = useGame(
    ({ view }) =>
      Object.fromEntries([...STEADY, ...fields].map((field) => [field, view[field]])) as Table<Field>["view"],
  );
  return { view, gm: view.me.role === "gm", reader: view.me.role === "reader", live: useLive() };
}

/** For a form or a screen that reads most of the view. What a timeline shows for each entry selects less. */
export function useWholeTable(): Table {
  return useTable(
    "header",
    "members",
    "scenes",
    "characters",
    "npcs",
    "fights",
    "decisions",
    "stash",
    "encounters",
    "postsAhead",
  );
}

export interface Commander extends Submission {
  /** Resolves once the game on screen shows the result, or to null if refused. */
  readonly send: <Name extends CommandName>(name: Name, body: CommandInput<Name>, key?: string) => Promise<Done | null>;
}

export function useCommand(): Commander {
  const { view, live } = useTable();
  const { busy, problems, submit } = useSubmit();
  return {
    busy,
    problems,
    send: async (name, body, key) => {
      const sent = await submit<Done>("POST", `/games/${view.id}/commands/${name}`, body, key);
      if (sent) live.confirm(sent.key, sent.answer.update);
      return sent?.answer ?? null;
    },
  };
}

/** Whether it can only be read. The game's log never closes. */
export function isClosed(view: Pick<GameView, "scenes">, sceneId: string): boolean {
  return !isOpen(view.scenes.find(({ id }) => id === sceneId));
}
