import { z } from "zod";
import { DAYS_PER_YEAR, GRAVITIES, MINUTES_PER_DAY, TERRAINS } from "../rules/index.ts";
import { LIMITS } from "./limits.ts";
import { Id, Name, optionalText, whole } from "./primitives.ts";

export const Role = z.enum(["gm", "player"]);
export type Role = z.infer<typeof Role>;

/** A seat at one table. The table knows members, never accounts. */
export const Member = z.object({
  id: Id,
  name: z.string(),
  role: Role,
  /** The defaults of an absent player's decisions apply at once. */
  absent: z.boolean(),
  /** No account has this seat. It stays so that its posts keep their author, and an invitation can give it to someone. */
  gone: z.boolean(),
});
export type Member = z.infer<typeof Member>;

/** How much of a difficulty the players are told. */
export const Disclosure = z.enum(["open", "hinted", "secret"]);
export type Disclosure = z.infer<typeof Disclosure>;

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

/** travel.calendar: minutes since the first day of year 1 began. */
export const Clock = whole(0, LIMITS.year * DAYS_PER_YEAR * MINUTES_PER_DAY - 1);

export const Gravity = z.enum(GRAVITIES);

/** A closed scene is read-only. An archived one is also folded away. */
export const SceneStatus = z.enum(["open", "closed", "archived"]);
export type SceneStatus = z.infer<typeof SceneStatus>;

export const SceneDetails = z.object({
  name: Name,
  summary: optionalText(LIMITS.line).default(""),
  terrain: z.enum(TERRAINS).default("normal"),
  gravity: Gravity.default("normal"),
  /** A hidden scene is the GM's alone, whatever its cast. */
  hidden: z.boolean().default(false),
  /** Every member, or the players of these characters. */
  cast: z.union([z.literal("everyone"), z.array(Id).max(LIMITS.listItems)]).default("everyone"),
});
export type SceneDetails = z.infer<typeof SceneDetails>;
