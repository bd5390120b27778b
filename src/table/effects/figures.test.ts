import fc from "fast-check";
import { expect, test } from "vitest";
import type { Effect } from "../../rules/index.ts";
import { Gifted } from "../testkit/abilities.ts";
import { sheet } from "../testkit/party.ts";
import { armor } from "../testkit/skirmish.ts";

const VIGOUR: Effect = { kind: "pool", amount: 5, stat: "might", lasts: { for: "hours" } };

test("effect.apply: a higher maximum brings its points, and the Pool is cut back when it ends", () => {
  const game = new Gifted([VIGOUR]);
  game.use();
  game.harm(2);
  game.adjust({ notes: "An edit keeps them" });
  expect(game.might).toBe(13);
  const rest = game.rest(2);
  expect([game.might, game.card("p1", "effects").maxPools]).toEqual([10, { might: 10 }]);
  game.void(rest);
  expect([game.might, game.left()]).toEqual([13, [600]]);
});

test("effect.apply: an item raises a maximum only while it is carried", () => {
  const game = new Gifted();
  const itemId = game.give([{ kind: "pool", amount: "level", stat: "might" }], { kind: "artifact" });
  game.adjust({ pools: { might: 14 } });
  const dropped = game.do("p1", "remove-item", { characterId: game.hero, itemId });
  expect(game.might).toBe(10);
  game.void(dropped);
  expect(game.might).toBe(14);
});

test("effect.apply: a new character's Pool is within a maximum that an item lowers", () => {
  const game = new Gifted();
  game.join("p4");
  const effects: Effect[] = [{ kind: "pool", amount: -3, stat: "might" }];
  const items = [{ kind: "artifact", name: "Leech", level: 1, effects } as const];
  expect(game.sheet(game.do("p4", "create-character", { sheet: sheet("Late"), items })).pools.might).toBe(7);
});

test("voiding the edit that gave an item its effects leaves it with none said", () => {
  const game = new Gifted();
  game.do("gm", "add-items", { characterId: game.hero, items: [{ kind: "cypher", name: "Mender", level: 4 }] });
  const before = game.state.characters[game.hero].items;
  const itemId = before[0].id;
  game.void(game.do("gm", "edit-item", { characterId: game.hero, itemId, changes: { effects: [VIGOUR] } }));
  expect(game.state.characters[game.hero].items).toStrictEqual(before);
});

