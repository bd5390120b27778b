import { describe, expect, test } from "vitest";
import { Sheet } from "../../contract/characters/sheet.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import { dateOf, momentOf } from "../../rules/index.ts";
import { Party } from "../testkit/party.ts";

const trained = (...names: string[]) => ({ skills: names.map((name) => ({ name, level: "trained" as const })) });
const weapon = { practiced: true, cost: 0, pool: "might" };
const attacks = Sheet.shape.attacks.parse([
  { ...weapon, name: "Maul", kind: "melee", weight: "heavy", damage: 6, range: "immediate" },
  { ...weapon, name: "Sling", kind: "ranged", weight: "medium", damage: 4, range: "short" },
]);

class Outing extends Party {
  set(scene: Omit<CommandInput<"edit-scene">["scene"], "name">) {
    this.do("gm", "edit-scene", { sceneId: this.sceneId, scene: { name: "Quay", ...scene } });
    return this;
  }

  own(rest: Partial<CommandInput<"attempt-task">>) {
    return {
      sceneId: this.sceneId,
      characterId: this.hero,
      title: "Try",
      stat: "might" as const,
      commitment: {},
      ...rest,
    };
  }

  /** The hero alone against one foe, with an action to take. */
  fight(distance: "immediate" | "short" | "long") {
    const npcId = this.npc({ health: 30, maxHealth: 30 });
    this.do("gm", "start-fight", {
      sceneId: this.sceneId,
      characterIds: [this.hero],
      foes: { existing: [{ npcId, distance }] },
    });
    this.dice(16).do("p1", "roll-initiative", { decisionId: this.decision("p1", "initiative"), commitment: {} });
    return npcId;
  }

  nextRound() {
    this.do("gm", "npc-turn", { decisionId: this.decision("gm", "npc-turn") });
  }

  swing(name: string, npcId: string) {
    return {
      sceneId: this.sceneId,
      characterId: this.hero,
      attack: { weapon: { kind: "attack" as const, name }, targetIds: [npcId] },
      commitment: {},
    };
  }

  get distance() {
    const [foe] = this.view("p1").fights[0]?.foes ?? [];
    return foe?.distances[this.hero] ?? foe?.distance;
  }

  get rules() {
    return this.card("p1", "task").modifiers.map(({ rule, applied }) => `${rule} ${applied}`);
  }
}

describe("surroundings", () => {
  test("terrain.difficult: a short move covers half, so a band takes two", () => {
    const game = new Outing().set({ terrain: "difficult" });
    const move = {
      sceneId: game.sceneId,
      characterId: game.hero,
      manoeuvre: { kind: "move" as const, npcId: game.fight("short"), closer: true },
    };
    game.do("p1", "manoeuvre", move);
    expect(game.distance).toBe("short");
    game.nextRound();
    game.do("p1", "manoeuvre", move);
    expect(game.distance).toBe("immediate");
  });

  test("terrain.move: a long move is a Speed task of difficulty 4, hindered by rough ground", () => {
    const game = new Outing().set({ terrain: "rough" });
    const heading = { npcId: game.fight("long"), closer: true };
    game.dice(15).do("p1", "attempt-task", game.own({ action: { kind: "move", heading } }));
    expect(game.card("p1", "task")).toMatchObject({ terms: { stat: "speed", difficulty: 4 }, final: { target: 15 } });
    expect([game.rules, game.distance]).toEqual([["terrain.rough 1"], "immediate"]);
  });

  test.each([
    [{}, 4],
    [trained("Maniobras con BAJA gravedad"), 6],
  ])("gravity.low: a heavy weapon loses 2 unless trained: %j", (skills, damage) => {
    const game = new Outing({ attacks, ...skills }).set({ gravity: "low" });
    const npcId = game.npc();
    game.dice(10).do("p1", "attack", game.swing("Maul", npcId));
    expect(game.card("p1", "task").purpose).toMatchObject({ lightened: 6 - damage, reach: null, hits: [{ damage }] });
  });

  test("gravity.high: a character's own shortens their reach, trained or not", () => {
    const game = new Outing({ attacks, ...trained("High-gravity manoeuvres") });
    const npcId = game.fight("short");
    game.do("gm", "set-gravity", { characterId: game.hero, gravity: "high" });
    expect(game.try("p1", "attack", game.swing("Sling", npcId))).toMatchObject({ code: "out-of-reach" });
    game.do("gm", "set-gravity", { characterId: game.hero, gravity: "zero" });
    game.dice(12).do("p1", "attack", game.swing("Sling", npcId));
    expect(game.rules).toEqual(["gravity.zero 1"]);
    expect(game.card("p1", "task").purpose).toMatchObject({ reach: { distance: "long", gravity: "zero" } });
  });

  test("gravity.high: it hinders no Intellect task, nor resisting poison", () => {
    const game = new Outing().set({ gravity: "high" });
    const rules = [{ stat: "intellect" as const }, { action: { kind: "resist" as const } }, {}].map(
      (rating) => game.task(rating, {}, 16) && game.rules,
    );
    expect(rules).toEqual([[], [], ["gravity.high 1"]]);
  });

  test("gravity.push: it is the only way to move, and the drift goes on each round until something is reached", () => {
    const game = new Outing(trained("Ingravidez")).set({ gravity: "zero" });
    const heading = { npcId: game.fight("short"), closer: true };
    const at = { sceneId: game.sceneId, characterId: game.hero };
    expect(game.try("p1", "manoeuvre", { ...at, manoeuvre: { kind: "move", ...heading } })).toEqual({
      code: "must-push",
    });
    const pushOff = game.own({ action: { kind: "push", metres: 5.5, solid: false, heading } });
    game.dice(18).do("p1", "attempt-task", pushOff);
    expect(game.card("p1", "task").final).toEqual({ difficulty: 6, target: 18 });

    // 5.5 m and then 2.75 a round pass the 15 of a band in the fourth.
    const distances = [1, 2, 3, 4].map(() => {
      game.nextRound();
      expect(game.try("p1", "attempt-task", pushOff)).toEqual({ code: "no-surface" });
      game.do("p1", "manoeuvre", { ...at, manoeuvre: { kind: "pass" } });
      return game.distance;
    });
    expect(distances).toEqual(["short", "short", "short", "immediate"]);
    game.set({});
    expect(game.view("p1").characters[0]?.drift).toBeNull();
  });
});

