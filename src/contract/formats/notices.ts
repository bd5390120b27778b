import { z } from "zod";

/** What became of something in an imported file, with its parameters. The codes are stable; the locales word them. */
const NOTICE_CODES = [
  // Changed to fit.
  "cut", // limit
  "too-intricate",
  "out-of-range", // from, to
  "read-as", // from, to
  "assumed", // to
  "renamed", // to
  "second-suit",
  "shield",
  "secret-moved",
  "in-notes",
  "no-step",
  "skill-added",
  "skill-differs",
  "steps", // from, to
  "pool-assumed",
  "range-assumed", // from
  "range-shortened", // from
  "melee-assumed", // from
  "no-range-immediate",
  "no-range-short",
  "no-range-long",
  "thrown-short",
  "thrown-long",
  "area",
  "ignores-armor",
  "harms-intellect",
  "harms-speed",
  "from-text", // to
  "text-differs", // from, to
  "armor-total", // from, to
  "ammunition", // to
  "as-ability", // to
  "link",
  "hurt",
  "track-assumed",
  "recoveries", // to
  "tier-complete", // tier
  "unidentified",
  // Not carried over.
  "left-out",
  "value-left-out", // from
  "no-room", // limit
  "none-left",
  "archived",
  "teen",
  "picture",
  "roll-settings",
  "unreadable",
] as const;
export type NoticeCode = (typeof NOTICE_CODES)[number];

/** The parts of a character, or of one of its things, that a notice can be about. */
export const NoticeField = z.enum([
  "name",
  "description",
  "descriptor",
  "type",
  "focus",
  "sentence",
  "tier",
  "effort",
  "xp",
  "advances",
  "pools.might",
  "pools.speed",
  "pools.intellect",
  "maxPools.might",
  "maxPools.speed",
  "maxPools.intellect",
  "edge.might",
  "edge.speed",
  "edge.intellect",
  "extraPool",
  "track",
  "trackPenalties",
  "recoveries",
  "recoveryRoll",
  "recoveryCount",
  "initiativeBonus",
  "cypherLimit",
  "money",
  "notes",
  "gmNotes",
  "effect",
  "level",
  "health",
  "maxHealth",
  "damage",
  "armor",
  "minimum",
  "cost",
  "range",
  "steps",
  "rating",
  "speedCost",
  "quantity",
  "text",
  "note",
  "appearance",
  "depletion",
]);
export type NoticeField = z.infer<typeof NoticeField>;

export const Notice = z.object({
  code: z.enum(NOTICE_CODES),
  /** The skill, attack or other thing that it is about, as the file names it; null for the character itself. */
  name: z.string().nullable(),
  /** Null for the whole of it. */
  field: NoticeField.nullable(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  /** It is about the GM's notes or an unidentified item, so a player is not to be shown it. */
  secret: z.boolean(),
});
export type Notice = z.infer<typeof Notice>;
