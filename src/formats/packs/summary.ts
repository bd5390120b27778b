import type { Fault, PackPreview, Skipped } from "../../contract/formats/packs.ts";
import { sample } from "../apart/sample.ts";
import type { Packs } from "./read.ts";

const FAULTS: readonly Skipped["reason"][] = [
  "damaged",
  "missing",
  "newer",
  "not-text",
  "empty",
  "unknown",
] satisfies Fault[];

/** Whether it could not be read, as against being of no use to a library. */
export function isFault({ reason }: Skipped): boolean {
  return FAULTS.includes(reason);
}

export function previewOf({ entries, skipped, changed }: Packs): Pick<PackPreview, "kinds" | "skipped" | "changed"> {
  const kinds: PackPreview["kinds"] = {};
  for (const { entry } of entries) kinds[entry.kind] = (kinds[entry.kind] ?? 0) + 1;
  const reasons = new Set([...skipped.filter(isFault), ...skipped].map(({ reason }) => reason));
  return {
    kinds,
    skipped: [...reasons].map((reason) => {
      const all = skipped.filter((each) => each.reason === reason);
      // A zip's pictures come as one.
      const count = all.reduce((sum, { params }) => sum + Number(params.count ?? 1), 0);
      return { reason, ...sample(all), count };
    }),
    changed: sample(changed),
  };
}
