export const TERRAINS = ["normal", "rough", "difficult", "water"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** terrain.move: what a move of each length covers on good ground, and what the long one asks. */
export const MOVE = { shortMetres: 15, longMetres: 30, longDifficulty: 4 } as const;

/** terrain.rough, terrain.difficult, terrain.water: the part of the usual distance that is covered. */
const DISTANCE_FACTORS = {
  normal: { round: 1, travel: 1 },
  rough: { round: 1, travel: 1 / 2 },
  difficult: { round: 1 / 2, travel: 1 / 3 },
  water: { round: 1 / 4, travel: 1 / 4 },
} as const;

export function terrainFactor(terrain: Terrain, over: "round" | "travel", swimmer = false): number {
  return terrain === "water" && swimmer ? 1 / 2 : DISTANCE_FACTORS[terrain][over];
}
