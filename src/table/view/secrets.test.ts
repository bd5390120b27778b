import { expect, test } from "vitest";
import { Party } from "../testkit/party.ts";

const seen = (game: Party) => [game.view("p1"), game.timeline("p1")];

test("task.hint: a hinted task shows the GM's word and the steps eased, and no figure", () => {
  const game = new Party();
  game.task({ difficulty: 5, disclosure: "hinted", hint: "easy" }, { effort: 2 }, 9);
  expect(game.card("p1", "task")).toMatchObject({
    terms: { hint: "easy", difficulty: null },
    final: null,
    steps: -2,
    outcome: "success",
  });
  expect(game.card("gm", "task").final).toEqual({ difficulty: 3, target: 9 });
});

test("task.circumstance: a player's card adds up the public modifiers only", () => {
  const game = new Party();
  const circumstances = [
    { label: "Rain", steps: 1 },
    { label: "Curse", steps: 1, secret: true },
  ];
  game.task({ difficulty: 2, circumstances }, { expected: { cost: 0, steps: 1, target: 9 } }, 10);
  expect(game.card("p1", "task")).toMatchObject({ steps: 1, final: { target: 9 }, outcome: "failure" });
  expect(game.card("gm", "task").final).toEqual({ difficulty: 4, target: 12 });
  expect(JSON.stringify(seen(game))).not.toContain("Curse");
});

test.each([1, 10, 19, 20])(
  "a sealed task with a die of %d looks the same whether routine, fair or impossible",
  (die) => {
    const games = [0, 3, 10].map((difficulty) => {
      const game = new Party();
      const npcId = game.npc();
      const entryId = game.task({ difficulty, sealed: true, retry: "free", npcId }, { effort: 1 }, die);
      const asked = seen(game);
      game.answer("keep");
      const refusals = [
        game.try("p1", "retry-task", { entryId, commitment: {} }),
        game.try("p1", "attempt-task", {
          sceneId: game.sceneId,
          characterId: game.hero,
          npcId,
          title: "Climb",
          stat: "might",
          commitment: {},
        }),
      ];
      game.do("gm", "rerate-task", { entryId, difficulty: 10 - difficulty, circumstances: [], reason: "Hmm" });
      return { game, entryId, trace: [asked, refusals, seen(game)] };
    });
    for (const { trace } of games) expect(trace).toEqual(games[0]?.trace);

    const outcomes = games.map(({ game, entryId }) => {
      expect(game.might).toBe(die === 20 ? 10 : 7);
      game.do("gm", "unseal-task", { entryId });
      return game.card("p1", "task").outcome;
    });
    expect([outcomes[0], outcomes[2]]).toEqual(["failure", "success"]);
  },
);

test("unsealing a success withdraws the reroll that was still on offer", () => {
  const game = new Party();
  const entryId = game.task({ sealed: true }, {}, 15);
  expect(game.owed("p1")).toEqual(["reroll"]);
  game.do("gm", "unseal-task", { entryId });
  expect(game.owed("p1")).toEqual([]);
});

test("a sealed roll that was offered to a group is unsealed for all who took it, and for no other", () => {
  const game = new Party();
  const other = game.task({ sealed: true }, {}, 15);
  const { decisionId } = game.offer({ sealed: true }, { characterIds: [game.hero, game.ally], takers: "each" });
  const first = game.dice(15).do("p1", "take-task", { decisionId, characterId: game.hero, commitment: {} });
  game.do("p1", "answer-reroll", { decisionId: game.decision("p1", "reroll"), answer: "keep" });
  const second = game.dice(5).do("p2", "take-task", { decisionId, characterId: game.ally, commitment: {} });
  game.do("gm", "unseal-task", { entryId: second, all: true });
  expect([first, second, other].map((id) => game.card("p1", "task", id).outcome)).toEqual(["success", "failure", null]);
});

test("unsealing an offer shows the rolls made for it and those to come, and no other", () => {
  const game = new Party();
  const { decisionId } = game.offer({ sealed: true }, { characterIds: [game.hero, game.ally], takers: "each" });
  const entryId = game.card("gm", "offer").id;
  const other = game.task({ sealed: true }, {}, 15);
  const first = game.dice(15).do("p1", "take-task", { decisionId, characterId: game.hero, commitment: {} });
  game.do("gm", "unseal-task", { entryId });
  const second = game.dice(5).do("p2", "take-task", { decisionId, characterId: game.ally, commitment: {} });
  expect([first, second, other].map((id) => game.card("p1", "task", id).outcome)).toEqual(["success", "failure", null]);
});

test("what follows from a private task inherits its audience", () => {
  const game = new Party();
  const before = [game.view("p2"), game.timeline("p2")];
  const offer = game.offer({ armed: { teaser: "Hm", text: "Oh" } }, { audience: [] });
  const entryId = game.dice(2).do("p1", "take-task", { ...offer, commitment: {} });
  game.answerIntrusion(true);
  game.do("p1", "give-xp", { decisionId: game.decision("p1", "gift"), characterId: game.third, reason: "Why not" });
  game.do("gm", "void-action", { entryId, reason: "Oops" });
  expect([game.view("p2"), game.timeline("p2")]).toEqual(before);
});

test("a ward raised in private shows to nobody else, nor does its end", () => {
  const game = new Party({ abilities: [{ name: "Ward", cost: 1, pool: "intellect", eases: 0, text: "" }] });
  const before = [game.view("p2"), game.timeline("p2")];
  const lasting = { influence: { kind: "asset", label: "Ward", amount: -1 }, lasts: "until-removed" } as const;
  game.do("p1", "use-ability", {
    sceneId: game.sceneId,
    audience: [],
    characterId: game.hero,
    ability: "Ward",
    lasting,
  });
  expect([game.view("p2"), game.timeline("p2")]).toEqual(before);
  game.do("p1", "remove-modifier", {
    holderId: game.hero,
    modifierId: game.view("p1").characters[0]?.modifiers[0]?.id ?? "",
  });
  expect([game.view("p2"), game.timeline("p2")]).toEqual(before);
});
