import type { Stat } from "./stats.ts";

/** The standard actions: each one's stat, and whether its difficulty is its target's level, the GM's, or worked out. */
export const STANDARD_ACTIONS = {
  identify: { stat: "intellect", from: "level" },
  recall: { stat: "intellect", from: "gm" },
  interact: { stat: "intellect", from: "level" },
  operate: { stat: "intellect", from: "level" },
  disable: { stat: "intellect", from: "level" },
  perceive: { stat: "intellect", from: "level" },
  jump: { stat: "might", from: "distance" },
  sneak: { stat: "speed", from: "level" },
  climb: { stat: "might", from: "level" },
  ride: { stat: "speed", from: "gm" },
} as const satisfies Record<string, { stat: Stat; from: "level" | "gm" | "distance" }>;

export type StandardAction = keyof typeof STANDARD_ACTIONS;

/** Guides for the GM's rating. */
export const DIFFICULTY_GUIDES = {
  recall: { common: 0, simple: 1, scholarly: 3, obscure: 5, "very-few": 7, lost: 10 },
  climb: { "many-holds": 2, "stone-wall": 3, crumbling: 4, "smooth-stone": 5, metal: 6, ceiling: 8, glass: 10 },
  ride: { routine: 0, battle: 1, hurt: 3, "mount-moving": 4, sprint: 5 },
} as const;

export const JUMP_STYLES = ["standing", "immediate-run", "short-run", "up"] as const;
export type JumpStyle = (typeof JUMP_STYLES)[number];

/** action.jump: the difficulty before the asset that a run gives. */
export function jump(metres: number, style: JumpStyle): { readonly difficulty: number; readonly assets: number } {
  // Dividing by 0.3 directly would put 0.9 m a hair over 3 units.
  const units = Math.round(metres * 1000) / 300;
  const exact = style === "up" ? units : (style === "short-run" ? units / 2 : units) - 4;
  return {
    difficulty: Math.max(0, Math.ceil(exact)),
    assets: style === "immediate-run" || style === "short-run" ? 1 : 0,
  };
}

/** action.climb: ambient damage. */
export function fallDamage(metres: number): number {
  return Math.floor(metres / 3);
}
