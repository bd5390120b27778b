import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { fromCondition } from "../effects/shorthand.ts";
import { actorsIn, reservesFor } from "./npcs.ts";
import { guardsIn } from "./roster.ts";

const npc = (id, more = {}) => ({ id, kind: "creature", fallen: false, effects: [], ...more });
const foe = (npcId, status = "fighting") => ({ npcId, status });
const fight = (id, ...foes) => ({ id, fighters: [], foes, others: [] });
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
    fight("dock", foe("standing"), foe("fallen"), foe("fled", "fled"), foe("stunned"), foe("recovering")),
    fight("tower", foe("elsewhere")),
  ],
};
const ids = (npcs) => npcs.map(({ id }) => id);

test("damage.condition: an NPC whose stun has covered its turn acts in the next, but not before", () => {
  expect(ids(actorsIn(view, "dock", "now"))).toEqual(["standing", "trap"]);
  expect(ids(actorsIn(view, "dock", "turn"))).toEqual(["standing", "recovering", "trap"]);
});

test("those who can enter a fight act in the turn that brings them", () => {
  expect(ids(reservesFor(view, "dock"))).toEqual(["fled", "bystander", "trap"]);
  expect(ids(actorsIn(view, "dock", "turn", [{ npcId: "fled" }]))).toContain("fled");
});

test("outside a fight, any NPC acts that is in none", () => {
  expect(ids(actorsIn(view, "inn", "now"))).toEqual(["bystander", "trap"]);
});

test("fight.intercept: a guard who is stunned is neither offered nor accepted", () => {
  const game = new Skirmish().fight();
  for (const player of ["p1", "p2"]) game.manoeuvre(player, { kind: "guard" });
  game.afflict(game.ally, "stunned");
  const seen = game.view("gm");
  const scene = seen.scenes.find(({ id }) => id === game.sceneId);
  expect(ids(guardsIn(seen, scene))).toEqual([game.hero]);
  const past = (interceptorId) =>
    game.refusal("gm", "npc-act", { sceneId: game.sceneId, actions: [game.claw("p3", { interceptorId })] });
  expect([past(game.ally), past(game.hero)]).toEqual(["not-guarding", null]);
});
