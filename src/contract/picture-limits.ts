import { LIMITS } from "./limits.ts";
import type { Refusal } from "./refusals.ts";

/** The browser says so too, before sending anything. */
export const PICTURE_TOO_LARGE = {
  code: "picture-too-large",
  params: { megabytes: LIMITS.pictureBytes / 1024 / 1024 },
} as const satisfies Refusal;