describe("standard actions", () => {
  test("action.identify: success makes a device understood by that character alone, until voided", () => {
    const game = new Outing();
    const npcId = game.npc({ kind: "object" });
    const entryId = game.dice(9).do("p1", "attempt-task", game.own({ npcId, action: { kind: "identify" } }));
    expect([
      game.card("p1", "task").terms.stat,
      game.view("p1").npcs[0]?.understoodBy,
      game.view("p2").npcs[0]?.understoodBy,
    ]).toEqual(["intellect", [game.hero], []]);
    game.do("gm", "void-action", { entryId, reason: "No" });
    expect(game.view("p1").npcs[0]?.understoodBy).toEqual([]);
  });

  test("action.identify: a sealed success shows nothing until it is unsealed", () => {
    const game = new Outing();
    const entryId = game.task({ sealed: true, action: { kind: "identify" }, npcId: game.npc() }, {}, 15);
    game.answer("keep");
    expect(game.view("p1").npcs[0]?.understoodBy).toEqual([]);
    game.do("gm", "unseal-task", { entryId });
    expect(game.view("p1").npcs[0]?.understoodBy).toEqual([game.hero]);
  });

  test("action.identify: a carried item has its own level, and a second try is a retry under any title", () => {
    const game = new Outing({}, { severalCharacters: true });
    const characterId = game.do("p1", "create-character", {
      sheet: game.sheet(game.ally),
      items: [{ kind: "cypher", name: "Spark", level: 4, identified: false }],
    });
    game.do("gm", "review-character", { decisionId: game.decision("gm", "sheet-review"), verdict: "approved" });
    const item = () => game.view("p1").characters.at(-1)?.items?.[0];
    const study = game.own({ characterId, action: { kind: "identify", itemId: item()?.id ?? "" } });
    game.dice(11).do("p1", "attempt-task", study);
    expect([game.card("p1", "task").final, item()?.known]).toEqual([null, null]);
    expect(game.try("p1", "attempt-task", { ...study, title: "Poke it" })).toMatchObject({
      code: "retry-needs-effort",
    });
    game.dice(9).do("p1", "attempt-task", { ...study, commitment: { effort: 1 } });
    expect(item()?.known).toMatchObject({ name: "Spark", level: 4 });
  });

  test.each([
    [false, [], "routine"],
    [true, [9], "success"],
  ])("action.operate: once understood it is routine, unless it is complex (%s)", (complex, dice, outcome) => {
    const game = new Outing();
    const npcId = game.npc({ kind: "object", complex });
    game.dice(9).do("p1", "attempt-task", game.own({ npcId, action: { kind: "identify" } }));
    game.dice(...dice).do("p1", "attempt-task", game.own({ npcId, action: { kind: "operate" } }));
    expect(game.card("p1", "task").outcome).toBe(outcome);
  });

  test("action.disable: the GM may require tools, and wrecking it is Might and needs none", () => {
    const game = new Outing();
    const npcId = game.npc({ kind: "object", tools: "Ganzúas" });
    expect(game.try("p1", "attempt-task", game.own({ npcId, action: { kind: "disable" } }))).toMatchObject({
      code: "needs-tools",
    });
    game.dice(9).do("p1", "attempt-task", game.own({ npcId, action: { kind: "disable", wreck: true } }));
    expect(game.card("p1", "task").terms.stat).toBe("might");
    game.adjust({ gear: [{ name: "ganzuas", quantity: 1, note: "" }] });
    game.dice(9).do("p1", "attempt-task", game.own({ npcId, action: { kind: "disable" } }));
  });

  test.each(["interact", "perceive"] as const)("action.%s: Intellect against the creature's level", (kind) => {
    const game = new Outing();
    const npcId = game.npc({ level: 5 });
    game.dice(15).do("p1", "attempt-task", game.own({ npcId, action: { kind } }));
    expect(game.card("gm", "task")).toMatchObject({ terms: { stat: "intellect" }, final: { target: 15 } });
  });

  test("action.sneak: half speed eases a step", () => {
    const game = new Outing();
    const npcId = game.npc();
    game
      .dice(6)
      .do("p1", "attempt-task", game.own({ npcId, action: { kind: "sneak" }, commitment: { halfSpeed: true } }));
    expect([game.card("p1", "task").outcome, game.rules]).toEqual(["success", ["action.sneak -1"]]);
  });

  test("action.jump: 6 m after a short run ends at difficulty 5", () => {
    const game = new Outing();
    game.dice(15).do("p1", "attempt-task", game.own({ action: { kind: "jump", metres: 6, style: "short-run" } }));
    expect(game.card("p1", "task").final).toEqual({ difficulty: 5, target: 15 });
  });

  test("action.climb: a wall of 3 is 4, also when it was proposed", () => {
    const game = new Outing();
    game.do("p1", "propose-task", game.own({ action: { kind: "climb" } }));
    game.dice(12).do("gm", "rate-proposal", {
      decisionId: game.decision("gm", "proposal"),
      rating: { stat: "might", difficulty: 3 },
    });
    expect(game.card("gm", "task").final).toEqual({ difficulty: 4, target: 12 });
  });

  test("action.ride: routine, unless it is tricky or in a fight; action.recall: always the GM's to rate", () => {
    const game = new Outing();
    game.do("p1", "attempt-task", game.own({ action: { kind: "ride" } }));
    expect(game.card("p1", "task").outcome).toBe("routine");
    for (const action of [{ kind: "ride", tricky: true }, { kind: "recall" }] as const) {
      expect(game.try("p1", "attempt-task", game.own({ action }))).toMatchObject({ code: "needs-rating" });
    }
    game.fight("short");
    expect(game.try("p1", "attempt-task", game.own({ action: { kind: "ride" } }))).toMatchObject({
      code: "needs-rating",
    });
  });
});

