import { describe, expect, test } from "vitest";
import { updateFor } from "../index.ts";
import { Party, sheet } from "../testkit/party.ts";
import { PLAYERS, Skirmish } from "../testkit/skirmish.ts";
import { HOUR, TestTable } from "../testkit/table.ts";
import { MOST_STEPS, nextDeadline } from "./deadlines.ts";

/** Hours until each of the game's distinct deadlines, its fights' included. */
function hoursLeft(game: TestTable) {
  const { decisions, fights } = game.view("gm");
  return [...new Set([...decisions, ...fights].flatMap(({ deadline }) => deadline ?? []))].map(
    (deadline) => (deadline - game.now) / HOUR,
  );
}

describe("a defence behind an intercept", () => {
  /** The foe must get by p2 to attack p1. */
  function guarded(victim: "p1" | "p2" = "p1") {
    const game = new Skirmish().fight();
    game.manoeuvre("p2", { kind: "guard" });
    return game.npcTurn([game.claw(victim, { interceptorId: game.ally })]);
  }
  const intercept = (game: Skirmish) => ({ decisionId: game.decision("p2", "intercept") });

  test.each<[string, (game: Skirmish) => unknown]>([
    ["lapses", (game) => game.wait(4)],
    ["is closed with its window", (game) => game.do("gm", "close-window", { sceneId: game.sceneId, round: 1 })],
  ])("gets a window of its own when the intercept %s, and the action waits with it", (_, happen) => {
    const game = guarded();
    game.wait(20);
    happen(game);
    expect(PLAYERS.map((player) => game.owed(player))).toEqual([["action", "defence"], [], []]);
    expect([hoursLeft(game), game.owed("gm")]).toEqual([[24], []]);
    game.dice(2).wait(24);
    expect([game.might, game.conditions(game.hero), game.owed("gm")]).toEqual([7, ["guard"], ["npc-turn"]]);
  });

  test.each<[string, number, number, (game: Skirmish) => unknown]>([
    ["the GM settles it", 10, 24, (game) => game.do("gm", "settle-decision", intercept(game))],
    ["the guard is marked absent", 10, 24, (game) => game.do("gm", "mark-absent", { memberId: "p2", absent: true })],
    ["the guard declines late", 23, 24, (game) => game.do("p2", "intercept", { ...intercept(game), commitment: null })],
    [
      "the guard declines early",
      10,
      14,
      (game) => game.do("p2", "intercept", { ...intercept(game), commitment: null }),
    ],
  ])("when %s, after %i hours, has %i", (_, after, left, happen) => {
    const game = guarded();
    game.wait(after);
    happen(game);
    expect([game.owed("p1"), hoursLeft(game)]).toEqual([["action", "defence"], [left]]);
  });

  test.each<[string, () => Skirmish, ((game: Skirmish) => unknown)?]>([
    ["has an order", guarded, (game) => game.order("p1", { defend: { effort: 0, floor: 0 } })],
    ["is absent", guarded, (game) => game.do("gm", "mark-absent", { memberId: "p1", absent: true })],
    ["is the silent guard", () => guarded("p2")],
  ])("is rolled at once if its owner %s", (_, start, arrange) => {
    const game = start();
    arrange?.(game);
    game.dice(12).wait(24);
    expect([game.script, game.owed("gm")]).toEqual([[], ["npc-turn"]]);
  });
});

describe("a player who leaves", () => {
  function attacked() {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p1")]).wait(20);
    return game;
  }

  test.each([true, false])("has nothing played for them, and their heir has a whole window; paused: %s", (paused) => {
    const game = attacked();
    game.do("gm", "pause-game", { paused });
    game.do("gm", "remove-member", { memberId: "p1" });
    game.do("gm", "pause-game", { paused: false });
    expect(hoursLeft(game)).toEqual([4]);
    game.join("p4");
    game.do("gm", "hand-character", { characterId: game.hero, memberId: "p4", whispers: false });
    expect([game.owed("p4"), hoursLeft(game)]).toEqual([["action", "defence"], [24]]);
  });

  test("is waited for until the deadline, and not in later rounds", () => {
    const game = attacked();
    game.do("p1", "leave-game", {});
    game.dice(12).wait(4);
    game.dice(12).do("gm", "npc-turn", { decisionId: game.decision("gm", "npc-turn"), actions: [game.claw("p1")] });
    expect(game.view("gm").decisions.flatMap(({ characterIds }) => characterIds)).toEqual([game.ally, game.third]);
  });

  test("or is absent during a pause has defaults applied only once it ends", () => {
    const game = attacked();
    game.do("gm", "pause-game", { paused: true });
    game.do("p1", "mark-absent", { memberId: "p1", absent: true });
    expect(game.owed("p1")).toEqual(["action", "defence"]);
    game.dice(12).do("gm", "pause-game", { paused: false });
    expect(game.owed("p1")).toEqual([]);
  });
});

