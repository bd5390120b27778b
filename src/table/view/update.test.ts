import { expect, test } from "vitest";
import { COMMANDS } from "../../contract/game/commands.ts";
import { decide, updateFor, viewerOf, viewGame } from "../index.ts";
import { Party } from "../testkit/party.ts";
import { PLAYERS, Skirmish } from "../testkit/skirmish.ts";

test("an attack is planned, and its updates are built, without reading an NPC or a scene that it does not name", () => {
  const game = new Skirmish().fight();
  const npcId = game.npc({ name: "Bystander" });
  const sceneId = game.do("gm", "create-scene", { scene: { name: "Elsewhere" } });
  let reads = 0;
  const watched = <Part extends object>(part: Part): Part =>
    new Proxy(part, {
      get(target, key) {
        reads += 1;
        return Reflect.get(target, key);
      },
    });
  const { npcs, scenes } = game.state;
  const before = {
    ...game.state,
    npcs: { ...npcs, [npcId]: watched(npcs[npcId]) },
    scenes: { ...scenes, [sceneId]: watched(scenes[sceneId]) },
  };

  const command = { name: "attack", body: COMMANDS.attack.body.parse(game.aim("p1")) } as const;
  let ids = 0;
  const world = { now: game.now, dice: () => 15, newId: () => `new-${++ids}` };
  const result = decide(before, command, { ...world, memberId: "p1", record: null });
  if ("code" in result) throw new Error(result.code);
  const [gm] = ["gm", ...PLAYERS].map((memberId) => updateFor(before, result, memberId));

  expect(gm.npcs?.put).toMatchObject([{ id: game.foe, health: { now: 5 } }]);
  expect(reads).toBe(0);
});

test("members to whom a card reads the same are given one object, and no others are", () => {
  const game = new Party();
  const [npcId, before] = [game.npc({ level: 4 }), game.state];
  const task = { sceneId: game.sceneId, characterId: game.hero, npcId, title: "Sway", stat: "intellect" } as const;
  const result = game.dice(15).try("p1", "attempt-task", { ...task, commitment: { effort: 1 } });
  if ("code" in result) throw new Error(result.code);
  const [gm, own, one, other] = ["gm", ...PLAYERS].map((memberId) => updateFor(before, result, memberId));

  expect(other).toBe(one);
  expect(own.added?.[0]).toBe(one.added?.[0]);
  expect(gm.added).toMatchObject([{ terms: { difficulty: 4 } }]);
  expect(one.added).toMatchObject([{ terms: { difficulty: null } }]);
  expect(own.characters?.put).toMatchObject([{ sheet: { pools: { intellect: 7 } } }]);
  expect(one.characters).toBeUndefined();
});

test("a view of the NPCs is kept through an action, and shared by those to whom it reads the same", () => {
  const game = new Party();
  const npcId = game.npc();
  const npcsOf = (memberId: string) => viewGame(game.state, viewerOf(game.state, memberId)).npcs;
  const first = npcsOf("p1");
  game.task({}, { effort: 1 }, 15);
  expect(npcsOf("p1")).toBe(first);
  expect(npcsOf("gm")).toMatchObject([{ level: 3 }]);
  expect(npcsOf("p2")).toBe(first);

  game.do("gm", "edit-npc", { npcId, changes: { known: false } });
  expect(npcsOf("p1")).toEqual([]);
});
