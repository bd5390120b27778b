import { common } from "./common.ts";
import { refusals } from "./refusals.ts";
import { words } from "./words.ts";

/** The texts that every page of the site may need. The rules reference loads apart. */
export const site = {
  common,
  refusals,
  words,
} as const;
