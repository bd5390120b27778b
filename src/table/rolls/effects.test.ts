import { expect, test } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { weaponsOf } from "../../referee/rolls/weapons.ts";
import type { Effect } from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import { ability, Gifted } from "../testkit/abilities.ts";
import { weapon } from "../testkit/skirmish.ts";

const move = (key: string) => ({ from: "ability", key }) as const;
const moves = (...keys: string[]) => ({ moves: keys.map(move) });
const TOUGH = { health: 30, maxHealth: 30 };

const THRUST = ability("Thrust", [{ kind: "damage", amount: 1, when: "move", countsFor: { roll: "melee" } }], {
  cost: 2,
  pool: "might",
});
const CHARGE = ability("Charge", [{ kind: "damage", amount: 2, when: "move" }], { cost: 2 });
const PROWESS = ability("Prowess", [{ kind: "damage", amount: 1, countsFor: { roll: "melee" } }]);
const BASH = ability(
  "Bash",
  [
    { kind: "damage", amount: -1, when: "move", countsFor: { roll: "melee" } },
    { kind: "condition", name: "dazed", when: "hit", lasts: { for: "rounds", amount: 1 } },
  ],
  { cost: 1, pool: "might" },
);
const BLAST: Effect = { kind: "attack", amount: "level", stat: "speed", range: "short", area: true, minimum: 1 };

function having(abilities: Sheet["abilities"], rest: Partial<Sheet> = {}) {
  return new Gifted([], { abilities, ...rest });
}

test("effect.apply: several moves join one attack, each named and paid from its own Pool", () => {
  const game = having([THRUST, CHARGE, PROWESS]).fight(TOUGH);
  game.attack("p1", { commitment: moves("Thrust", "Charge", "Charge") }, 10);
  expect([game.health(), game.pools("p1")]).toEqual([30 - 8, [8, 10, 8]]);
  expect(game.card("p2", "task").added?.map(({ source }) => source)).toEqual(["Prowess", "Thrust", "Charge"]);
});

test("cost.edge: it counts once an action, where it saves most", () => {
  const game = having([THRUST, CHARGE], { edge: { might: 1, speed: 0, intellect: 2 } }).fight(TOUGH);
  game.attack("p1", { commitment: moves("Thrust", "Charge") }, 10);
  expect(game.pools("p1")).toEqual([8, 10, 10]);
});

test("effect.apply: a hindrance and an inability count unticked, unless they are set aside in plain view", () => {
  const stiff = ability("Stiff", [{ kind: "ease", amount: -1, countsFor: { stat: "might" } }]);
  const game = having([stiff], { skills: [{ name: "Climbing", level: "inability" }] });
  expect(game.target(game.task({}, {}, 18))).toBe(18);
  expect(game.target(game.task({}, { setAside: ["Stiff"] }, 16))).toBe(15);
  expect(game.card("p2", "task").modifiers).toContainEqual(
    expect.objectContaining({ source: "Stiff", applied: 0, limitedBy: "effect.apply" }),
  );
  expect(game.target(game.task({}, { setAside: ["Stiff", "Climbing"] }, 16))).toBe(12);
});

test("effect.apply: a circumstance waits for its tick, and ticking a move says that its own holds", () => {
  const guns = { roll: "attack", circumstance: "guns" } as const;
  const pointed = { roll: "ranged", circumstance: "a sharp point" } as const;
  const game = having([
    ability("Gunner", [{ kind: "damage", amount: 1, countsFor: guns }]),
    ability("Pierce", [{ kind: "damage", amount: 2, when: "move", countsFor: pointed }]),
  ]).fight(TOUGH);
  game.attack("p1", { with: "Bow", commitment: moves("Pierce") }, 10);
  expect(game.health()).toBe(24);
  game.npcTurn().attack("p1", { with: "Bow", commitment: { ticked: ["Guns"] } }, 10);
  expect(game.health()).toBe(19);
});

