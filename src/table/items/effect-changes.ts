import type { FieldChange } from "../../contract/effects/field-change.ts";
import { same } from "../../referee/text/same.ts";
import type { Effect } from "../../rules/index.ts";

/** For the log: each effect that went, and each that came. One that was changed is both. */
export function effectChanges(
  where: Pick<FieldChange, "field" | "item">,
  before: readonly Effect[] = [],
  after: readonly Effect[] = [],
): FieldChange[] {
  const added = [...after];
  const removed = before.filter((effect) => {
    const kept = added.findIndex((other) => same(other, effect));
    if (kept >= 0) added.splice(kept, 1);
    return kept < 0;
  });
  return [
    ...removed.map((effect) => ({ ...where, from: effect.kind, to: null, effect })),
    ...added.map((effect) => ({ ...where, from: null, to: effect.kind, effect })),
  ];
}
