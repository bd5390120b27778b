import type { Gravity } from "./gravity.ts";
import type { RuleId } from "./ids.ts";
import type { Modifier } from "./modifiers.ts";
import { type Terrain, terrainFactor } from "./terrain.ts";

/** Where one character is, and what they are trained for. */
export interface Surroundings {
  readonly terrain?: Terrain;
  readonly gravity?: Gravity;
  /** In this kind of gravity. */
  readonly trained?: boolean;
  readonly swimmer?: boolean;
}

export interface Exertion {
  /** An attack, or any Might or Speed task but resisting poison or disease. */
  readonly physical?: boolean;
  readonly moving?: boolean;
  /** action.climb counts as difficult terrain. */
  readonly climbing?: boolean;
}

/** Bad ground hinders a move once, however many things make it so; gravity comes on top. */
export function surroundingModifiers(
  surroundings: Surroundings,
  { physical = false, moving = false, climbing = false }: Exertion,
): Modifier[] {
  const { terrain = "normal", gravity = "normal", trained = false } = surroundings;
  const step = (rule: RuleId, amount: number, detail: string): Modifier[] => [{ rule, kind: "step", amount, detail }];
  const heavy = gravity === "high" && !trained;
  const ground = climbing
    ? step("terrain.difficult", 1, "ground")
    : terrain !== "normal"
      ? step(`terrain.${terrain}`, 1, "ground")
      : heavy
        ? step("gravity.high", 1, "ground")
        : [];
  return [
    ...(moving || climbing ? [...ground, ...(gravity === "low" ? step("gravity.low", -1, "weight") : [])] : []),
    ...(physical && !trained && (gravity === "high" || gravity === "zero")
      ? step(`gravity.${gravity}`, 1, "weight")
      : []),
  ];
}

/** The part of a move's usual distance that is covered in a round. Without gravity there is only gravity.push. */
export function moveFactor({
  terrain = "normal",
  gravity = "normal",
  trained = false,
  swimmer = false,
}: Surroundings): number {
  if (gravity === "zero") return 0;
  return Math.min(
    terrainFactor(terrain, "round", swimmer),
    terrainFactor(gravity === "high" && !trained ? "difficult" : "normal", "round"),
  );
}
