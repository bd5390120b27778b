import type { Reference } from "../../reference-entry.ts";
import { action } from "./action.ts";
import { character } from "./character.ts";
import { cost } from "./cost.ts";
import { craft } from "./craft.ts";
import { damage } from "./damage.ts";
import { defence } from "./defence.ts";
import { effect } from "./effect.ts";
import { fight } from "./fight.ts";
import { gravity } from "./gravity.ts";
import { intrusion } from "./intrusion.ts";
import { roll } from "./roll.ts";
import { task } from "./task.ts";
import { team } from "./team.ts";
import { terms } from "./terms.ts";
import { terrain } from "./terrain.ts";
import { travel } from "./travel.ts";

const rules = {
  ...task,
  ...cost,
  ...roll,
  ...intrusion,
  ...fight,
  ...defence,
  ...damage,
  ...team,
  ...terrain,
  ...gravity,
  ...travel,
  ...action,
  ...craft,
  ...character,
  ...effect,
};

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
    terrain: "Terrain",
    gravity: "Gravity",
    travel: "Travel and time",
    action: "Standard actions",
    craft: "Crafting",
    character: "Characters",
    effect: "Effects",
  },
  rules,
  terms,
};
