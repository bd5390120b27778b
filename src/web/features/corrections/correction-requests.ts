import { useState } from "react";
import type { CommandInput, Previewable } from "../../../contract/game/commands.ts";
import type { Preview } from "../../../contract/game/views.ts";
import { useTable } from "../../client/table.tsx";
import { useCommand } from "../../client/use-command.ts";
import { type Submission, useSubmit } from "../../client/use-submit.ts";

export type Draft<Name extends Previewable> = Omit<CommandInput<Name>, "reason">;

export interface Correction {
  readonly name: Previewable;
  readonly body: Draft<Previewable>;
}

/** Stands in for the reason in a preview, which comes before the reason is typed. */
const NO_REASON_YET = "…";

/** `problems` are those of whichever was sent last. */
export function useCorrectionRequests(): Submission & {
  preview: (correction: Correction) => Promise<Preview | undefined>;
  apply: (correction: Correction, reason: string) => Promise<boolean>;
} {
  const { view } = useTable();
  const trial = useSubmit();
  const command = useCommand();
  const [applying, setApplying] = useState(false);
  return {
    busy: trial.busy || command.busy,
    problems: (applying ? command : trial).problems,
    preview: async ({ name, body }) => {
      setApplying(false);
      const path = `/games/${view.id}/previews/${name}`;
      return (await trial.submit<Preview>("POST", path, { ...body, reason: NO_REASON_YET }))?.answer;
    },
    apply: async ({ name, body }, reason) => {
      setApplying(true);
      return (await command.send(name, { ...body, reason } as CommandInput<Previewable>)) !== null;
    },
  };
}
