import { expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

function help(game: Skirmish, task: string, player: "p2" | "p3" = "p2") {
  game.do(player, "help", { ...game.as(player), allyId: game.hero, task });
  return game.state.characters[game.hero].effects.map(({ id }) => id);
}

function attempt(game: Skirmish, title: string, commitment = {}) {
  const offer = game.offer({}, { title });
  game.dice(16).do("p1", "take-task", { ...offer, commitment });
  return game.card("p1", "task").bonus;
}

test("team.help: help with a climb is not spent on an attack, even if claimed, and is still there for the climb", () => {
  const game = new Skirmish().fight({ health: 50, maxHealth: 50 });
  const claimedHelp = help(game, "Trepar el muro");
  game.attack("p1", { commitment: { claimedHelp } }, 10);
  expect([game.card("p1", "task").bonus, game.conditions(game.hero)]).toEqual([0, ["helped"]]);
  game.grant("p1");
  expect([attempt(game, "Trepo por el muro"), game.conditions(game.hero)]).toEqual([1, []]);
});

test.each([
  ["Trepar", "Trepo el muro", 1],
  ["Lifting the heavy grate", "Lift the grate", 1],
  ["Trepar el muro", "Saltar el muro", 0],
  ["Abrir el cofre", "Abrir la puerta", 0],
  ["Atacar", "Trepar", 0],
])("team.help: help with %j gives %j +%i", (task, title, bonus) => {
  const game = new Skirmish();
  help(game, task);
  expect(attempt(game, title)).toBe(bonus);
});

test.each([
  ["atacar", 1],
  ["Her sword", 1],
  ["Attack the Crab", 1],
  ["Attack the Eel", 0],
  ["Talk the Crab down", 0],
])("team.help: help with %j gives a sword blow at the Crab +%i", (task, bonus) => {
  const game = new Skirmish().fight({ name: "Crab" }, { name: "Eel" });
  help(game, task);
  game.attack("p1", {}, 10);
  expect(game.card("p1", "task").bonus).toBe(bonus);
});

test("team.help: help that names the task in other words counts when it is claimed", () => {
  const game = new Skirmish();
  const claimedHelp = help(game, "Sujetar la cuerda");
  expect([attempt(game, "Bajar al pozo"), attempt(game, "Bajar al pozo", { claimedHelp })]).toEqual([0, 1]);
});

test("team.help: a held roll waits for its own helpers, whatever they call it, and leaves other help alone", () => {
  const game = new Skirmish();
  help(game, "Swim", "p3");
  game.do("p1", "take-task", { ...game.offer(), commitment: {}, team: { kind: "hold", for: "help" } });
  expect(game.card("p1", "held").status).toBe("open");
  help(game.dice(16), "A leg up");
  expect([game.card("p1", "task").bonus, game.conditions(game.hero)]).toEqual([1, ["helped"]]);
});
