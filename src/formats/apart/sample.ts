import type { Sample } from "../../contract/formats/packs.ts";

/** Of each reason for skipping, and of the changes. */
const SHOWN = 200;

export function sample<Thing>(things: readonly Thing[]): Sample<Thing> {
  return { count: things.length, first: things.slice(0, SHOWN), more: things.length > SHOWN };
}
