import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import type { Done } from "../../contract/site/api.ts";
import type { Submission } from "../ui/problems.ts";
import { useTable } from "./table.tsx";
import { useSubmit } from "./use-submit.ts";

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
