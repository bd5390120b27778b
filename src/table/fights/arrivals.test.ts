import { expect, test } from "vitest";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { PLAYERS, Skirmish } from "../testkit/skirmish.ts";

function arriving() {
  const game = new Skirmish().fight();
  for (const player of PLAYERS) game.manoeuvre(player, { kind: "pass" });
  const groups = [
    { npc: plainNpc("Rat", 1), count: 2, distance: "immediate" },
    { npc: plainNpc("Rat", 5), count: 1, distance: "short" },
  ] as const;
  return { game, turn: { decisionId: game.decision("gm", "npc-turn"), foes: { groups: [...groups] } } };
}

test("fight.npc: foes made on the spot act in the post that brings them", () => {
  const { game, turn } = arriving();
  const actions = [
    game.claw("p1", { npcId: "new-0-1" }),
    { kind: "clash", npcId: "new-1-0", targetId: "new-0-0" } as const,
  ];
  game.do("gm", "npc-turn", { ...turn, actions });
  expect(game.card("gm", "strike")).toMatchObject({ attacker: { name: "Rat 2" }, terms: { difficulty: 1 } });
  expect(game.card("gm", "deed")).toMatchObject({
    npcs: [{ name: "Rat 3" }],
    deed: { target: { name: "Rat 1" }, felled: true },
  });
});

test("fight.npc: an action of one more than arrives is refused, and nobody arrives", () => {
  const { game, turn } = arriving();
  const refusal = game.try("gm", "npc-turn", { ...turn, actions: [game.claw("p1", { npcId: "new-0-2" })] });
  expect([refusal, game.view("gm").npcs.length]).toEqual([{ code: "not-found", field: "actions.0.npcId" }, 1]);
});
