import { describe, expect, test } from "vitest";
import { HOUR } from "../model/decisions.ts";
import { type ClawInput, type FoeInput, type Player, Skirmish } from "../testkit/skirmish.ts";

const SWORD = { fallback: { kind: "attack", name: "Sword" } } as const;

/** The foe, of target 9, has just attacked the hero, who has Pools of 10 and the only order to attack. */
function proposed(foe: FoeInput = {}, claw: ClawInput = {}) {
  const game = new Skirmish().fight(foe);
  game.npcTurn([game.claw("p1", claw)]).order("p1", SWORD);
  game.do("gm", "propose-play-out", { sceneId: game.sceneId });
  return game;
}

function answer(game: Skirmish, player: Player, agree = true, by: string = player) {
  game.do(by, "answer-play-out", { decisionId: game.decision(player, "play-out"), agree });
}

/** Says how many transactions it took. These dice are all drawn, and no others. */
function agree(game: Skirmish, ...dice: number[]) {
  answer(game, "p1");
  answer(game, "p2");
  game.dice(...dice).try("p3", "answer-play-out", { decisionId: game.decision("p3", "play-out"), agree: true });
  let transactions = 1;
  for (; game.state.backlog; transactions += 1) game.wait(0);
  expect(game.script).toEqual([]);
  return transactions;
}

const told = (game: Skirmish, viewer = "gm") => game.card(viewer, "play-out");

describe("playing out the rest of a fight", () => {
  test("PCs follow their orders and NPCs their last turn, until no foe stands", () => {
    const game = proposed();
    agree(game, 5, 10, 12, 10, 5, 10);
    expect([game.health(), game.might, game.xp]).toEqual([0, 4, 1]);
    expect(told(game)).toMatchObject({ stop: "won", rounds: 2 });
    expect([game.owed("gm"), game.owed("p1")]).toEqual([["npc-turn"], []]);
  });

  test("a player who takes another character over answers once for both", () => {
    const game = proposed();
    game.do("gm", "hand-character", { characterId: game.pc("p3"), memberId: "p2", whispers: true });
    answer(game, "p2");
    expect([game.owed("p2").includes("play-out"), game.owed("p1").includes("play-out")]).toEqual([false, true]);
  });

  test("its rounds say nothing of the table's pace", () => {
    const game = proposed();
    game.wait(1);
    agree(game, 5, 10, 12, 10, 5, 10);
    game.wait(1);
    expect(game.npcTurn().view("gm").header.pace).toBeUndefined();
  });

  test("it stops before a turn that could debilitate, and tells only the GM whom", () => {
    const game = proposed({ damage: 8 });
    agree(game, 5, 2, 5, 2);
    expect([game.pools("p1"), game.owed("gm")]).toEqual([[0, 4, 10], ["npc-turn"]]);
    expect(told(game)).toMatchObject({ stop: "danger", rounds: 1, atRisk: [{ id: game.hero }] });
    expect(told(game, "p2")).toMatchObject({ stop: "danger", atRisk: [] });
  });

  test("an attack already declared that could debilitate is left to its player", () => {
    const game = proposed({ damage: 20 });
    agree(game);
    expect([told(game).stop, game.owed("p1").toSorted()]).toEqual(["danger", ["action", "defence"]]);
  });

  test("the worst dice are high for damage, even on a d20", () => {
    const game = proposed({}, { blow: { effects: [{ kind: "harm", amount: "1d20" }] } });
    agree(game);
    expect(told(game)).toMatchObject({ stop: "danger", rounds: 0, atRisk: [{ id: game.hero }] });
  });

  test("it counts what an order to interpose would take", () => {
    const game = proposed({ damage: 19 });
    game.defend("p1", {}, 15);
    game.order("p2", { protect: { how: "interpose", allyId: game.hero } });
    agree(game, 2);
    expect(told(game)).toMatchObject({ stop: "danger", rounds: 0, atRisk: [{ id: game.ally }] });
  });

  test("it stops after ten rounds, and takes several transactions over them", () => {
    const game = proposed();
    expect(agree(game, ...Array.from({ length: 11 }, () => [15, 2]).flat())).toBeGreaterThan(2);
    expect(told(game)).toMatchObject({ stop: "limit", rounds: 10 });
  });

  test("a companion fights by its orders, and is not left to fall", () => {
    const game = new Skirmish();
    const npcId = game.npc({ name: "Hound" });
    game.do("gm", "set-companion", { npcId, characterId: game.hero });
    game.do("p1", "order-companion", { npcId, orders: { defend: false, fallback: "attack" } });
    game.fight({ health: 20, maxHealth: 20 });
    game.do("p1", "companion-act", { sceneId: game.sceneId, npcId, deed: { kind: "pass" } });
    game.npcTurn([game.claw("p1", { characterIds: [npcId] })]);
    game.do("gm", "propose-play-out", { sceneId: game.sceneId });
    agree(game, 2, 15, 2, 15);
    expect([game.health(npcId), game.health()]).toEqual([3, 14]);
    expect(told(game)).toMatchObject({ stop: "danger", atRisk: [{ id: npcId }] });
  });

  test("with nobody to attack, the NPCs get no free turn", () => {
    const game = proposed();
    game.order("p1", { fallback: null });
    agree(game, 15);
    expect(told(game)).toMatchObject({ stop: "stalled", rounds: 0 });
  });

  test("one refusal ends the proposal, and nothing is played", () => {
    const game = proposed();
    answer(game, "p1");
    answer(game, "p2", false);
    expect([told(game).status, game.owed("p3")]).toEqual(["declined", ["action"]]);
  });

  test("silence is no consent, nor is absence", () => {
    const game = proposed();
    answer(game, "p1");
    answer(game, "p2");
    game.do("gm", "mark-absent", { memberId: "p3", absent: true });
    expect(told(game).status).toBe("proposed");
    game.dice(15, 2).wait(24 * HOUR);
    expect([told(game).status, game.state.fights[game.sceneId].round]).toEqual(["lapsed", 1]);
  });

  test("only a player or the GM answers for that player, and another turn withdraws it", () => {
    const game = proposed();
    const body = { decisionId: game.decision("p3", "play-out"), agree: true };
    expect(game.refusal("p1", "answer-play-out", body)).toBe("forbidden");
    expect(game.refusal("gm", "propose-play-out", { sceneId: game.sceneId })).toBe("already-proposed");
    answer(game, "p3", true, "gm");
    game.defend("p1", {}, 15);
    game.npcTurn();
    expect(told(game, "p3")).toMatchObject({ status: "withdrawn", answers: [{ characterId: game.third, byGm: true }] });
  });

  test("it cannot be proposed while something is open that would stop it at once", () => {
    const game = new Skirmish().fight().npcTurn();
    const offer = game.offer();
    expect(game.refusal("gm", "propose-play-out", { sceneId: game.sceneId })).toBe("question-open");
    game.do("p1", "pass-task", offer);
    expect(game.refusal("gm", "propose-play-out", { sceneId: game.sceneId })).toBeNull();
  });

  test("there must be a turn to repeat", () => {
    const game = new Skirmish().fight();
    expect(game.refusal("gm", "propose-play-out", { sceneId: game.sceneId })).toBe("nothing-to-play-out");
  });
});