describe("when no foe stands", () => {
  const owed = (game: Skirmish) => ["p1", "p2", "p3", "gm"].map((id) => game.owed(id).join());

  test.each<[string, (game: Skirmish) => unknown]>([
    ["falls", (game) => game.attack("p1", {}, 10)],
    ["surrenders", (game) => game.npcAct([{ kind: "surrender", npcId: game.foe }])],
  ])("nobody owes an action once the last %s, and the GM is asked", (_, happen) => {
    const game = new Skirmish().fight({ health: 4 });
    expect(game.view("gm").fights).toMatchObject([{ foesStand: true }]);
    happen(game);
    expect(owed(game)).toEqual(["", "", "", "npc-turn"]);
    expect(game.view("gm").fights).toMatchObject([{ foesStand: false, deadline: null }]);
  });

  test("a declared attack is still to be met, and a held roll gives no action back", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.npcTurn([game.claw("p3")]);
    game.attack("p2", { team: { kind: "hold", for: "gang-up" } });
    game.attack("p1", {}, 10);
    expect(owed(game)).toEqual(["", "", "defence", ""]);
  });

  test("the unspent actions come back if a correction raises it", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.manoeuvre("p3", { kind: "pass" });
    game.void(game.attack("p1", {}, 10));
    expect(owed(game)).toEqual(["action", "action", "", ""]);
  });

  test("the GM can still grant one", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.attack("p1", {}, 10);
    game.grant("p2");
    expect(owed(game)).toEqual(["", "action", "", ""]);
  });
});

describe("an effect and a free intrusion", () => {
  function rolled() {
    const game = new Party({ xp: 0 });
    game.task({}, {}, 19);
    game.task({}, {}, 1);
    game.answer("keep");
    return game;
  }
  const open = (game: Party) => game.view("gm").decisions.map(({ kind }) => kind);

  test("lapse after seven windows, even for one who is absent", () => {
    const game = rolled();
    game.do("gm", "mark-absent", { memberId: "p1", absent: true });
    game.wait(7 * 24 - 1);
    expect(open(game)).toEqual(["effect", "free-intrusion"]);
    game.wait(1);
    expect(open(game)).toEqual([]);
  });

  test("lapse with their scene", () => {
    const game = rolled();
    game.do("gm", "set-scene-status", { sceneId: game.sceneId, status: "closed" });
    expect(open(game)).toEqual([]);
  });

  test("outlive the closing of a fight's window", () => {
    const game = new Skirmish().fight();
    game.task({}, {}, 19);
    game.do("gm", "close-window", { sceneId: game.sceneId, round: 0 });
    expect(game.owed("p1")).toEqual(["effect"]);
  });
});

test("intrusion.gift: it is out of sight until another player has a character, and then reaches an open page", () => {
  const game = new TestTable();
  const characterId = game.seat("p1", sheet("Hero", { xp: 0 }));
  const sceneId = game.do("gm", "create-scene", { scene: { name: "Quay" } });
  game.do("gm", "intrude", { sceneId, characterId, intrusion: { teaser: "A creak", text: "The floor gives" } });
  game.join("p2");
  game.do("p2", "create-character", { sheet: sheet("Ally") });
  game.wait(10_000);
  expect(game.owed("p1")).toEqual([]);

  const before = game.state;
  const decisionId = game.decision("gm", "sheet-review");
  const approved = game.try("gm", "review-character", { decisionId, verdict: "approved" });
  if ("code" in approved) throw new Error(approved.code);
  expect(updateFor(before, approved, "p1").decisions?.put).toMatchObject([{ kind: "gift", mine: true }]);
});

test.each<[string, (game: Skirmish, post: () => void) => unknown]>([
  ["its deadline", (game, post) => [post(), game.wait(24)]],
  ["the GM", (game, post) => [post(), game.do("gm", "close-window", { sceneId: game.sceneId, round: 1 })]],
  [
    "absence",
    (game, post) => [PLAYERS.map((memberId) => game.do("gm", "mark-absent", { memberId, absent: true })), post()],
  ],
])("a horde's window, settled by %s, takes several bounded steps and rolls each defence once", (_, settle) => {
  const game = new Skirmish().fight(...Array.from({ length: 25 }, () => ({})));
  const characterIds = PLAYERS.map((player) => game.pc(player));
  const drawn = game.drawn;
  game.anyDie = () => 15;
  settle(game, () => game.npcTurn(game.foes.map((npcId) => ({ kind: "attack", npcId, characterIds, area: true }))));
  expect([game.drawn - drawn, nextDeadline(game.state)]).toEqual([MOST_STEPS, 0]);
  while (nextDeadline(game.state) === 0) game.wait(0);
  expect([game.drawn - drawn, game.view("gm").decisions.map(({ kind }) => kind)]).toEqual([75, ["npc-turn"]]);
});
