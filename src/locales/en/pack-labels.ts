import type { packLabels as es } from "../es/pack-labels.ts";
import type { Shape } from "../shape.ts";

export const packLabels: Shape<typeof es> = {
  cost: "Cost",
  level: "Level",
  damage: "Damage",
  depletion: "Depletion",
  quantity: "Quantity",
  price: "Price",
  practiced: "You are practiced with",
};
