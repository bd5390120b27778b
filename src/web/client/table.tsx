import { createContext, use } from "react";
import type { Game } from "../../contract/site/api.ts";
import type { LiveGame } from "./live-game.ts";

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
