import type { Reference } from "../../reference-entry.ts";
import { cost } from "./cost.ts";
import { damage } from "./damage.ts";
import { defence } from "./defence.ts";
import { fight } from "./fight.ts";
import { intrusion } from "./intrusion.ts";
import { roll } from "./roll.ts";
import { task } from "./task.ts";
import { team } from "./team.ts";
import { travel } from "./travel.ts";

const rules = { ...task, ...cost, ...roll, ...intrusion, ...fight, ...defence, ...damage, ...team, ...travel };

export const reference: Reference<keyof typeof rules> = {
  topics: {
    task: "Tasks",
    cost: "Costs",
    roll: "The die",
    intrusion: "Intrusions and experience",
    fight: "Fights",
    defence: "Defence",
    damage: "Damage",
    team: "Teamwork",
    travel: "Time",
  },
  rules,
};
