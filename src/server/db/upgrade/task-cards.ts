import type { Old, Step } from "./step.ts";

/** Cards now tell which item a task was about, what Effort came back and what healing really restored, and may draw on every Pool. */
export const taskCards: Step = {
  entry: (entry) => {
    if (entry.kind === "task") {
      const { side, ...card } = entry;
      return { ...card, sides: side ? [side] : [], subject: null, effortReturned: 0, purpose: withRestored(entry) };
    }
    return entry.restore ? { ...entry, restore: { ...entry.restore, restored: null } } : entry;
  },
};

function withRestored({ purpose, verdict, consequences }: Old): Old {
  if (purpose.kind !== "first-aid") return purpose;
  const healing = consequences.find(({ kind, what }: Old) => kind === "shift" && what === purpose.stat);
  return { ...purpose, restored: verdict === null ? null : (healing?.amount ?? 0) };
}
