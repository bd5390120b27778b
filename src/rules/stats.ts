export const STATS = ["might", "speed", "intellect"] as const;
export type Stat = (typeof STATS)[number];

/** One number for each stat: Pools, their maximums, or Edge. */
export type PerStat = Readonly<Record<Stat, number>>;

export const SKILL_LEVELS = ["inability", "untrained", "trained", "specialized"] as const;
export type SkillLevel = (typeof SKILL_LEVELS)[number];

/** No character's Effort score goes higher. */
export const MAX_EFFORT = 6;

export function perStat(value: (stat: Stat) => number): PerStat {
  return { might: value("might"), speed: value("speed"), intellect: value("intellect") };
}

export function totalOf({ might, speed, intellect }: PerStat): number {
  return might + speed + intellect;
}
