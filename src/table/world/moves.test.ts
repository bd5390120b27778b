import { expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { Skirmish } from "../testkit/skirmish.ts";

type Scene = Omit<CommandInput<"edit-scene">["scene"], "name">;

function under(scene: Scene) {
  const game = new Skirmish({ skills: [{ name: "Riding", level: "inability" }] });
  game.do("gm", "edit-scene", { sceneId: game.sceneId, scene: { name: "Quay", ...scene } });
  return game;
}

function doing(game: Skirmish, action: CommandInput<"attempt-task">["action"], npcId: string | null = null) {
  return { ...game.as("p1"), title: "Try", stat: "speed", action, npcId, commitment: {} } as const;
}

test.each<Scene>([{ gravity: "high" }, { gravity: "zero" }, { terrain: "difficult" }])(
  "action.ride: a plain ride is routine under %j, also when the GM calls it so",
  (scene) => {
    const game = under(scene);
    game.do("p1", "attempt-task", doing(game, { kind: "ride" }));
    expect(game.card("p1", "task")).toMatchObject({ outcome: "routine", modifiers: [] });
    game.do("p1", "propose-task", doing(game, { kind: "ride", tricky: true }));
    const decisionId = game.decision("gm", "proposal");
    game.do("gm", "rate-proposal", { decisionId, rating: { stat: "speed", difficulty: 0 } });
    expect(game.card("p1", "task").outcome).toBe("routine");
  },
);

test("action.ride: a tricky one is a physical task, which high gravity hinders", () => {
  const game = under({ gravity: "high" });
  game.task({ stat: "speed", action: { kind: "ride" }, difficulty: 3 }, { setAside: ["Riding"] }, 12);
  expect(game.target()).toBe(12);
});

test.each<[Scene, number]>([
  [{}, 9],
  [{ terrain: "rough" }, 12],
  [{ gravity: "low" }, 6],
  [{ gravity: "high" }, 15],
])("action.sneak: under %j, passing a level 3 creature has target %i", (scene, target) => {
  const game = under(scene);
  const body = doing(game, { kind: "sneak" }, game.npc());
  game.dice(16).do("p1", "attempt-task", body);
  expect(game.target()).toBe(target);
});

test("gravity.push: with no surface in reach there is no move task of any kind", () => {
  const game = under({ gravity: "zero" });
  const npcId = game.npc();
  game.do("gm", "set-adrift", { ...game.as("p1"), adrift: true });
  const moves = [
    { kind: "move" },
    { kind: "jump", metres: 2, style: "standing" },
    { kind: "climb" },
    { kind: "sneak" },
    { kind: "push", metres: 2, solid: true },
  ] as const;
  const refusals = [
    ...moves.map((action) => game.refusal("p1", "attempt-task", doing(game, action, npcId))),
    game.refusal("p1", "propose-task", doing(game, { kind: "climb" })),
    game.refusal("p1", "take-task", { ...game.offer({ action: { kind: "climb" } }), commitment: {} }),
    game.refusal("p1", "chase", { ...game.as("p1"), npcId, goal: "catch", commitment: {} }),
  ];
  expect(refusals).toEqual(Array(8).fill("no-surface"));
  game.dice(16).do("p1", "attempt-task", doing(game, { kind: "perceive" }, npcId));
});