test("effect.apply: free Effort eases at no cost, beyond the limit, and will do for a retry", () => {
  const game = having([ability("Surge", [{ kind: "free-effort", amount: 1, when: "move" }])]);
  expect([game.target(game.task({}, { ...moves("Surge"), effort: 2 }, 10)), game.might]).toEqual([3, 5]);
  const entryId = game.task({ retry: "effort" }, {}, 5);
  game.keep("p1");
  game.dice(9).do("p1", "retry-task", { entryId, commitment: moves("Surge") });
  expect([game.card("p1", "task").outcome, game.might]).toEqual(["success", 5]);
});

test("effect.apply: added damage that ignores Armor gets through when the rest does not", () => {
  const burn = ability("Burn", [{ kind: "damage", amount: "1d6", ignoresArmor: true, when: "move" }]);
  const game = having([burn]).fight({ ...TOUGH, armor: 9 });
  game.attack("p1", { commitment: moves("Burn") }, 3, 10);
  expect(game.health()).toBe(27);
});

test("fight.area: a detonation takes its damage from its level, and is used up", () => {
  const game = having([]);
  const key = game.give([{ ...BLAST, when: "action" }]);
  game.fight({ ...TOUGH, level: 2 }, { ...TOUGH, level: 5 });
  const entryId = game.attack("p1", { weapon: { kind: "granted", from: "item", key }, targetIds: game.foes }, 10);
  game.keep("p1");
  expect([game.foes.map((id) => game.health(id)), game.seen().items]).toEqual([[26, 29], []]);
  game.void(entryId);
  expect([game.foes.map((id) => game.health(id)), game.seen().items?.length]).toEqual([[30, 30], 1]);
});

test("effect.apply: what a hit does follows the die through a reroll, a re-rate and a void", () => {
  const game = having([BASH]).fight(TOUGH);
  const now = () => [game.health(), game.conditions(game.foe), game.might];
  const entryId = game.attack("p1", { commitment: moves("Bash") }, 5);
  expect(now()).toEqual([30, [], 9]);
  game.answer("reroll", 10);
  expect(now()).toEqual([27, ["dazed"], 9]);
  game.rerate(entryId, 5);
  expect(now()).toEqual([30, [], 9]);
  game.rerate(entryId, 3);
  expect(now()).toEqual([27, ["dazed"], 9]);
  game.void(entryId);
  expect(now()).toEqual([30, [], 10]);
});

test("effect.apply: a shot takes one of its ammunition, however often it is rerolled", () => {
  const attacks = [weapon("Sling", { kind: "ranged", range: "short", ammunition: "Stones" })];
  const game = having([], { attacks, gear: [{ name: "Stones", quantity: 1, note: "" }] }).fight(TOUGH);
  const entryId = game.attack("p1", { with: "Sling" }, 5);
  game.answer("reroll", 10);
  expect(game.npcTurn().refusal("p1", "attack", game.aim("p1", { with: "Sling" }))).toBe("no-ammunition");
  game.void(entryId);
  expect(game.sheet(game.hero).gear).toMatchObject([{ name: "Stones", quantity: 1 }]);
});

test("effect.apply: a move may cost XP, which a void gives back", () => {
  const game = having([ability("Luck", [{ kind: "bonus", amount: 2, when: "move" }], { xp: 1 })]);
  const entryId = game.task({}, moves("Luck"), 10);
  expect([game.card("p1", "task").outcome, game.xp]).toEqual(["success", 0]);
  expect(game.refusal("p1", "take-task", { ...game.offer(), commitment: moves("Luck") })).toBe("needs-xp");
  game.void(entryId);
  expect(game.xp).toBe(1);
});

test.each([
  ["has no effects said", ability("Knack", undefined, { cost: 1 })],
  ["is for another kind of roll", { ...THRUST, name: "Knack" }],
  ["asks", ability("Knack", [{ kind: "ask", when: "move" }], { cost: 1 })],
])("effect.apply: a move that %s is put to the GM", (_, knack) => {
  const game = having([knack]);
  game.task({}, moves("Knack"), 15);
  expect(game.owed("gm")).toEqual(["question"]);
});

