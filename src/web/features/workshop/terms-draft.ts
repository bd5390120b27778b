import type { ProjectTerms } from "../../../contract/workshop/project.ts";
import { DAYS_PER_YEAR, MAX_ITEM_LEVEL, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../../../rules/index.ts";
import { wholeFaults } from "../../kit/forms/faults.ts";
import { parseNumber } from "../../ui/parse-number.ts";
import type { Problem } from "../../ui/problems.ts";
import type { Terms } from "./needs.tsx";

export const UNITS = ["minute", "hour", "day", "year"] as const;
const MINUTES_IN = { minute: 1, hour: MINUTES_PER_HOUR, day: MINUTES_PER_DAY, year: DAYS_PER_YEAR * MINUTES_PER_DAY };
const LISTS = ["materials", "retryMaterials"] as const;

/** A project's terms as the GM types them: levels in a line of text, and the time in a unit of her choice. */
export interface TermsDraft extends Omit<ProjectTerms, "minutes" | (typeof LISTS)[number]> {
  readonly materials: string;
  readonly retryMaterials: string;
  readonly time: { readonly amount: number; readonly unit: (typeof UNITS)[number] };
}

export function draftOf({ minutes, materials, retryMaterials, ...rest }: Terms): TermsDraft {
  const unit = (minutes && UNITS.findLast((each) => minutes % MINUTES_IN[each] === 0)) || "day";
  const time = { amount: (minutes ?? Number.NaN) / MINUTES_IN[unit], unit };
  return { ...rest, time, materials: materials.join(", "), retryMaterials: retryMaterials.join(", ") };
}

export function termsOf({ time, materials, retryMaterials, ...rest }: TermsDraft): ProjectTerms {
  const minutes = Math.round(time.amount * MINUTES_IN[time.unit]);
  return { ...rest, minutes, materials: levelsIn(materials), retryMaterials: levelsIn(retryMaterials) };
}

/** The server would name a level by its place in the list, which has no field of its own. */
export function termsFaults(draft: TermsDraft): Problem[] {
  const levels = LISTS.flatMap((list) =>
    levelsIn(draft[list]).flatMap((level) => wholeFaults(`terms.${list}`, level, 1, MAX_ITEM_LEVEL)),
  );
  return Number.isNaN(draft.time.amount) ? [{ code: "required", field: "terms.minutes" }, ...levels] : levels;
}

/** "1, 2 y 3", "1 2 3" and "1,2,3" are the same list. */
function levelsIn(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter((word) => !/^(y|and)?$/i.test(word))
    .map(parseNumber);
}
