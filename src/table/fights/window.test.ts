import { describe, expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { AMBUSH, words } from "../testkit/party.ts";
import { type Aim, PLAYERS, Skirmish } from "../testkit/skirmish.ts";
import { HOUR } from "../testkit/table.ts";

const deadline = (game: Skirmish) => game.view("p1").fights[0].deadline;

test("a window closes when the last player is done, rerolls included, and the GM's turn never expires", () => {
  const game = new Skirmish().fight();
  game.attack("p1", {}, 2);
  for (const player of ["p2", "p3"] as const) game.manoeuvre(player, { kind: "guard" });
  expect([deadline(game), game.owed("gm")]).toEqual([game.now + 24 * HOUR, []]);
  game.keep("p1");
  expect([deadline(game), game.owed("gm"), game.wait(1_000).events]).toEqual([null, ["npc-turn"], []]);
});

test("one post holds the narration, new foes, every action and intrusions, and all of it or none is taken", () => {
  const game = new Skirmish().fight({}, {});
  game.wait(24);
  const turn = {
    decisionId: game.decision("gm", "npc-turn"),
    post: { speaker: { kind: "narrator" }, document: words("They come") },
    foes: { groups: [{ npc: plainNpc("Rat", 1), count: 3, distance: "short" }] },
    actions: [game.claw("p1"), { kind: "surrender", npcId: game.foes[1] }],
    intrusions: [{ characterId: game.ally, intrusion: AMBUSH }],
  } satisfies CommandInput<"npc-turn">;
  const before = game.timeline("p1").length;
  const wrong = { ...turn, intrusions: [{ characterId: "nobody", intrusion: AMBUSH }] };
  expect(game.try("gm", "npc-turn", wrong)).toEqual({ code: "not-found", field: "intrusions.0.characterId" });
  game.do("gm", "npc-turn", turn);
  expect(
    game
      .timeline("p1")
      .slice(before)
      .map(({ kind }) => kind),
  ).toEqual(["round", "post", "deed", "strike", "deed", "intrusion"]);
  expect(
    game
      .view("p1")
      .npcs.slice(2)
      .map(({ name }) => name),
  ).toEqual(["Rat 1", "Rat 2", "Rat 3"]);
  expect(game.refusal("gm", "npc-turn", turn)).toBe("decision-closed");
});

test("a pause stops the window's clock", () => {
  const game = new Skirmish().fight();
  game.wait(20);
  game.do("gm", "pause-game", { paused: true });
  game.wait(100);
  game.do("gm", "pause-game", { paused: false });
  expect([deadline(game), game.wait(3).events]).toEqual([game.now + HOUR, []]);
  game.wait(1);
  expect(deadline(game)).toBeNull();
});

test("extending puts off all that the fighters owe there, an intrusion too", () => {
  const game = new Skirmish().fight();
  game.intrude();
  game.do("gm", "extend-window", { sceneId: game.sceneId, hours: 12 });
  expect([game.wait(35).events, deadline(game)]).toEqual([[], game.now + HOUR]);
  game.wait(1);
  expect([game.owed("p1"), game.refusal("gm", "extend-window", { sceneId: game.sceneId, hours: 1 })]).toEqual([
    ["gift"],
    "window-closed",
  ]);
});

test("closing early applies every default, and a stale page cannot close the next window", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1")]).intrude();
  const close = { sceneId: game.sceneId, round: 1 };
  game.dice(8).do("gm", "close-window", close);
  expect([game.might, game.conditions(game.hero), game.owed("p1")]).toEqual([7, ["guard"], ["gift"]]);
  expect(game.npcTurn().refusal("gm", "close-window", close)).toBe("window-closed");
});

test("an attack after the window has closed opens it again", () => {
  const game = new Skirmish().fight();
  game.wait(30);
  game.npcAct([game.claw("p1")]);
  expect([deadline(game), game.owed("gm"), game.owed("p1")]).toEqual([game.now + 24 * HOUR, [], ["defence"]]);
});

test("ending a fight withdraws the attacks that are unanswered, and a die that has fallen stands", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1"), game.claw("p2")]).defend("p1", {}, 2);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect([game.might, game.pools("p2")[0], game.card("p2", "strike").status]).toEqual([7, 10, "withdrawn"]);
  expect([game.view("gm").fights, game.view("gm").decisions, game.state.open]).toEqual([[], [], {}]);
});

