import { expect, test } from "vitest";
import { lineUp } from "../../forecast/lineup.ts";
import { combatantIn } from "../../referee/fights/combatants.ts";
import { Skirmish } from "../testkit/skirmish.ts";

/** The first of two NPCs is moved to another side before initiative. */
function beside(side: "party" | "neutral") {
  const game = new Skirmish().begin({ name: "Hound", level: 6 }, { name: "Bandit", health: 4 });
  const [hound, bandit] = game.foes;
  game.do("gm", "set-side", { sceneId: game.sceneId, npcIds: [hound], side });
  return { game, hound, bandit };
}

test.each(["party", "neutral"] as const)(
  "an NPC on the side %s draws no order's attack, and keeps no fight going",
  (side) => {
    const { game, hound, bandit } = beside(side);
    const health = game.health(hound);
    const rolls = [game.initiative("p1", 18), game.initiative("p2", 18), game.initiative("p3", 18)];
    expect(rolls.map((id) => game.target(id))).toEqual([9, 9, 9]);

    game.order("p1", { fallback: { kind: "attack", name: "Sword" } });
    game.dice(12).do("gm", "close-window", { sceneId: game.sceneId, round: 0 });
    expect([game.health(hound), game.health(bandit)]).toEqual([health, 0]);

    expect(game.view("p1").fights).toMatchObject([{ foesStand: false, foes: [{ npcId: bandit }] }]);
    game.npcTurn([{ kind: "other", npcId: hound }]);
    expect([game.owed("p1"), game.owed("gm")]).toEqual([[], ["npc-turn"]]);
  },
);

test("an ally is in the fight, but is no foe to a manoeuvre or to the forecast", () => {
  const { game, hound, bandit } = beside("party");
  game.initiative("p1", 18);
  const [fight] = game.view("p1").fights;
  expect([game.hero, hound, bandit].map((id) => combatantIn(fight, id))).toEqual([
    { id: game.hero, side: "party", controllerId: game.hero, status: "fighting" },
    { id: hound, side: "party", controllerId: null, status: "fighting" },
    { id: bandit, side: "foes", controllerId: null, status: "fighting" },
  ]);
  expect(game.refusal("p1", "manoeuvre", { ...game.as("p1"), manoeuvre: { kind: "distract", npcId: hound } })).toBe(
    "not-in-fight",
  );
  expect(lineUp(game.view("gm"), game.sceneId).foes.map(({ name }) => name)).toEqual(["Bandit"]);
});

test("combatants keep the game's order however they join, and a removed NPC leaves its fight", () => {
  const game = new Skirmish();
  const older = game.npc();
  game
    .fight()
    .do("gm", "add-foes", { sceneId: game.sceneId, foes: { existing: [{ npcId: older, distance: "short" }] } });
  const ids = () => Object.keys(game.state.fights[game.sceneId].combatants);
  expect(ids()).toEqual([game.hero, game.ally, game.third, older, game.foe]);
  game.do("gm", "remove-npc", { npcId: older });
  expect(ids()).toEqual([game.hero, game.ally, game.third, game.foe]);
});
