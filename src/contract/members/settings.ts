import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Name, whole } from "../common/primitives.ts";
import { Disclosure } from "../rolls/task.ts";

export const Settings = z.object({
  name: Name,
  /** How long a decision waits before its default applies. */
  windowHours: whole(1, LIMITS.windowHours).default(24),
  disclosure: Disclosure.default("hinted"),
  severalCharacters: z.boolean().default(false),
  edgeOnTotal: z.boolean().default(false),
  attackEffects: z.boolean().default(false),
});
export type Settings = z.infer<typeof Settings>;
