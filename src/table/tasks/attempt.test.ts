import { describe, expect, test } from "vitest";
import { Party } from "../testkit/party.ts";

const climber = {
  skills: [{ name: "Climbing", level: "trained" as const }],
  edge: { might: 1, speed: 0, intellect: 0 },
};
const lowMight = (might: number) => ({ pools: { might, speed: 10, intellect: 10 } });

describe("an offered task", () => {
  test("task.declare: the die falls in the same request as the commitment", () => {
    const game = new Party(climber);
    game.task({}, { skills: ["climbing "], effort: 1 }, 6);
    expect(game.card("p2", "task")).toMatchObject({
      outcome: "success",
      die: 6,
      final: { difficulty: 2, target: 6 },
      cost: 2,
      steps: -2,
    });
    expect(game.might).toBe(8);
    expect(game.state.decisions).toEqual({});
    expect(game.state.open).toEqual({});
  });

  test("task.skill: a skill named twice counts once, and one that is not on the sheet is refused", () => {
    const game = new Party(climber);
    const offer = game.offer();
    expect(game.try("p1", "take-task", { ...offer, commitment: { skills: ["Flying"] } })).toMatchObject({
      code: "not-on-sheet",
    });
    game.dice(9).do("p1", "take-task", { ...offer, commitment: { skills: ["Climbing", "CLIMBING"] } });
    expect(game.card("p1", "task").final).toEqual({ difficulty: 3, target: 9 });
  });

  test("task.routine: no die is drawn, and the costs are still paid", () => {
    const game = new Party();
    game.task({ difficulty: 1, initialCost: 2 }, { effort: 1 });
    expect(game.card("p1", "task")).toMatchObject({ outcome: "routine", dice: [], cost: 5 });
    expect(game.might).toBe(5);
  });

  test("task.impossible: no die, no cost, and it counts as a failed attempt", () => {
    const game = new Party();
    game.task({ difficulty: 8 }, { effort: 1 });
    expect(game.card("p1", "task")).toMatchObject({ outcome: "impossible", dice: [], cost: 0, canRetry: true });
    expect(game.might).toBe(10);
  });

  test("cost.effort: worn armor adds to Speed tasks only", () => {
    const game = new Party({ armor: [{ name: "Jerkin", rating: 1, speedCost: 1, suit: true, worn: true }] });
    game.task({ stat: "speed" }, { effort: 2 }, 10);
    game.task({ stat: "might" }, { effort: 2 }, 10);
    expect(game.sheet(game.hero).pools).toEqual({ might: 5, speed: 3, intellect: 10 });
  });

  test.each([
    [false, 2],
    [true, 1],
  ])("cost.edge: with edgeOnTotal %s in the settings, initial 2, one level and Edge 4 cost %d", (edgeOnTotal, cost) => {
    const game = new Party({ edge: { might: 4, speed: 0, intellect: 0 } }, { edgeOnTotal });
    game.task({ initialCost: 2 }, { effort: 1 }, 10);
    expect(game.might).toBe(10 - cost);
  });

  test("cost.pool: what the Pool cannot pay is refused, and emptying it needs a warning", () => {
    const game = new Party(lowMight(3));
    const offer = game.offer();
    expect(game.try("p1", "take-task", { ...offer, commitment: { effort: 2 } })).toMatchObject({
      code: "pool-too-low",
    });
    expect(game.try("p1", "take-task", { ...offer, commitment: { effort: 1 } })).toMatchObject({
      code: "would-empty-pool",
    });
    game.dice(10).do("p1", "take-task", { ...offer, commitment: { effort: 1, emptyPool: true } });
    expect([game.might, game.track]).toEqual([0, "impaired"]);
    expect(game.card("p1", "task").track).toBe("impaired");
  });

  test("damage.track: an emptied Pool counts once the action is over, so a rerolled 20 spares the step", () => {
    const game = new Party(lowMight(3));
    game.task({}, { effort: 1, emptyPool: true }, 2);
    expect([game.might, game.track]).toEqual([0, "hale"]);
    game.answer("reroll", 20);
    expect([game.might, game.track]).toEqual([3, "hale"]);
  });

  test("damage.track: a debilitated character cannot attempt a task", () => {
    const game = new Party({ track: "debilitated" });
    expect(game.try("p1", "take-task", { ...game.offer(), commitment: {} })).toMatchObject({ code: "cannot-act" });
  });

  test("a commitment is refused before any die if its preview no longer holds", () => {
    const game = new Party();
    const offer = game.offer();
    const commitment = { effort: 1, expected: { cost: 3, steps: -1, target: 9 } };
    game.adjust({ track: "impaired" });
    expect(game.try("p1", "take-task", { ...offer, commitment })).toEqual({ code: "terms-changed" });
    game.adjust({ track: "hale" });
    game.dice(9).do("p1", "take-task", { ...offer, commitment });
  });

  test("a preview made before an emptied Pool has counted asks for that roll to be settled", () => {
    const game = new Party(lowMight(3));
    game.task({}, { effort: 1, emptyPool: true }, 2);
    const commitment = { effort: 1, expected: { cost: 3, steps: -1, target: 9 } };
    expect(game.try("p1", "take-task", { ...game.offer({ stat: "speed" }), commitment })).toEqual({
      code: "roll-pending",
    });
  });

  test("offered to each, it stays open for the others; offered to the first, it does not", () => {
    const game = new Party();
    const each = game.offer({}, { characterIds: [game.hero, game.ally] });
    game.dice(12).do("p1", "take-task", { ...each, commitment: {} });
    expect(game.try("p1", "take-task", { ...each, commitment: {} })).toEqual({ code: "decision-closed" });
    expect(game.try("p1", "take-task", { ...each, characterId: game.ally, commitment: {} })).toEqual({
      code: "forbidden",
    });
    game.do("p2", "pass-task", { ...each, characterId: game.ally });
    expect(game.card("p3", "offer").status).toBe("taken");

    const first = game.offer({}, { characterIds: [game.hero, game.ally], takers: "first" });
    game.dice(12).do("p1", "take-task", { ...first, commitment: {} });
    expect(game.owed("p2")).toEqual([]);
  });

  test("roll.effect: a 19 is a decision that blocks nobody and waits for days", () => {
    const game = new Party();
    game.task({}, {}, 19);
    game.wait(24 * 6);
    expect(game.view("p1").decisions).toMatchObject([{ kind: "effect", blocking: false }]);
    game.do("p1", "describe-effect", { decisionId: game.decision("p1", "effect"), text: "I drop a rope" });
    expect(game.card("p2", "task")).toMatchObject({ effect: "minor", effectText: "I drop a rope" });
  });
});

