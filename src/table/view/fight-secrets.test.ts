import { describe, expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";
import { HOUR } from "../testkit/table.ts";

const seen = (game: Skirmish) => [game.view("p1"), game.timeline("p1")];

test("fight.npc: a hit shows its damage before Armor, and the figures only once they are revealed", () => {
  const game = new Skirmish().fight({ armor: 1 });
  game.attack("p1", {}, 9);
  expect(game.card("p1", "task")).toMatchObject({
    final: null,
    terms: { difficulty: null },
    purpose: { hits: [{ damage: 4, dealt: null, difficulty: null }] },
  });
  game.do("gm", "edit-npc", { npcId: game.foe, changes: { levelRevealed: true, healthRevealed: true } });
  game.attack("p2", {}, 9);
  expect(game.card("p1", "task")).toMatchObject({
    final: { target: 9 },
    purpose: { hits: [{ dealt: 3, difficulty: 3 }] },
  });
  expect(game.view("p1").npcs).toMatchObject([{ level: 3, health: { now: 3, max: 9 }, secrets: null }]);
});

test("a refusal does not tell whether keeping a hit would fell its target", () => {
  const refusals = [7, 8].map((health) => {
    const game = new Skirmish({}, { attackEffects: true });
    game.foes = [game.npc({ health })];
    game.attack("p1", {}, 19);
    return game.try("p1", "attack", game.aim("p1", { commitment: { effort: 6 } }));
  });
  expect(refusals).toEqual([{ code: "roll-pending" }, { code: "roll-pending" }]);
});

test("a refusal does not tell whether keeping a hit would get through its target's Armor", () => {
  const refusals = [0, 9].map((armor) => {
    const game = new Skirmish({}, { attackEffects: true });
    game.foes = [game.npc({ armor })];
    game.attack("p1", {}, 19);
    return game.try("p1", "attack", game.aim("p1", { targetIds: [game.npc()], commitment: { effort: 6 } }));
  });
  expect(refusals).toEqual([{ code: "roll-pending" }, { code: "roll-pending" }]);
});

test("initiative against revealed foes does not show the level of a hidden one", () => {
  const game = new Skirmish().begin({ levelRevealed: true }, { level: 5 });
  game.do("gm", "edit-npc", { npcId: game.foes[1], changes: { known: false } });
  game.initiative("p1", 16);
  expect(game.card("p1", "task").terms.difficulty).toBe(3);
});

test("a whispered roll's question does not keep the window open", () => {
  const game = new Skirmish().fight();
  const offer = game.offer({}, { audience: [] });
  game.dice(2).do("p1", "take-task", { ...offer, commitment: {} });
  for (const player of ["p2", "p3"] as const) game.manoeuvre(player, { kind: "pass" });
  expect([game.view("p2").fights[0].deadline, game.owed("p1")]).toEqual([null, ["reroll"]]);
});

describe("a fight in another cast's scene", () => {
  /** The ally fights alone, against an NPC that the hero has already met: everywhere, or in a scene of their own. */
  function apart(met: "everywhere" | "alone") {
    const game = new Skirmish();
    const scene = (cast: string[]) => game.do("gm", "create-scene", { scene: { name: "Cellar", cast } });
    game.foes = [game.npc({ known: met === "everywhere", healthRevealed: true })];
    if (met === "alone")
      game.do("gm", "npc-act", { sceneId: scene([game.hero]), actions: [{ kind: "other", npcId: game.foe }] });
    const before = seen(game);
    const sceneId = scene([game.ally]);
    game.do("gm", "start-fight", {
      sceneId,
      characterIds: [game.ally],
      foes: { existing: [{ npcId: game.foe, distance: "immediate" }] },
    });
    game.initiative("p2", 16);
    return { game, sceneId, before };
  }

  test.each(["everywhere", "alone"] as const)("leaves an NPC that was met %s as it was last seen", (met) => {
    const { game, sceneId, before } = apart(met);
    const influence = { kind: "step", label: "Lame", amount: -1 } as const;
    game.do("gm", "place-modifier", { holderId: game.foe, effect: { influence, lasts: "until-removed" } });
    game.do("gm", "afflict", { sceneId, holderId: game.foe, affliction: { kind: "dazed" } });
    game.do("gm", "edit-npc", { npcId: game.foe, changes: { health: 4 }, reason: "It bleeds" });
    game.dice(9).do("p2", "attack", { ...game.aim("p2"), sceneId });
    expect([game.view("p2").npcs[0].fallen, seen(game)]).toEqual([true, before]);
    game.do("gm", "end-fight", { sceneId });
    expect(seen(game)).toEqual(before);

    const chase = { ...game.as("p1"), npcId: game.foe, goal: "catch", commitment: { effort: 6 } } as const;
    expect(game.refusal("p1", "chase", chase)).toBe("effort-over-limit");
    game.attack("p1", {}, 2);
    expect(game.view("p1").npcs[0]).toMatchObject({ fallen: true, health: { now: 0 } });
  });

  test("damage.condition: a foe that was dazed there is dazed for those who meet it next", () => {
    const { game, sceneId } = apart("everywhere");
    game.do("gm", "afflict", { sceneId, holderId: game.foe, affliction: { kind: "dazed", rounds: null } });
    game.do("gm", "end-fight", { sceneId });
    game.npcAct([{ kind: "other", npcId: game.foe }]);
    expect(game.target(game.attack("p1", {}, 9))).toBe(6);
  });

  test("lends its deadline to nothing that its fighters do elsewhere", () => {
    const { game } = apart("everywhere");
    const npcId = game.npc();
    game.wait(10);
    game.dice(2).do("p2", "attempt-task", {
      ...game.as("p2"),
      npcId,
      title: "Haggle",
      stat: "intellect",
      commitment: {},
    });
    expect(game.view("p1").decisions).toMatchObject([{ kind: "reroll", deadline: game.now + 24 * HOUR }]);
  });
});
