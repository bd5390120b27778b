import { DAYS_PER_YEAR, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "./calendar.ts";

export const WORKS = ["make", "repair", "tinker"] as const;
export type Work = (typeof WORKS)[number];

/** craft.skill: the last four are for numenera. */
export const CRAFT_FIELDS = [
  "fletching",
  "tanning",
  "glassblowing",
  "armoring",
  "weaponsmithing",
  "carpentry",
  "smithing",
  "chemistry",
  "electronics",
  "mechanics",
  "transdimensional",
] as const;
export type CraftField = (typeof CRAFT_FIELDS)[number];

export const MAX_ITEM_LEVEL = 20;

export interface CraftInput {
  /** The item's, from 1 to `MAX_ITEM_LEVEL`. */
  readonly level: number;
  /** `make` if left out. */
  readonly work?: Work;
  /** A cypher, an artifact or an oddity. */
  readonly numenera?: boolean;
  /** craft.xp: not numenera, but lasting and out of the ordinary. */
  readonly exceptional?: boolean;
  /** The GM's, in place of the one that the level gives. The time follows it. */
  readonly difficulty?: number | undefined;
}

export interface CraftTerms {
  /** Before easing. */
  readonly difficulty: number;
  /** One material of each of these levels, for the first attempt; and for each one after a failure. */
  readonly materials: number[];
  readonly retryMaterials: number[];
  /** For each attempt; null where the GM has to set it. */
  readonly minutes: number | null;
  /** Paid only on success. */
  readonly xp: number;
}

const NUMENERA_STEPS = 5;
const TINKER_DIFFICULTY = 7;
const CRAFT_XP = 3;

/** craft.time, by difficulty from 1. */
const MINUTES = [5, MINUTES_PER_HOUR, ...[1, 2, 7, 30, DAYS_PER_YEAR].map((days) => days * MINUTES_PER_DAY)];

/** What a piece of work asks before the GM has her say. Skill eases the roll and changes none of it (craft.skill). */
export function craftTerms(input: CraftInput): CraftTerms {
  const { level, work = "make", numenera = false, exceptional = false } = input;
  if (!Number.isInteger(level) || level < 1 || level > MAX_ITEM_LEVEL)
    throw new RangeError(`An item's level is a whole number from 1 to ${MAX_ITEM_LEVEL}, not ${level}`);
  if (work === "tinker")
    return {
      difficulty: input.difficulty ?? TINKER_DIFFICULTY,
      materials: [],
      retryMaterials: [],
      minutes: null,
      xp: 0,
    };

  const difficulty = input.difficulty ?? level + (numenera ? NUMENERA_STEPS : 0);
  const minutes = MINUTES[difficulty - 1] ?? null;
  const retryMaterials = [level];
  if (work === "repair")
    return { difficulty, materials: [level], retryMaterials, minutes: minutes && Math.ceil(minutes / 2), xp: 0 };
  const materials = Array.from({ length: level }, (_, index) => index + 1);
  return { difficulty, materials, retryMaterials, minutes, xp: numenera || exceptional ? CRAFT_XP : 0 };
}
