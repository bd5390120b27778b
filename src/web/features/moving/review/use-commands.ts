import { useTranslation } from "react-i18next";
import type { CommandInput, CommandName } from "../../../../contract/game/commands.ts";
import type { Done } from "../../../../contract/site/api.ts";
import { newKey, request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import { type Job, patiently, useJob } from "../../archive/jobs/job.tsx";

interface Commands extends Pick<Job<void>, "progress" | "problems"> {
  /** It stops at a refusal, and those before it stand. */
  readonly send: <Name extends CommandName>(
    name: Name,
    bodies: readonly CommandInput<Name>[],
    onDone?: () => void,
  ) => void;
}

/** One command for each of many things, in turn and with progress. */
export function useCommands(): Commands {
  const { t } = useTranslation();
  const { view, live } = useTable();
  const { progress, problems, start } = useJob<void>();
  const send: Commands["send"] = (name, bodies, onDone) => {
    if (progress) return;
    start(async (watch) => {
      for (const [done, body] of bodies.entries()) {
        watch.report({ text: t("moving.saving"), fraction: done / bodies.length });
        const key = newKey();
        const path = `/games/${view.id}/commands/${name}`;
        live.confirm(key, (await patiently(watch, () => request<Done>("POST", path, body, key))).update);
      }
      onDone?.();
    });
  };
  return { progress, problems, send };
}
