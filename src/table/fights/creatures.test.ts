import { expect, test } from "vitest";
import { Trait } from "../../contract/creatures/attack.ts";
import { npcFile } from "../../formats/sheets/own.ts";
import type { Effect } from "../../rules/index.ts";
import { Skirmish } from "../testkit/skirmish.ts";

const poison = (amount: number | string): Effect => ({
  kind: "harm",
  label: "Poison",
  amount,
  harms: "speed",
  eachRound: true,
  lasts: { for: "rounds", amount: 2 },
});
const bite = (effect: Effect) => ({ label: "Bite", blow: { effects: [effect] } });
const running = (game: Skirmish) => game.state.characters[game.hero].effects.map(({ effect }) => effect.label);

test("effect.ongoing: a bite that hits leaves its poison for two rounds, and one that misses leaves none", () => {
  const game = new Skirmish().fight();
  const [hero, ally] = [game.pools("p1"), game.pools("p2")];
  game.npcTurn([game.claw("p1", bite(poison(2))), game.claw("p2", bite(poison(2)))]);
  expect(JSON.stringify([game.view("p1"), game.timeline("p1")])).not.toContain("Poison");
  game.defend("p1", null);
  game.defend("p2", {}, 12);
  game.npcTurn().npcTurn().npcTurn();
  expect([game.pools("p1"), game.pools("p2")]).toEqual([[hero[0] - 3, hero[1] - 4, hero[2]], ally]);
  expect(running(game)).toEqual([]);
});

test("effect.ongoing: a poison goes with its bite when that is corrected to a miss, and comes back with the same die", () => {
  const game = new Skirmish().fight();
  const before = game.pools("p1");
  game.npcTurn([game.claw("p1", bite(poison("1d6")))]);
  const roll = game.defend("p1", {}, 7, 4);
  game.keep("p1");
  game.npcTurn();
  const poisoned = [before[0] - 3, before[1] - 4, before[2]];
  expect(game.pools("p1")).toEqual(poisoned);
  game.rerate(roll, 2);
  expect([game.pools("p1"), running(game)]).toEqual([before, []]);
  game.rerate(roll, 3);
  expect([game.pools("p1"), running(game)]).toEqual([poisoned, ["Poison"]]);
});

test("effect.ongoing: a bite that killed leaves its poison, for the rounds gone by too, once it no longer kills", () => {
  const game = new Skirmish().fight();
  game.npcAct([game.claw("p1", { blow: { damage: 28 } })]);
  const first = game.defend("p1", null);
  game.npcAct([game.claw("p1", { label: "Bite", blow: { effects: [poison(2), { kind: "harm", amount: 1 }] } })]);
  game.defend("p1", null);
  game.npcTurn();
  expect([game.sheet(game.hero).track, running(game)]).toEqual(["dead", []]);
  game.void(first);
  expect([game.pools("p1"), running(game)]).toEqual([[10 - 3 - 1, 10 - 2, 10], ["Poison"]]);
});

test("roll.reroll: a bite's die falls with the failed defence, so an action that is refused cannot draw it again", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1", bite({ kind: "harm", amount: "1d6" }))]);
  game.defend("p1", {}, 2, 4);
  expect(game.refusal("p1", "attack", game.aim("p1", { commitment: { effort: 6 } }))).toBe("roll-pending");
  game.manoeuvre("p1", { kind: "pass" });
  expect(game.might).toBe(10 - 3 - 4);
});

test("fight.intercept: so does that of a bite by surprise, which a failed guard lets through", () => {
  const game = new Skirmish().fight();
  game.manoeuvre("p2", { kind: "guard" });
  const sudden = { ...bite({ kind: "harm", amount: "1d6" }), surprise: "hits", interceptorId: game.ally } as const;
  game.npcTurn([game.claw("p1", sudden)]);
  game.dice(2, 4).do("p2", "intercept", { decisionId: game.decision("p2", "intercept"), commitment: {} });
  expect(game.refusal("p2", "attack", game.aim("p2", { commitment: { effort: 6 } }))).toBe("roll-pending");
  game.keep("p2");
  expect(game.might).toBe(10 - 3 - 4);
});

test("effect.apply: a second bite starts the poison afresh, and a drain heals the biter", () => {
  const game = new Skirmish().fight({ health: 2 });
  const drain = bite({ kind: "heal", amount: "level", on: "holder" });
  game.npcTurn([game.claw("p1", bite(poison(1))), game.claw("p1", bite(poison(1))), game.claw("p2", drain)]);
  for (const player of ["p1", "p1", "p2"] as const) game.defend(player, null);
  expect([running(game), game.health()]).toEqual([["Poison"], 5]);
});

test.each([false, true])("effect.ongoing: a creature regenerates, in sight only if its health is (%s)", (shown) => {
  const traits: Effect[] = [
    { kind: "heal", amount: 2, eachRound: true },
    { kind: "armor", amount: 1 },
  ];
  const game = new Skirmish().fight({ traits, healthRevealed: shown });
  game.attack("p1", {}, 9);
  expect(game.health()).toBe(6);
  expect([game.npcTurn().health(), game.npcTurn().health(), game.npcTurn().health()]).toEqual([8, 9, 9]);
  const cards = (who: string) => game.timeline(who).filter(({ kind }) => kind === "effects").length;
  expect([cards("gm"), cards("p1")]).toEqual([2, shown ? 2 : 0]);
});

test.each<Effect>([
  { kind: "ease", amount: 1 },
  { kind: "damage", amount: 1 },
  { kind: "ask" },
  { kind: "heal", amount: 2 },
  { kind: "heal", amount: "tier", eachRound: true },
  { kind: "armor", amount: "1d6" },
  { kind: "armor", amount: 1, speedCost: 1 },
  { kind: "armor", amount: 1, countsFor: { roll: "ranged" } },
])("a trait that would do nothing is refused: %j", (trait) => {
  expect(Trait.safeParse(trait).success).toBe(false);
});

test("the fight keeps its last turn for the GM alone, and a stunned NPC's turn before", () => {
  const game = new Skirmish().fight({}, {});
  const second = { ...game.claw("p2"), npcId: game.foes[1] };
  game.npcTurn([game.claw("p1"), second]);
  for (const player of ["p1", "p2"] as const) game.defend(player, null);
  game.afflict(game.foe, "stunned");
  game.npcTurn([{ ...second, label: "Tail" }]);
  expect(game.view("gm").fights[0].lastTurn).toMatchObject([{ npcId: game.foe }, { label: "Tail" }]);
  expect(game.view("p1").fights[0]).not.toHaveProperty("lastTurn");
});

test("a creature's attacks and traits go into its file", () => {
  const traits: Effect[] = [{ kind: "heal", amount: 2, eachRound: true }];
  const attacks = [{ name: "Bite", blow: { effects: [poison(2)] } }];
  const game = new Skirmish();
  game.npc({ attacks, traits });
  expect(npcFile(game.view("gm").npcs[0])?.npc).toMatchObject({ attacks, traits });
});