test("after a void, a Pool that effects have raised is what it would be without that action", () => {
  const act = fc.oneof(fc.constantFrom("raise", "wait", "heal"), fc.integer({ min: 1, max: 2 }));
  const play = (acts: readonly (string | number)[]) => {
    const game = new Gifted([{ kind: "heal", amount: 3, stat: "might" }]);
    const ids = acts.map((each) => {
      if (typeof each === "number") return game.harm(each);
      return each === "raise" ? game.place(game.hero, VIGOUR) : each === "heal" ? game.use() : game.pass(40);
    });
    return { game, ids };
  };
  fc.assert(
    fc.property(fc.array(act, { minLength: 3, maxLength: 7 }), fc.nat(), (acts, pick) => {
      const index = pick % acts.length;
      const { game, ids } = play(acts);
      fc.pre(ids[index] !== undefined);
      game.void(ids[index]);
      expect(game.pools("p1")).toEqual(play(acts.toSpliced(index, 1)).game.pools("p1"));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("damage.armor: effects add to it, also against one kind of harm, and from within a named state", () => {
  const game = new Gifted([
    { kind: "armor", amount: 1, when: "always" },
    { kind: "armor", amount: 2, harms: "intellect", when: "always" },
    { kind: "armor", amount: 9, countsFor: { circumstance: "against fire" }, when: "always" },
    { kind: "condition", name: "named", label: "Stone", effects: [{ kind: "armor", amount: 2 }] },
  ]);
  game.use();
  game.harm(5);
  game.harm(5, "intellect");
  expect(game.pools("p1")).toEqual([8, 10, 7]);
});

test("cost.edge: an effect's Edge lowers what an ability costs", () => {
  const game = new Gifted([], { abilities: [{ name: "Knack", cost: 3, pool: "intellect", eases: 0, text: "" }] });
  game.place(game.hero, { kind: "edge", amount: 2, stat: "intellect" });
  game.use();
  expect(game.pools("p1")[2]).toBe(9);
});

test("damage.recovery: another roll a day takes an action, and leaves the cycle where it was", () => {
  const game = new Gifted([{ kind: "recovery", amount: 1, rolls: true, when: "always" }], { recoveries: 2 }).fight();
  const extra = { ...game.as("p1"), step: 2, extra: true };
  game.dice(3).do("p1", "recover", extra);
  game.grant("p1");
  expect([game.sheet(game.hero).recoveries, game.seen().recoveriesLeft]).toEqual([2, 4]);
  expect(game.refusal("p1", "recover", extra)).toBe("recovery-limit");
});

test("damage.recovery: a house rule counts for all, also for who joins later, until the GM ends it", () => {
  const game = new Gifted();
  game.place(null, { kind: "recovery", amount: 1 });
  const late = game.seat("p4", sheet("Late"));
  const recover = (step: number) => {
    game.dice(3).do("p4", "recover", { sceneId: game.sceneId, characterId: late, step });
    return game.card("p4", "recovery");
  };
  expect(recover(0)).toMatchObject({ points: 5, bonuses: [{ label: "Ruling", amount: 1 }] });

  const [{ id: effectId }] = game.view("p2").header.effects;
  for (const holderId of [null, late])
    expect(game.refusal("p4", "end-effect", { holderId, effectId })).toBe("forbidden");
  const ended = game.do("gm", "end-effect", { holderId: null, effectId });
  expect([recover(1).points, game.view("p2").header.effects, game.left()]).toEqual([4, [], []]);
  game.void(ended);
  expect([recover(2).points, game.left()]).toEqual([5, [null]]);
});

test("a player can give up a helpful effect of their own, and no other", () => {
  const game = new Gifted([VIGOUR, { kind: "armor", amount: -1 }]);
  game.use();
  const [good, bad] = game.seen().effects.map(({ id }) => ({ holderId: game.hero, effectId: id }));
  const tries = [game.refusal("p2", "end-effect", good), game.refusal("p1", "end-effect", bad)];
  expect([...tries, game.refusal("p1", "end-effect", good), game.might]).toEqual(["forbidden", "forbidden", null, 10]);
});

test("effect.apply: on the whole table, a tier is each character's own", () => {
  const game = new Gifted([], { tier: 3 });
  game.place(null, { kind: "armor", amount: "tier+1" });
  const late = game.seat("p4", sheet("Late", { tier: 2 }));
  const amounts = [game.hero, game.ally, late].map((id) => game.seen("gm", id).effects[0].effect);
  expect(amounts).toMatchObject([{ amount: 4 }, { amount: 2 }, { amount: 3 }]);
});

test("cost.edge, cost.effort: a roll is paid with the Edge and the Speed cost that effects leave", () => {
  const game = new Gifted([], { armor: [armor(2, { speedCost: 2 })] });
  game.place(game.hero, { kind: "edge", amount: 1, stat: "speed" }, { kind: "armor", amount: 0, speedCost: -1 });
  game.task({ stat: "speed" }, { effort: 1 }, 15);
  expect(game.pools("p1")).toEqual([10, 7, 10]);
});

test("damage.armor: Armor for a circumstance counts against the attack that it is ticked for", () => {
  const game = new Gifted([{ kind: "armor", amount: 2, countsFor: { circumstance: "against fire" }, when: "always" }], {
    xp: 0,
  });
  game.fight().npcTurn([game.claw("p1")]);
  const defence = { decisionId: game.decision("p1", "defence"), commitment: {}, armorFor: ["Against fire"] };
  game.dice(2).do("p1", "defend", defence);
  game.keep("p1");
  expect(game.might).toBe(9);
  game.npcAct([game.claw("p1")]);
  game.defend("p1", null);
  expect(game.might).toBe(6);
});

test("damage.armor: an effect on a foe changes its Armor", () => {
  const game = new Gifted().fight({ armor: 3 });
  game.place(game.foe, { kind: "armor", amount: -2 });
  game.attack("p1", {}, 12);
  expect(game.health()).toBe(6);
});