describe("journeys", () => {
  test("travel.journey: two days of road and two of rough country pass once for the whole party", () => {
    const game = new Outing();
    game.do("gm", "set-clock", { clock: momentOf({ year: 1, day: 310, hour: 0, minute: 0 }) });
    const legs = [{ km: 64 }, { km: 20, overland: true, terrain: "rough" as const }];
    game.do("gm", "travel", { sceneId: game.sceneId, characterIds: [game.hero, game.ally], legs });
    expect(dateOf(game.state.clock)).toEqual({ year: 2, day: 2, hour: 0, minute: 0 });
  });

  test("travel.journey: each leg goes at its slowest traveller's pace, and the clock can wait", () => {
    const game = new Outing(trained("Natación"));
    const legs = [
      { km: 8, terrain: "water" as const },
      { km: 32, mountedIds: [game.hero] },
      { km: 100, transport: { kmPerDay: 200, kmPerHour: 20 } },
    ];
    const paces = (...characterIds: string[]) => {
      game.do("gm", "travel", { sceneId: game.sceneId, characterIds, legs, passTime: false });
      return game.card("p1", "journey").legs.map(({ kmPerDay }) => kmPerDay);
    };
    expect([paces(game.hero), paces(game.hero, game.ally), game.state.clock]).toEqual([[16, 64, 200], [8, 32, 200], 0]);
  });
});
