import { expect, test } from "vitest";
import type { Effect } from "../../rules/index.ts";
import { ability, Gifted } from "../testkit/abilities.ts";

const HURT = { pools: { might: 2, speed: 9, intellect: 10 } };

test("effect.apply: a healing cypher needs no field, and its dice are on the card", () => {
  const game = new Gifted([], HURT);
  const itemId = game.give([
    { kind: "heal", amount: "1d6+level", when: "action", choice: { of: "stat", made: "use" } },
  ]);
  const used = game.dice(3).do("p1", "use-item", { ...game.as("p1"), itemId });
  expect(game.pools("p1")).toEqual([9, 9, 10]);
  expect(game.card("p1", "use").fallen).toMatchObject([{ dice: [3], effect: { amount: 7 }, moved: { might: 7 } }]);
  expect(game.card("p2", "use").fallen).toMatchObject([{ moved: null }]);
  expect(game.owed("gm")).toEqual([]);
  game.void(used);
  expect(game.pools("p1")).toEqual([2, 9, 10]);
});

test("effect.apply: a heal tells what it restores once an earlier blow is voided", () => {
  const game = new Gifted([{ kind: "heal", amount: 5, stat: "might" }]);
  game.harm(2);
  const blow = game.harm(6);
  game.use();
  game.void(blow);
  expect([game.might, game.card("p1", "ability").fallen?.[0].moved]).toEqual([10, { might: 2 }]);
});

test("effect.apply: effects fall on their holder, a target, the allies and those in an area", () => {
  const ward = { kind: "armor", amount: "tier", lasts: { for: "hours" } } as const;
  const game = new Gifted([
    { ...ward, on: "allies" },
    { kind: "condition", name: "dazed", on: "target" },
    { kind: "harm", amount: 4, on: "area" },
  ]);
  const [soft, hard] = [game.npc({ health: 4 }), game.npc({ armor: 3 })];
  expect(game.try("p1", "use-ability", { ...game.as("p1"), ability: "Knack" })).toEqual({
    code: "required",
    field: "areaIds",
  });
  game.use({ targetId: hard, areaIds: [soft, hard, game.ally] });
  expect([game.left(), game.left(game.ally), game.left(game.third)]).toEqual([[], [600], [600]]);
  expect([game.health(soft), game.health(hard), game.pools("p2")[0], game.conditions(hard)]).toEqual([
    0,
    8,
    7,
    ["dazed"],
  ]);
  expect(game.card("p1", "ability").fallen?.slice(3, 5)).toMatchObject([{ felled: true }, { armor: 0, moved: null }]);
});

test("effect.apply: the same effect from the same source counts once, and starts afresh", () => {
  const game = new Gifted([{ kind: "armor", amount: 2, lasts: { for: "hours" } }]);
  game.use();
  game.pass(20);
  const again = game.use();
  game.harm(5);
  expect([game.left(), game.might]).toEqual([[600], 7]);
  game.void(again);
  expect(game.left()).toEqual([400]);
});

test("an ability's XP is paid, asked for beforehand, and given back by a void", () => {
  const game = new Gifted([], {
    abilities: [ability("Knack", [{ kind: "ease", amount: 1, when: "action" }], { xp: 1 })],
  });
  const used = game.use();
  expect([game.xp, game.card("p1", "ability").xp]).toEqual([0, 1]);
  expect(game.refusal("p1", "use-ability", { ...game.as("p1"), ability: "Knack" })).toBe("needs-xp");
  game.void(used);
  expect(game.xp).toBe(1);
});

test("an extra action is given now, or in each round that it lasts", () => {
  const actions = (game: Gifted) => game.owed("p1").filter((kind) => kind === "action").length;
  const once = new Gifted([{ kind: "action", amount: 2 }]).fight();
  once.use();
  const lasting = new Gifted([{ kind: "action", amount: 1, lasts: { for: "rounds" } }]).fight();
  lasting.use();
  expect([actions(once), actions(lasting.npcTurn()), actions(lasting.npcTurn())]).toEqual([2, 2, 1]);
});

test.each<[string, Effect[] | undefined]>([
  ["an ask", [{ kind: "ask", when: "action", question: "What lies north?" }]],
  ["an ability with no effects said", undefined],
])("%s is paid for and put to the GM, with no deadline", (_, effects) => {
  const game = new Gifted([], { abilities: [ability("Knack", effects, { cost: 2, text: "Far sight" })] });
  const used = game.use();
  game.wait(1_000);
  expect(game.view("gm").decisions).toMatchObject([{ kind: "question", mine: true, deadline: null }]);
  expect([game.pools("p1")[2], game.card("gm", "question").about?.text, game.card("p2", "question").about]).toEqual([
    8,
    "Far sight",
    null,
  ]);
  game.void(used);
  expect([game.owed("gm"), game.card("p1", "question").voided]).toEqual([[], true]);
});

