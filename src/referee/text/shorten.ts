import { LIMITS } from "../../contract/common/limits.ts";

/** At most `max` UTF-16 units, with no letter split in two. */
export function shorten(text: string, max: number = LIMITS.name): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
