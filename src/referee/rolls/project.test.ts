import { expect, test } from "vitest";
import type { CraftField } from "../../rules/index.ts";
import { fieldOf } from "./project.ts";

test.each<[CraftField | undefined, ...string[]]>([
  ["fletching", "Flechería", "Fabricación de arcos", "fletching", "Bow making"],
  ["tanning", "CURTIDO", "Leatherworking", "Tanning"],
  ["glassblowing", "Soplado de vidrio", "Glassblowing"],
  ["armoring", "Fabricación de armaduras", "Armor making", "Armouring"],
  ["weaponsmithing", "armeria", "Weaponsmithing", "Weapon making", "Weapon smithing"],
  ["carpentry", "Carpintería", "woodworking"],
  ["smithing", "Forja", "Herrería", "Smithing", "Blacksmith"],
  ["chemistry", "Creación de numenera (química)", "Crafting numenera (chemistry)"],
  ["electronics", "Creación de numenera (electrónica)", "Electronics"],
  ["mechanics", "Creación de numenera (mecánica)", "Mechanics"],
  ["transdimensional", "Creación de numenera (transdimensional)"],
  [undefined, "Armas pesadas", "Armaduras", "Forgery", "Tiro con arco"],
])("craft.skill: the field %s is known by its usual names", (field, ...names) => {
  expect(names.map(fieldOf)).toEqual(names.map(() => field));
});
