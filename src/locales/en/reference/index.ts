import type { Reference } from "../../reference-entry.ts";
import { character } from "./character.ts";
import { cost } from "./cost.ts";
import { craft } from "./craft.ts";
import { damage } from "./damage.ts";
import { intrusion } from "./intrusion.ts";
import { roll } from "./roll.ts";
import { task } from "./task.ts";

const rules = { ...task, ...cost, ...roll, ...intrusion, ...damage, ...craft, ...character };

export const reference: Reference<keyof typeof rules> = {
  topics: {
    task: "Tasks",
    cost: "Costs",
    roll: "The die",
    intrusion: "Intrusions and experience",
    damage: "Damage",
    craft: "Crafting",
    character: "Characters",
  },
  rules,
};