describe("task.retry", () => {
  test("task.retry: it needs Effort, is made once from each failure, and keeps the open die", () => {
    const game = new Party(climber);
    const entryId = game.task({}, { effort: 1 }, 5);
    expect(game.try("p1", "retry-task", { entryId, commitment: {} })).toMatchObject({ code: "retry-needs-effort" });
    expect(game.owed("p1")).toEqual(["reroll"]);
    game.dice(20).do("p1", "retry-task", { entryId, commitment: { effort: 1 } });
    expect(game.card("p1", "task")).toMatchObject({ cause: "retry", cost: 0, effect: "major", canRetry: false });
    expect([game.might, game.owed("p1")]).toEqual([8, ["effect"]]);
    expect(game.try("p1", "retry-task", { entryId, commitment: { effort: 1 } })).toEqual({ code: "retry-not-allowed" });
  });

  test("task.retry: the GM may forbid it, or deem it no retry", () => {
    const game = new Party();
    const entryId = game.task({ retry: "forbidden" }, {}, 5);
    expect(game.try("p1", "retry-task", { entryId, commitment: { effort: 1 } })).toEqual({ code: "retry-not-allowed" });
    game.do("gm", "rule-retry", { entryId, retry: "free" });
    expect(game.try("p2", "retry-task", { entryId, commitment: {} })).toEqual({ code: "forbidden" });
    game.dice(12).do("p1", "retry-task", { entryId, commitment: {} });
  });

  test("task.retry: asking afresh for a task that failed against an NPC is a retry all the same", () => {
    const game = new Party();
    const task = { sceneId: game.sceneId, characterId: game.hero, npcId: game.npc(), stat: "intellect" as const };
    game.dice(2).do("p1", "attempt-task", { ...task, title: "Engañar", commitment: {} });
    expect(game.try("p1", "attempt-task", { ...task, title: "ENGANAR", commitment: {} })).toMatchObject({
      code: "retry-needs-effort",
    });
    game.dice(6).do("p1", "attempt-task", { ...task, title: "engañar", commitment: { effort: 1 } });
    game.dice(9).do("p1", "attempt-task", { ...task, title: "Engañar", commitment: {} });
    expect(game.card("p1", "task").cause).toBeNull();
  });
});

describe("a task against an NPC", () => {
  test("task.level: its level is the difficulty, and its modifiers count", () => {
    const game = new Party();
    const npcId = game.npc({ level: 5, levelRevealed: true });
    game.do("gm", "place-modifier", {
      holderId: npcId,
      effect: { influence: { kind: "step", label: "Drowsy", amount: -1 }, lasts: "next-task" },
    });
    const task = {
      sceneId: game.sceneId,
      characterId: game.hero,
      npcId,
      title: "Sneak",
      stat: "speed" as const,
      commitment: {},
    };
    game.dice(12).do("p1", "attempt-task", task);
    expect(game.card("p1", "task")).toMatchObject({ outcome: "success", final: { difficulty: 4, target: 12 } });
    game.dice(12).do("p1", "attempt-task", task);
    expect(game.card("p1", "task")).toMatchObject({ outcome: "failure", final: { difficulty: 5, target: 15 } });
  });

  test.each(["hidden", "constructor"])("one that is %s answers as a missing one does", (which) => {
    const game = new Party();
    const npcId = which === "hidden" ? game.npc({ known: false }) : which;
    const task = {
      sceneId: game.sceneId,
      characterId: game.hero,
      npcId,
      title: "Sneak",
      stat: "speed" as const,
      commitment: {},
    };
    expect(game.try("p1", "attempt-task", task)).toEqual({ code: "not-found", field: "npcId" });
  });
});
