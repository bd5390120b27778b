import { expect, test } from "vitest";
import type { Effect, Span } from "../../rules/index.ts";
import { Gifted } from "../testkit/abilities.ts";

const ward = (span: Span["for"], amount = 1): Effect => ({ kind: "armor", amount: 1, lasts: { for: span, amount } });
const POISON: Effect = {
  kind: "harm",
  amount: 2,
  harms: "ambient",
  eachRound: true,
  lasts: { for: "rounds", amount: 2 },
};

test("effect.duration: a round covers the next NPC turn and the defences against it", () => {
  const game = new Gifted([ward("rounds")]).fight();
  game.use();
  game.npcTurn([game.claw("p1")]).defend("p1", null);
  expect([game.might, game.npcTurn().left()]).toEqual([8, []]);
});

test("effect.duration: a minute is ten rounds, and the end of a fight ends what lasts a minute or less", () => {
  const game = new Gifted([ward("minutes"), ward("minutes", 2), ward("rest"), ward("ended")]).fight();
  game.use();
  expect(game.npcTurn().left()).toEqual([9, 19, null, null]);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(game.left()).toEqual([19, null, null]);
});

test("effect.duration: outside a fight, each action is a round to what lasts a minute or less", () => {
  const game = new Gifted([ward("rounds", 2), ward("hours")]);
  game.use();
  game.task({}, {}, 15);
  const second = game.task({}, {}, 15);
  expect(game.left()).toEqual([600]);
  game.void(second);
  expect(game.left()).toEqual([600, 1]);
});

test("effect.duration: a rest ends what it outlasts, and voiding it brings that back", () => {
  const game = new Gifted([ward("minutes", 10), ward("hours"), ward("rest"), ward("days")]);
  game.use();
  game.rest(1);
  expect(game.left()).toEqual([600, null, 16_800]);
  game.rest(2);
  const night = game.rest(3);
  expect(game.left()).toEqual([16_800]);
  game.void(night);
  expect(game.left()).toEqual([16_800, null]);
});

test("effect.duration: the clock ends what it outlasts, on NPCs too, and setting it back adds nothing", () => {
  const game = new Gifted([ward("minutes", 10), ward("hours"), ward("rest")]);
  const npcId = game.npc();
  game.place(npcId, ward("minutes", 30), ward("rest"));
  game.use();
  game.pass(30);
  game.pass(-30);
  expect([game.left(), game.left(npcId)]).toEqual([[300, null], [null]]);
  game.pass(600);
  expect([game.left(), game.left(npcId)]).toEqual([[null], []]);
});

test("effect.duration: voiding a journey gives back the time that it took", () => {
  const game = new Gifted([ward("minutes", 10), ward("days")]);
  game.use();
  const legs = [{ km: 10, way: "road" }];
  const journey = game.do("gm", "travel", { sceneId: game.sceneId, characterIds: [game.hero], legs, passTime: true });
  expect(game.left()).toEqual([16_800 - 10 * game.state.clock]);
  game.void(journey);
  expect(game.left()).toEqual([16_800, 100]);
});

test("effect.ongoing: it falls as each NPC turn is posted, for as many rounds, and goes with a void", () => {
  const game = new Gifted(
    [
      { ...POISON, on: "target" },
      { kind: "heal", amount: 1, eachRound: true },
    ],
    {
      pools: { might: 4, speed: 10, intellect: 10 },
    },
  ).fight();
  const used = game.use({ targetId: game.foe });
  const after = () => [game.npcTurn().health(), game.might];
  expect([after(), after(), after()]).toEqual([
    [7, 5],
    [5, 6],
    [5, 7],
  ]);
  game.void(used);
  expect([game.health(), game.might, game.left(), game.card("p1", "effects").voided]).toEqual([9, 4, [], true]);
});

test("effect.ongoing: outside a fight it falls when the GM says, and neither actions nor deadlines bring it on", () => {
  const game = new Gifted();
  game.place(game.hero, POISON);
  game.task({}, {}, 15);
  game.wait(100);
  const round = { holderId: game.hero };
  game.do("gm", "pass-round", round);
  const last = game.do("gm", "pass-round", round);
  expect([game.might, game.refusal("gm", "pass-round", round)]).toEqual([6, "nothing-changed"]);
  game.void(last);
  expect([game.might, game.left()]).toEqual([8, [1]]);
});

test("effect.ongoing: harm that would kill waits for the GM", () => {
  const game = new Gifted().fight();
  const placed = game.place(game.hero, { ...POISON, amount: 30 });
  game.npcTurn();
  expect([game.track, game.owed("gm")]).toEqual(["hale", ["lethal"]]);
  game.void(placed);
  expect(game.owed("gm")).toEqual([]);
});

test("effect.ongoing: one that is brought back falls for the rounds that it missed", () => {
  const game = new Gifted().fight();
  game.place(game.foe, POISON);
  const effectId = game.state.npcs[game.foe].effects[0].id;
  const ended = game.do("gm", "end-effect", { holderId: game.foe, effectId });
  game.npcTurn().void(ended);
  expect([game.health(), game.left(game.foe)]).toEqual([7, [1]]);
});