test("effect.apply: a standing order attacks with what an ability grants, and with what always counts", () => {
  const ray = ability("Ray", [{ kind: "attack", amount: 4, stat: "intellect", range: "short", when: "action" }], {
    cost: 1,
  });
  const game = having([ray, ability("Focus", [{ kind: "damage", amount: 1 }])]).fight(TOUGH);
  game.order("p1", { fallback: { kind: "attack", name: "Ray" } });
  game.dice(10).wait(100);
  expect([game.health(), game.pools("p1")]).toEqual([25, [10, 10, 9]]);
});

test("team.gang-up: a held attack keeps its moves, and pays for them when it is rolled", () => {
  const game = having([CHARGE]).fight(TOUGH);
  game.attack("p1", { commitment: moves("Charge"), team: { kind: "hold", for: "gang-up", reroll: false } });
  expect(game.pools("p1")).toEqual([10, 10, 10]);
  game.anyDie = () => 10;
  game.manoeuvre("p2", { kind: "pass" });
  game.manoeuvre("p3", { kind: "pass" });
  expect([game.health(), game.pools("p1")]).toEqual([24, [10, 10, 8]]);
});

test("effect.apply: on an NPC a positive amount favours the NPC, and its blows take its damage effects", () => {
  const game = having([]).fight(TOUGH);
  game.place(game.foe, { kind: "ease", amount: -1 }, { kind: "damage", amount: 2 });
  expect(game.target(game.attack("p1", {}, 10))).toBe(6);
  game.npcTurn([game.claw("p1")]).defend("p1", null);
  expect(game.might).toBe(5);
});

test("effect.apply: what an attack's figure includes is not added twice, and a move replaces its copy", () => {
  const attacks = [
    weapon("Axe", { damage: 5, includes: ["Prowess"] }),
    weapon("Charged axe", { damage: 7, cost: 2, includes: ["Prowess", "Charge"] }),
  ];
  const game = having([PROWESS, CHARGE], { attacks }).fight(TOUGH);
  game.attack("p1", { with: "Axe", commitment: moves("Charge") }, 10);
  expect(game.health()).toBe(23);
  expect(weaponsOf(bearerOf(game.state, game.hero)).map(({ weapon: { name } }) => name)).toEqual([
    "Sword",
    "Bow",
    "Axe",
  ]);
});

const SCORCH: Effect = { kind: "harm", amount: 2 };
const BURNING: Effect = { kind: "condition", name: "named", label: "Burning", lasts: { for: "rounds", amount: 3 } };

test.each<[string, Effect[]]>([
  ["beside a named state", [SCORCH, BURNING]],
  ["as part of a named state", [{ ...BURNING, effects: [SCORCH] }]],
])("effect.apply: harm on a hit, %s, falls once however the past is corrected", (_, effects) => {
  const onHit = effects.map((effect): Effect => ({ ...effect, when: "hit" }));
  const game = having([ability("Brand", onHit, { cost: 1 })]).fight({ health: 7, maxHealth: 7 });
  const foe = () => [game.health(), game.left(game.foe).length];
  const first = game.attack("p2", {}, 8);
  game.keep("p2");
  const brand = game.attack("p1", { commitment: moves("Brand") }, 7);
  game.keep("p1");
  game.rerate(brand, 2);
  expect(foe()).toEqual([7 - 4 - 2, 1]);
  game.rerate(first, 2);
  expect(foe()).toEqual([0, 0]);
  game.void(first);
  expect(foe()).toEqual([7 - 4 - 2, 1]);
});

test.each([
  ["routine", 1, 1, 9, "success"],
  ["impossible", -2, 6, 19, "failure"],
])(
  "character.cypher: a roll that a secret effect makes %s is still rolled and paid for",
  (_, amount, level, die, outcome) => {
    const game = having([]);
    const itemId = game.give([{ kind: "ease", amount, when: "action", lasts: { for: "hours" } }], {
      identified: false,
    });
    game.fight({ ...TOUGH, level }).do("p1", "use-item", { ...game.as("p1"), itemId });
    game.grant("p1");
    const entryId = game.attack("p1", { damageEffort: 1 }, die);
    expect([game.card("p1", "task", entryId), game.might]).toMatchObject([{ die, outcome, cost: 3 }, 7]);
  },
);
