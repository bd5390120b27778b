import { expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

const POISON = { stat: "might", damage: 2 } as const;

test("team.draw: whoever draws a surprise attack is not surprised by it, nor by its second blow", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1", { surprise: "unaware", second: { ...POISON, onlyOnHit: false } })]);
  game.do("p2", "draw-attack", game.protecting("p2", "p1"));
  for (const die of [6, 6]) {
    game.defend("p2", { effort: 1 }, die);
    expect(game.card("gm", "task")).toMatchObject({ outcome: "success", final: { target: 6 } });
  }
});

test("team.draw: when two cancel out, the first target is as surprised as before", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1", { surprise: "unaware" })]);
  game.do("p2", "draw-attack", game.protecting("p2", "p1"));
  game.do("p3", "draw-attack", game.protecting("p3", "p2"));
  const decisionId = game.decision("p1", "defence");
  expect(game.refusal("p1", "defend", { decisionId, commitment: { effort: 1 } })).toBe("surprised");
});

test("team.interpose: whoever takes a surprise blow for an ally sees its second coming", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1", { surprise: "unaware", second: POISON })]);
  game.do("p2", "interpose", game.protecting("p2", "p1"));
  game.defend("p2", { effort: 1 }, 6);
  expect(game.target()).toBe(6);
});

test("fight.wait: a sword held for when the foe comes close strikes before its move is posted", () => {
  const game = new Skirmish().fight({ distance: "short" });
  const { attack } = game.aim("p1");
  game.manoeuvre("p1", { kind: "wait", trigger: "When he comes close", ready: { attack, commitment: {} } });
  expect(game.refusal("p2", "attack", game.aim("p2"))).toBe("out-of-reach");
  game.dice(9).do("gm", "fire-wait", { decisionId: game.decision("gm", "wait"), fire: true });
  expect(game.health()).toBe(9 - 4);
});
