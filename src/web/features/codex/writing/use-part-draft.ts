import type { Done } from "../../../../contract/site/api.ts";
import type { Document } from "../../../../contract/story/document.ts";
import { type Draft, useDraft } from "../../../client/drafts/use-draft.ts";
import { useSending } from "../../../client/drafts/use-sending.ts";
import { type Commander, useCommand, useTable } from "../../../client/table.tsx";
import { type Submission, together } from "../../../ui/problems.ts";

export interface Written {
  readonly document: Document;
}

export interface PartDraft<Form extends Written> extends Submission {
  readonly kept: Draft<Form>;
  readonly form: Form;
  readonly change: (changes: Partial<Form>) => void;
  /** Sends a command under the draft's key. Resolves to null if it was stopped. */
  readonly send: (
    command: (send: Commander["send"], key?: string) => Promise<Done | null>,
  ) => Promise<Done | "gone" | null>;
}

/** The draft of that name, or what the form starts from. */
export function usePartDraft<Form extends Written>(name: string, start: Form): PartDraft<Form> {
  const command = useCommand();
  const kept = useSending(useDraft<Form>(useTable().view.id, name));
  return {
    ...together(kept, command),
    kept,
    form: kept.value ?? start,
    change: (changes) => kept.write({ ...(kept.latest() ?? start), ...changes }),
    send: (sendWith) => kept.send((key) => sendWith(command.send, key)),
  };
}
