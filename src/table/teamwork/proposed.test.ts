import { expect, test } from "vitest";
import { type Player, Skirmish } from "../testkit/skirmish.ts";

const HOLD = { kind: "hold", for: "complement" } as const;

function party() {
  const game = new Skirmish();
  game.adjust({ skills: [{ name: "Lying", level: "trained" }] }, game.ally);
  return game;
}

function propose(game: Skirmish, player: Player, team, skills: string[] = []) {
  return game.try(player, "propose-task", {
    ...game.as(player),
    title: "Bluff",
    stat: "intellect",
    commitment: { skills },
    team,
  });
}

function rate(game: Skirmish, ...dice: number[]) {
  const rating = { stat: "intellect", difficulty: 4 } as const;
  game.dice(...dice).do("gm", "rate-proposal", { decisionId: game.decision("gm", "proposal"), rating });
}

/** The hero's proposal is rated and held, and the ally proposes to join it. */
function gathered(game = party()) {
  propose(game, "p1", HOLD);
  rate(game);
  propose(game, "p2", { kind: "join", heldId: game.card("p1", "held").id }, ["Lying"]);
  return game;
}

const rolls = (game: Skirmish) =>
  game
    .timeline("gm")
    .flatMap((card) => (card.kind === "task" && card.purpose.kind === "task" ? [[card.bonus, card.outcome]] : []));

test("team.complement: two proposals are rolled together, with +2 each, when the second is rated", () => {
  const game = gathered();
  game.do("p3", "decline-join", { decisionId: game.decision("p3", "join"), characterId: game.third });
  expect([game.owed("p2"), game.card("gm", "proposal").team, rolls(game)]).toEqual([[], "complement", []]);
  rate(game, 10, 7);
  expect(rolls(game)).toEqual([
    [2, "success"],
    [2, "success"],
  ]);
});

test("team.complement: in a fight the hold waits for the rating though everyone has acted", () => {
  const game = gathered(party().fight());
  game.manoeuvre("p3", { kind: "pass" });
  rate(game, 10, 7);
  expect([rolls(game).length, game.owed("gm")]).toEqual([2, ["npc-turn"]]);
});

test("team.complement: a proposal that is rated after the hold has rolled goes ahead alone", () => {
  const game = gathered();
  game.dice(12).wait(24);
  rate(game, 9);
  expect(rolls(game)).toEqual([
    [0, "success"],
    [0, "success"],
  ]);
});

test("team.complement: a proposal that nobody is left to join is not held", () => {
  const game = party().fight();
  propose(game, "p1", HOLD);
  for (const player of ["p2", "p3"] as const) game.manoeuvre(player, { kind: "pass" });
  rate(game, 12);
  expect(rolls(game)).toEqual([[0, "success"]]);
});

test("team.complement: proposing to join takes a skill", () => {
  const game = gathered();
  expect(propose(game, "p3", { kind: "join", heldId: game.card("p1", "held").id })).toMatchObject({
    code: "needs-skill",
  });
});
