import { expect, test } from "vitest";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { withLevel } from "./level.ts";

test.each([
  ["all follows an untouched NPC's level", {}, 5, { health: 15, maxHealth: 15, damage: 5, armor: 0 }],
  ["what the GM changed stays", { health: 20, maxHealth: 20, armor: 2 }, 5, { maxHealth: 20, damage: 5, armor: 2 }],
  ["a wound is not healed", { health: 4, damage: 7 }, 5, { health: 4, maxHealth: 15, damage: 7 }],
  ["health stays within its maximum", { health: 4 }, 1, { health: 3, maxHealth: 3 }],
])("fight.npc: %s", (_, changes, level, figures) => {
  expect(withLevel({ ...plainNpc("Vigía", 3), ...changes }, level)).toMatchObject({ level, ...figures });
});
