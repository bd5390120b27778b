import { expect, test } from "vitest";
import { AMBUSH, Party } from "../testkit/party.ts";

// What a task's card tells besides its die.

test("intrusion.routine: the forced roll tells of the Effort that came back", () => {
  const game = new Party();
  game.task({ difficulty: 2, initialCost: 1, armed: AMBUSH }, { effort: 2 });
  game.answerIntrusion(true, 10);
  expect([game.card("p1", "task"), game.might]).toMatchObject([{ effortReturned: 5, cost: 1 }, 9]);
});

test("task.declare: a proposal that is called routine tells of the Effort that it did not need", () => {
  const game = new Party();
  const acting = { sceneId: game.sceneId, characterId: game.hero };
  game.do("p1", "propose-task", { ...acting, title: "Lift", stat: "might", commitment: { effort: 1 } });
  game.do("gm", "rate-proposal", {
    decisionId: game.decision("gm", "proposal"),
    rating: { stat: "might", difficulty: 0 },
  });
  expect([game.card("p1", "task").effortReturned, game.might]).toEqual([3, 10]);
});

test("roll.refund: an ability from another Pool is told with its price when a 20 gives it back", () => {
  const game = new Party({ abilities: [{ name: "Focus", text: "", cost: 2, pool: "intellect", eases: 0 }] });
  game.task({}, { ability: "Focus" }, 20);
  expect(game.card("p1", "task").sideCost).toEqual({ stat: "intellect", price: 2, cost: 0 });
});

test("action.identify: the card names what was identified, to its carrier alone and not before", () => {
  const game = new Party();
  const vial = { kind: "cypher", name: "Detonator", level: 3, identified: false, appearance: "A vial" } as const;
  game.do("gm", "add-items", { characterId: game.hero, items: [vial] });
  const action = { kind: "identify", itemId: game.state.characters[game.hero].items[0].id } as const;
  const body = { sceneId: game.sceneId, characterId: game.hero, title: "Look", stat: "intellect", action } as const;
  const entryId = game.dice(8).do("p1", "attempt-task", { ...body, commitment: {} });
  const unknown = { appearance: "A vial", identified: false, known: null };
  expect(game.card("p1", "task").subject).toMatchObject(unknown);

  game.answer("reroll", 9);
  expect(game.card("p1", "task").subject).toMatchObject({ identified: true, known: { name: "Detonator", level: 3 } });
  expect(game.card("p2", "task").subject).toMatchObject(unknown);
  game.do("gm", "void-action", { entryId, reason: "Test" });
  expect(game.card("p1", "task").subject).toMatchObject(unknown);
});

test("roll.bonus: the GM's penalty comes off the die, and its bearer cannot take it off", () => {
  const game = new Party();
  const influence = { kind: "bonus", label: "Curse", amount: -2 } as const;
  game.do("gm", "place-modifier", { holderId: game.hero, effect: { influence, lasts: "until-removed" } });
  game.task({}, {}, 13);
  expect(game.card("p1", "task")).toMatchObject({ bonus: -2, outcome: "failure" });
  const modifierId = game.state.characters[game.hero].effects[0].id;
  expect(game.try("p1", "remove-modifier", { holderId: game.hero, modifierId })).toEqual({ code: "forbidden" });
});
