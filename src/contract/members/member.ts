import { z } from "zod";
import { Id } from "../common/primitives.ts";

/** A reader sees what is public, has no character and sends no command but leaving. No other seat ever becomes a reader's. */
export const Role = z.enum(["gm", "player", "reader"]);

export type Role = z.infer<typeof Role>;

/** How many replies and offered tasks have ended without a player's answer. */
export const Lapsed = z.object({ reply: z.int().min(0), offer: z.int().min(0) });

export type Lapsed = z.infer<typeof Lapsed>;

/** A seat at one table. The table knows members, never accounts. */
export const Member = z.object({
  id: Id,
  name: z.string(),
  role: Role,
  /** The defaults of an absent player's decisions apply at once. */
  absent: z.boolean(),
  /** No account has this seat. It stays so that its posts keep their author, and an invitation can give it to someone. */
  gone: z.boolean(),
  /** How many times a deadline has passed in their silence. Only the GM's view has it, from the first. */
  missed: z.int().min(0).exactOptional(),
  /** Only their own view has it, from the first. */
  lapsed: Lapsed.exactOptional(),
});

export type Member = z.infer<typeof Member>;