test("the GM answers a question once, to all or to its user alone", () => {
  const game = new Gifted([{ kind: "ask", lasts: { for: "minutes", amount: 10 } }]);
  game.use();
  const answer = { decisionId: game.decision("gm", "question"), answer: "Land", whispered: true };
  game.do("gm", "answer-question", answer);
  expect([game.card("p1", "question").answer, game.card("p2", "question").answer, game.left()]).toEqual([
    "Land",
    "",
    [100],
  ]);
  expect(game.refusal("gm", "answer-question", answer)).toBe("decision-closed");
});

test("character.cypher: an unidentified one that goes unnoticed reads the same whatever it does, until the GM tells", () => {
  const hour = { when: "action", lasts: { for: "hours" } } as const;
  const kinds: Effect[][] = [[], [{ kind: "ask", ...hour }], [{ kind: "armor", amount: "1d6", ...hour }]];
  const games = kinds.map((effects) => {
    const game = new Gifted();
    game.anyDie = () => 2;
    const entryId = game.do("p1", "use-item", { ...game.as("p1"), itemId: game.give(effects, { identified: false }) });
    const known = JSON.stringify([game.view("p1"), game.timeline("p1")]).replace(/id-\d+/g, "id");
    return { game, entryId, known };
  });
  expect(new Set(games.map(({ known }) => known)).size).toBe(1);

  const { game, entryId } = games[2];
  const [secret] = game.seen("gm").secretEffects ?? [];
  expect([secret.effect, game.seen("gm").effects]).toEqual([{ kind: "armor", amount: 2, label: "Mender" }, []]);
  expect(game.refusal("p1", "end-effect", { holderId: game.hero, effectId: secret.id })).toBe("not-found");
  game.harm(5);
  expect(game.might).toBe(7);
  game.do("gm", "reveal-item", { entryId });
  expect(game.seen().effects).toEqual([secret]);
});

test("character.cypher: what an unidentified one is felt to do goes by its appearance, with no dice", () => {
  const game = new Gifted([], HURT);
  const effects: Effect[] = [{ kind: "pool", amount: "1d6", stat: "speed", when: "action", label: "Quickness" }];
  const itemId = game.give(effects, { identified: false });
  game.dice(4).do("p1", "use-item", { ...game.as("p1"), itemId });
  expect(game.card("p1", "use").fallen).toMatchObject([{ dice: [], effect: { amount: 4, label: "A vial" } }]);
  expect(JSON.stringify([game.view("p1"), game.timeline("p1")])).not.toMatch(/Quickness|Mender/);
});

test("a choice made once is made once, and a daily one is asked for after the ten-hour rest", () => {
  const skill = (made: "once" | "daily"): Effect => ({
    kind: "skill",
    amount: 1,
    when: "always",
    choice: { of: "task", made },
  });
  const game = new Gifted([skill("once"), skill("daily")]);
  const choose = (index: number, chosen: string) => ({
    characterId: game.hero,
    choices: [{ list: "abilities" as const, key: "Knack", index, chosen }],
  });
  const chosen = () => game.sheet(game.hero).abilities[0].effects?.map(({ countsFor }) => countsFor?.tasks?.[0]);
  expect(game.refusal("p2", "make-choices", choose(0, "Climb"))).toBe("forbidden");
  game.do("p1", "make-choices", choose(0, "Climb"));
  game.do("p1", "make-choices", choose(1, "Swim"));
  expect(game.refusal("p1", "make-choices", choose(0, "Run"))).toBe("already-chosen");
  game.rest(2);
  expect(game.owed("p1")).toEqual([]);

  const night = game.rest(3);
  expect(game.view("p1").decisions).toMatchObject([{ kind: "choice", blocking: false, deadline: null }]);
  expect([chosen(), game.view("p2").decisions]).toEqual([["Climb", undefined], []]);
  game.do("p1", "make-choices", choose(1, "Sing"));
  expect([chosen(), game.owed("p1")]).toEqual([["Climb", "Sing"], []]);
  game.void(night);
  expect(chosen()).toEqual(["Climb", "Swim"]);
});

test("character.cypher: an unidentified one eases a roll in secret, inside the cap, and is spent on it", () => {
  const game = new Gifted();
  const itemId = game.give([{ kind: "asset", amount: 2, when: "action" }], { identified: false });
  game.do("p1", "use-item", { ...game.as("p1"), itemId });
  const rope = { kind: "asset", label: "Rope", amount: -1 } as const;
  game.task({}, { influences: [rope], expected: { cost: 0, steps: -1, target: 9 } }, 6);
  expect(game.card("p1", "task")).toMatchObject({
    outcome: "success",
    final: { target: 9 },
    terms: { circumstances: [] },
  });
  expect(game.card("p1", "task")).not.toHaveProperty("secretModifiers");
  expect(game.card("gm", "task")).toMatchObject({
    final: { target: 6 },
    secretModifiers: [{ source: "Mender", amount: -2 }],
  });
  expect(game.left()).toEqual([]);
});
