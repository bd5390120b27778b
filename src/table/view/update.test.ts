import { expect, test } from "vitest";
import { COMMANDS } from "../../contract/game/commands.ts";
import { decide, updateFor } from "../index.ts";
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
