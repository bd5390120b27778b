import type { Old, Step } from "./step.ts";

/** A task's card now tells which item it was about, what Effort came back and what first aid really restored. */
export const taskCards: Step = {
  entry: (entry) =>
    entry.kind === "task" ? { ...entry, subject: null, effortReturned: 0, purpose: withRestored(entry) } : entry,
};

function withRestored({ purpose, verdict, consequences }: Old): Old {
  if (purpose.kind !== "first-aid") return purpose;
  const healing = consequences.find(({ kind, what }: Old) => kind === "shift" && what === purpose.stat);
  return { ...purpose, restored: verdict === null ? null : (healing?.amount ?? 0) };
}