describe("two fights at once", () => {
  /** The hero and the ally fight in one scene, and ten hours later the third in another. */
  function split() {
    const game = new Skirmish();
    const cellar = game.do("gm", "create-scene", { scene: { name: "Cellar" } });
    game.foes = [game.npc(), game.npc()];
    const start = (sceneId: string, characterIds: string[], npcId: string) =>
      ({
        sceneId,
        characterIds,
        foes: { existing: [{ npcId, distance: "immediate" }] },
      }) satisfies CommandInput<"start-fight">;
    game.do("gm", "start-fight", start(game.sceneId, [game.hero, game.ally], game.foe));
    game.wait(10);
    const refusals = [
      start(game.sceneId, [game.third], game.foes[1]),
      start(cellar, [game.hero], game.foes[1]),
      start(cellar, [game.third], game.foe),
    ].map((body) => game.refusal("gm", "start-fight", body));
    expect(refusals).toEqual(["fight-running", "already-fighting", "already-fighting"]);
    game.do("gm", "start-fight", start(cellar, [game.third], game.foes[1]));
    for (const player of PLAYERS) game.initiative(player, 18);
    return { game, cellar };
  }

  test("each has its own deadline, foes and end", () => {
    const { game, cellar } = split();
    expect(game.refusal("p3", "attack", game.aim("p3"))).toBe("not-in-fight");
    game.wait(14);
    expect(game.view("gm").fights.map((fight) => fight.deadline)).toEqual([null, game.now + 10 * HOUR]);
    game.do("gm", "end-fight", { sceneId: game.sceneId });
    game.dice(9).do("p3", "attack", { ...game.aim("p3", { targetIds: [game.foes[1]] }), sceneId: cellar });
    expect([game.health(game.foes[1]), game.owed("gm")]).toEqual([5, ["npc-turn"]]);
  });

  test("a held roll does not wait for someone in the other fight", () => {
    const { game } = split();
    game.attack("p1", { team: { kind: "hold", for: "pincer" } });
    game.dice(9).manoeuvre("p2", { kind: "guard" });
    expect(game.health()).toBe(5);
  });
});

test.each<[string, string, (game: Skirmish) => unknown, (game: Skirmish) => Aim]>([
  ["a fallen target", "target-fallen", (game) => game.attack("p2", { damageEffort: 2 }, 9), () => ({})],
  [
    "a target that has fled",
    "out-of-reach",
    (game) => game.npcAct([{ kind: "flee", npcId: game.foe }]),
    () => ({ with: "Bow" }),
  ],
  ["a target that was removed", "not-found", (game) => game.do("gm", "remove-npc", { npcId: game.foe }), () => ({})],
  ["a second action", "no-action-left", (game) => game.manoeuvre("p1", { kind: "guard" }), () => ({})],
  ["an attack still to be met", "defend-first", (game) => game.npcAct([game.claw("p1")]), () => ({})],
  ["a weapon since lost", "not-on-sheet", (game) => game.adjust({ attacks: [] }), () => ({})],
  ["two targets for a sword", "one-target", () => {}, (game) => ({ targetIds: game.foes })],
  ["a hold that is gone", "decision-closed", () => {}, () => ({ team: { kind: "join", heldId: "gone" } })],
  ["steps that have changed", "terms-changed", (game) => game.afflict(game.hero, "dazed"), () => ({})],
])("%s is refused as %s, with no die and no cost", (_, code, happen, aim) => {
  const game = new Skirmish().fight({}, {});
  const commitment = { effort: 1, expected: { cost: 3, steps: -1, target: null } };
  happen(game);
  expect([game.refusal("p1", "attack", game.aim("p1", { ...aim(game), commitment })), game.might]).toEqual([code, 10]);
});

test("a page from an earlier round, or from a fight that is over, spends no later action", () => {
  const game = new Skirmish().fight();
  const stale = game.aim("p1", { decisionId: game.decision("p1", "action") });
  expect(game.npcTurn().refusal("p1", "attack", stale)).toBe("no-action-left");
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(game.refusal("p1", "attack", stale)).toBe("no-action-left");
});

test("nobody acts, defends or gives orders for another's character", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1")]);
  expect([
    game.refusal("p2", "attack", game.aim("p3")),
    game.refusal("p2", "defend", { decisionId: game.decision("p1", "defence"), commitment: null }),
    game.refusal("p2", "interpose", game.protecting("p3", "p1")),
    game.refusal("p2", "set-orders", { characterId: game.hero, orders: game.state.characters[game.ally].orders }),
    game.refusal("p2", "mark-absent", { memberId: "p1", absent: true }),
  ]).toEqual(Array(5).fill("forbidden"));
});
