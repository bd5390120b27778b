import { describe, expect, test } from "vitest";
import { AMBUSH, Party } from "../testkit/party.ts";

const reason = "My mistake";

describe("void", () => {
  test("it gives back the cost, the XP, the track and a spent modifier, and keeps the dice on show", () => {
    const game = new Party({ pools: { might: 3, speed: 10, intellect: 10 } });
    game.do("gm", "place-modifier", {
      holderId: game.hero,
      effect: { influence: { kind: "step", label: "Wet", amount: 1 }, lasts: "next-task" },
    });
    const before = game.state.characters[game.hero];
    const entryId = game.task({}, { effort: 1, emptyPool: true }, 2);
    game.answer("reroll", 19);
    expect(game.preview("void-action", { entryId, reason })).toMatchObject({
      withdraws: ["effect"],
      card: { modifiersRestored: ["Wet"] },
    });
    expect(game.might).toBe(0);

    game.do("gm", "void-action", { entryId, reason });
    expect(game.state.characters[game.hero]).toEqual(before);
    expect(game.card("p2", "task")).toMatchObject({ voided: true, dice: [2, 19] });
    expect(game.state.decisions).toEqual({});
    expect(game.try("gm", "void-action", { entryId, reason })).toEqual({ code: "cannot-correct" });
  });

  test("it stays within range, and says what could not be given back", () => {
    const game = new Party();
    const entryId = game.task({}, { effort: 1 }, 12);
    game.adjust({ pools: { might: 9 } });
    game.do("gm", "void-action", { entryId, reason });
    expect(game.might).toBe(10);
    expect(game.card("p1", "correction").shifts).toEqual([
      { characterId: game.hero, what: "might", amount: 1, missed: 2, from: 9, to: 10 },
    ]);
    expect(game.card("p2", "correction")).toMatchObject({ reason, shifts: [] });
  });

  test("a gift stands when its intrusion is voided, and the card says so", () => {
    const game = new Party({ xp: 0 });
    const entryId = game.intrude();
    game.do("p1", "give-xp", { decisionId: game.decision("p1", "gift"), characterId: game.ally, reason: "Thanks" });
    game.do("gm", "void-action", { entryId, reason });
    expect([game.xp, game.sheet(game.ally).xp]).toEqual([0, 2]);
    expect(game.card("gm", "correction")).toMatchObject({
      shifts: [{ characterId: game.hero, what: "xp", from: 1, to: 0, missed: 0 }],
      reversals: [
        { characterId: game.hero, what: { kind: "read" } },
        { characterId: game.ally, what: { kind: "gift" } },
      ],
    });
  });

  test("intrusion.gift: a voided gift is to be given again", () => {
    const game = new Party({ xp: 0 });
    game.intrude();
    const give = (characterId: string) =>
      game.do("p1", "give-xp", { decisionId: game.decision("p1", "gift"), characterId, reason: "Thanks" });
    game.do("gm", "void-action", { entryId: give(game.ally), reason });
    give(game.third);
    expect([game.sheet(game.ally).xp, game.sheet(game.third).xp]).toEqual([1, 2]);
  });

  test("an intrusion on a task that has since been voided forces no roll", () => {
    const game = new Party();
    const entryId = game.task({ difficulty: 1, armed: AMBUSH }, { effort: 1 });
    game.do("gm", "void-action", { entryId, reason });
    game.answerIntrusion(true);
    expect(game.might).toBe(10);
  });

  test("task.retry: a voided retry can be made again", () => {
    const game = new Party();
    const retry = (entryId: string) => game.dice(12).do("p1", "retry-task", { entryId, commitment: { effort: 1 } });
    const entryId = retry(game.task({}, {}, 2));
    game.do("gm", "void-action", { entryId, reason });
    retry(entryId);
    expect(game.might).toBe(7);
  });
});

