import { z } from "zod";
import { STATS } from "../../rules/index.ts";
import { LIMITS } from "./limits.ts";

/** Random and opaque: an id tells nothing of order or number. */
export const Id = z.string().regex(/^[\w-]{1,64}$/);

/** Milliseconds since 1970, UTC. */
export const Instant = z.number();

/** An instant that a date can hold. */
export const Moment = Instant.int().min(0).max(8e15);

export const Stat = z.enum(STATS);

export function whole(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}

export function optionalText(max: number): z.ZodString {
  return z.string().trim().overwrite(composed).max(max);
}

export function requiredText(max: number): z.ZodString {
  return optionalText(max).min(1);
}

export const Name = requiredText(LIMITS.name);
export const Named = z.object({ id: Id, name: z.string() });
export type Named = z.infer<typeof Named>;

export const Line = requiredText(LIMITS.line);

/**
 * Who may read something, besides the GM, who reads all: everyone in the scene, or the characters and members with
 * these ids. Whoever writes or acts is always added, so an empty list in a command means "the GM alone".
 */
export const Audience = z.union([z.literal("everyone"), z.array(Id).max(LIMITS.listItems)]);
export type Audience = z.infer<typeof Audience>;

/** A line that may be left out. */
export const Remark = optionalText(LIMITS.line).default("");

/** With accents joined to their letters. A stack of them that no language has is left as it is, for the same reason. */
export function composed(text: string): string {
  return /\p{M}{31}/u.test(text) ? text : text.normalize();
}
