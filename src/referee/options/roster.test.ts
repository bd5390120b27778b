import { expect, test } from "vitest";
import { fromCondition } from "../effects/shorthand.ts";
import { actorsIn, reservesFor } from "./roster.ts";

const npc = (id, more = {}) => ({ id, kind: "creature", fallen: false, effects: [], ...more });
const foe = (npcId, status = "fighting") => ({ npcId, status });
const view = {
  npcs: [
    npc("standing"),
    npc("fallen", { fallen: true }),
    npc("fled"),
    npc("stunned", { effects: [fromCondition("stunned", { turns: 1 })] }),
    npc("recovering", { effects: [fromCondition("stunned", { turns: 0 })] }),
    npc("elsewhere"),
    npc("bystander"),
    npc("trap", { kind: "object" }),
  ],
  fights: [
    { id: "dock", foes: [foe("standing"), foe("fallen"), foe("fled", "fled"), foe("stunned"), foe("recovering")] },
    { id: "tower", foes: [foe("elsewhere")] },
  ],
};
const ids = (npcs) => npcs.map(({ id }) => id);

test("damage.condition: an NPC whose stun has covered its turn acts in the next, but not before", () => {
  expect(ids(actorsIn(view, "dock", "now"))).toEqual(["standing", "trap"]);
  expect(ids(actorsIn(view, "dock", "turn"))).toEqual(["standing", "recovering", "trap"]);
});

test("those who can enter a fight act in the turn that brings them", () => {
  expect(ids(reservesFor(view, "dock"))).toEqual(["fled", "bystander", "trap"]);
  expect(ids(actorsIn(view, "dock", "turn", [foe("fled")]))).toContain("fled");
});

test("outside a fight, any NPC acts that is in none", () => {
  expect(ids(actorsIn(view, "inn", "now"))).toEqual(["bystander", "trap"]);
});
