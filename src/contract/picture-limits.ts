import { LIMITS, MEGABYTE } from "./limits.ts";
import type { Refusal } from "./refusals.ts";

/** The browser says so too, before sending anything. */
export const PICTURE_TOO_LARGE = {
  code: "picture-too-large",
  params: { megabytes: LIMITS.pictureBytes / MEGABYTE },
} as const satisfies Refusal;