describe("re-rate", () => {
  const rerate = (entryId: string, difficulty: number) => ({ entryId, difficulty, circumstances: [], reason });

  test("the same die meets the new difficulty, and the players are not told a hidden one", () => {
    const game = new Party();
    const entryId = game.task({ difficulty: 3, disclosure: "secret" }, {}, 8);
    expect(game.preview("rerate-task", rerate(entryId, 2))).toMatchObject({
      drawsDie: false,
      card: { outcome: { from: "failure", to: "success" } },
    });
    game.do("gm", "rerate-task", rerate(entryId, 2));
    expect(game.card("p1", "task")).toMatchObject({ outcome: "success", dice: [8], rerated: true, final: null });
    expect(game.card("p1", "correction")).toMatchObject({ difficulty: null, outcome: { to: "success" } });
    expect(game.owed("p1")).toEqual([]);
  });

  test("roll.reroll: every die is kept, and the XP of a needless reroll is returned once", () => {
    const game = new Party({ xp: 2 });
    const entryId = game.task({}, {}, 2);
    game.answer("reroll", 7);
    game.answer("reroll", 13);
    game.do("gm", "rerate-task", rerate(entryId, 2));
    expect([game.xp, game.card("p1", "task").dice]).toEqual([1, [2, 7, 13]]);
    game.do("gm", "rerate-task", rerate(entryId, 4));
    game.do("gm", "rerate-task", rerate(entryId, 2));
    expect(game.xp).toBe(1);
  });

  test("a die is drawn only if there was none, and never by the preview", () => {
    const game = new Party();
    const entryId = game.task({ difficulty: 9 }, { effort: 1 });
    expect(game.preview("rerate-task", rerate(entryId, 4))).toMatchObject({ drawsDie: true, card: { outcome: null } });
    game.dice(9).do("gm", "rerate-task", rerate(entryId, 4));
    expect([game.card("p1", "task").outcome, game.might]).toEqual(["success", 7]);
    game.do("gm", "rerate-task", rerate(entryId, 9));
    expect([game.card("p1", "task").dice, game.might]).toEqual([[9], 10]);
  });

  test("a disallowed claim turns a success into a failure, which may be rerolled", () => {
    const game = new Party();
    const entryId = game.task({}, { influences: [{ kind: "asset", label: "Rope", amount: -1 }] }, 9);
    game.do("gm", "rerate-task", { ...rerate(entryId, 4), struck: [0] });
    expect([game.card("p1", "task").outcome, game.owed("p1")]).toEqual(["failure", ["reroll"]]);
  });

  test("roll.effect: an effect is not earned twice, and is withdrawn if the task needed no die", () => {
    const game = new Party();
    const entryId = game.task({}, {}, 19);
    game.do("gm", "rerate-task", rerate(entryId, 5));
    expect(game.owed("p1")).toEqual(["effect"]);
    game.do("gm", "rerate-task", rerate(entryId, 0));
    expect(game.owed("p1")).toEqual([]);
  });
});

describe("adjust", () => {
  test("damage.track: it needs a reason, shows its changes first, and moves the track with the Pools", () => {
    const game = new Party();
    const edit = { characterId: game.hero, changes: { pools: { might: 0 } } };
    expect(game.try("gm", "edit-character", edit)).toEqual({ code: "required", field: "reason" });
    expect(game.preview("edit-character", { ...edit, reason }).card).toMatchObject({
      changes: [
        { field: "pools.might", from: 10, to: 0 },
        { field: "track", from: "hale", to: "impaired" },
      ],
    });
    expect(game.might).toBe(10);
  });

  test("an NPC's level is logged for those who could see it", () => {
    const game = new Party();
    game.do("gm", "edit-npc", { npcId: game.npc(), changes: { level: 4 }, reason });
    expect(game.timeline("p1").filter(({ kind }) => kind === "edit")).toEqual([]);
    game.do("gm", "edit-npc", { npcId: game.npc({ levelRevealed: true }), changes: { level: 4 }, reason });
    expect(game.card("p1", "edit").changes).toMatchObject([{ field: "level", from: 3, to: 4 }]);
  });
});
