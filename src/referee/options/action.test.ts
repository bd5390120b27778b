import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { actionRefusal, fallbackOf, participantOf } from "./action.ts";
import { recoveryRefusal } from "./sheets.ts";

/** The hero, as their own page has them. */
function hero(game) {
  const view = game.view("p1");
  const character = view.characters.find(({ id }) => id === game.hero);
  return participantOf(view, game.sceneId, character);
}

test.each([
  ["outside a fight", () => {}, null],
  ["with a stun that the GM must lift", (game) => game.afflict(game.hero, "stunned", null), "cannot-act"],
  ["debilitated", (game) => game.adjust({ track: "debilitated" }), "cannot-act"],
  ["before initiative", (game) => game.begin(), "no-action-left"],
  ["with an action", (game) => game.fight(), null],
  ["with the action spent", (game) => game.fight().manoeuvre("p1", { kind: "pass" }), "no-action-left"],
  ["under attack", (game) => game.fight().npcTurn([game.claw("p1")]), "defend-first"],
  ["while an ally is under attack", (game) => game.fight().npcTurn([game.claw("p2")]), null],
  [
    "under an attack made before the fight began",
    (game) => {
      game.npcAct([game.claw("p1", { npcId: game.npc() })]);
      game.fight();
    },
    "defend-first",
  ],
])("fight.initiative: %s, the page and the table give one answer", (_, arrange, code) => {
  const game = new Skirmish();
  arrange(game);
  const page = actionRefusal(hero(game))?.code ?? null;
  const table = game.refusal("p1", "propose-task", { ...game.as("p1"), title: "Lore", stat: "might", commitment: {} });
  expect({ page, table }).toEqual({ page: code, table: code });
});

test("damage.track: the debilitated can do only what is feeble, and silence has them pass", () => {
  const game = new Skirmish();
  game.adjust({ track: "debilitated" });
  expect(actionRefusal(hero(game), true)).toBeNull();
  const attack = { kind: "attack", name: "Sword" } as const;
  expect([fallbackOf("debilitated", attack), fallbackOf("impaired", attack), fallbackOf("hale", null)]).toEqual([
    { kind: "pass" },
    attack,
    { kind: "guard" },
  ]);
});

test.each([
  [null, 3, 1, undefined],
  [null, 0, 0, "recovery-limit"],
  ["here", 0, 4, undefined],
  ["here", 1, 3, "no-time-to-rest"],
  ["elsewhere", 0, 4, "already-fighting"],
])("damage.recovery: fighting %s, step %i with %i left gives %s", (fighting, step, left, code) => {
  expect(recoveryRefusal({ name: "Ash", fighting }, step, left)?.code).toBe(code);
});
