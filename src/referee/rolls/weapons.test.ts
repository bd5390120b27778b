import { expect, test } from "vitest";
import { isBareHands } from "./weapons.ts";

test("bare hands on a sheet are known in either language, and a move that only mentions them is not", () => {
  const names = ["Unarmed", "Sin armas", "Ataque desarmado", "Unarmed Fighting Style", "Espada"];
  expect(names.map((name) => isBareHands({ name }))).toEqual([true, true, true, false, false]);
});
