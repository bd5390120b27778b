import { createContext, use } from "react";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import type { GameView, SceneView } from "../../contract/game/views.ts";
import type { Done, Game } from "../../contract/site/api.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import type { Submission } from "../ui/problems.ts";
import type { LiveGame } from "./live-game.ts";
import { useSubmit } from "./use-submit.ts";

export interface Table extends Game {
  readonly gm: boolean;
  readonly offline: boolean;
  readonly live: LiveGame;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableProvider");
  return table;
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

/** Those in which something can still happen. */
export function openScenes(view: GameView): SceneView[] {
  return view.scenes.filter(isOpen);
}

/** Whether it can only be read. The game's log never closes. */
export function isClosed(view: GameView, sceneId: string): boolean {
  return !isOpen(view.scenes.find(({ id }) => id === sceneId));
}
