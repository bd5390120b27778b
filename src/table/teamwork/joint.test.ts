import { describe, expect, test } from "vitest";
import type { JointKind } from "../../contract/rolls/task.ts";
import type { SkillLevel } from "../../rules/index.ts";
import { PLAYERS, type Player, Skirmish } from "../testkit/skirmish.ts";

const hold = (kind: JointKind, rest = {}) => ({ team: { kind: "hold", for: kind, ...rest } }) as const;
const join = (heldId: string) => ({ team: { kind: "join", heldId } }) as const;
const TOUGH = { health: 50, maxHealth: 50 };

function teach(game: Skirmish, player: Player, level: SkillLevel) {
  if (level !== "untrained") game.adjust({ skills: [{ name: "Climb", level }] }, game.pc(player));
  return level === "untrained" ? [] : ["Climb"];
}

function helping(game: Skirmish, player: Player, level: SkillLevel = "untrained") {
  return { ...game.as(player), allyId: game.hero, task: "Climb", skills: teach(game, player, level) };
}

/** The die and the bonus of each attack so far. */
function attacks(game: Skirmish) {
  return game
    .timeline("gm")
    .flatMap((card) => (card.kind === "task" && card.purpose.kind === "attack" ? [[card.die, card.bonus]] : []));
}

describe("team.help", () => {
  test.each<[SkillLevel, SkillLevel[], number, number]>([
    ["untrained", ["trained"], -1, 0],
    ["untrained", ["untrained"], 0, 1],
    ["trained", ["trained"], -1, 1],
    ["trained", ["specialized"], -2, 0],
    ["untrained", ["trained", "specialized"], -1, 1],
  ])("one who is %s, helped by %j, has %i steps and +%i, once", (own, helpers, steps, bonus) => {
    const game = new Skirmish();
    for (const [index, level] of helpers.entries())
      game.do(PLAYERS[index + 1], "help", helping(game, PLAYERS[index + 1], level));
    game.task({}, { skills: teach(game, "p1", own) }, 16);
    expect(game.card("p1", "task")).toMatchObject({ steps, bonus });
    expect(game.conditions(game.hero)).toEqual([]);
  });

  test("an inability cannot help, owned up to or not", () => {
    const game = new Skirmish();
    const body = helping(game, "p2", "inability");
    expect([body, { ...body, skills: [] }].map((each) => game.refusal("p2", "help", each))).toEqual([
      "cannot-help",
      "cannot-help",
    ]);
  });

  test("asked for, the roll falls when the helper comes, or when all have declined", () => {
    const game = new Skirmish();
    game.do("p1", "take-task", { ...game.offer(), commitment: {}, ...hold("help") });
    const help = helping(game, "p2", "trained");
    game.dice(9).do("p2", "help", help);
    expect([game.card("p1", "task").outcome, game.view("gm").decisions]).toEqual(["success", []]);

    game.do("p1", "take-task", { ...game.offer(), commitment: {}, ...hold("help") });
    const decisionId = game.decision("p2", "join");
    game.do("p2", "decline-join", { decisionId, characterId: game.ally });
    game.dice(9).do("p3", "decline-join", { decisionId, characterId: game.third });
    expect([game.card("p1", "task").outcome, game.view("gm").decisions]).toEqual(["failure", []]);
  });

  test("in a fight it takes the action, is no use to a defence, and keeps through the next round only", () => {
    const game = new Skirmish().fight();
    game.do("p2", "help", helping(game, "p2"));
    expect(game.owed("p2")).toEqual([]);
    game.npcTurn([game.claw("p1")]).defend("p1", {}, 9);
    expect([game.card("p1", "task").bonus, game.conditions(game.hero)]).toEqual([0, ["helped"]]);
    expect(game.npcTurn().conditions(game.hero)).toEqual([]);
  });
});

test.each([false, true])("team.complement: both get +2 if the second is skilled; in a fight: %s", (fighting) => {
  const game = fighting ? new Skirmish().fight() : new Skirmish();
  const task = { npcId: game.npc(), title: "Climb", stat: "might", commitment: {} } as const;
  const heldId = game.do("p1", "attempt-task", { ...game.as("p1"), ...task, ...hold("complement") });
  const second = { ...game.as("p2"), ...task, ...join(heldId) };
  expect(game.refusal("p2", "attempt-task", second)).toBe("needs-skill");
  const skills = teach(game, "p2", "trained");
  game.dice(7, 4).do("p2", "attempt-task", { ...second, commitment: { skills } });
  expect(game.timeline("p3").slice(-2)).toMatchObject([
    { characterId: game.hero, bonus: 2, outcome: "success" },
    { characterId: game.ally, bonus: 2, outcome: "success" },
  ]);
});

describe("team.gang-up", () => {
  test("the third gets +1 unasked, and of the first two whoever held", () => {
    const game = new Skirmish().fight(TOUGH);
    game.attack("p1", {}, 10);
    game.attack("p2", hold("gang-up"));
    game.attack("p3", {}, 8, 12);
    expect(attacks(game)).toEqual([
      [10, 0],
      [8, 1],
      [12, 1],
    ]);
    expect(game.health()).toBe(50 - 12);
  });

  test("it takes three different attackers, on one foe, in one window", () => {
    const game = new Skirmish().fight(TOUGH, TOUGH);
    game.attack("p1", {}, 10);
    game.grant("p1");
    game.attack("p1", {}, 10);
    game.attack("p2", { targetIds: [game.foes[1]] }, 10);
    game.attack("p3", {}, 10);
    game.npcTurn().attack("p2", {}, 10);
    expect(attacks(game)).toEqual(Array(5).fill([10, 0]));
  });

  test("a hold rolls without the bonus at the deadline, with the reroll that was asked for", () => {
    const game = new Skirmish().fight(TOUGH);
    game.attack("p1", hold("gang-up", { reroll: true }));
    game.attack("p2", hold("gang-up"));
    game.dice(8, 9, 8).wait(24);
    expect([attacks(game), game.xp, game.sheet(game.ally).xp]).toEqual([
      [
        [9, 0],
        [8, 0],
      ],
      0,
      1,
    ]);
  });

  test("it rolls as soon as nobody is left to join, and the last to act cannot hold", () => {
    const game = new Skirmish().fight(TOUGH);
    game.attack("p1", hold("gang-up"));
    game.manoeuvre("p2", { kind: "guard" });
    expect(game.refusal("p3", "attack", game.aim("p3", hold("pincer")))).toBe("no-allies");
    game.dice(10).manoeuvre("p3", { kind: "guard" });
    expect([attacks(game), game.owed("gm")]).toEqual([[[10, 0]], ["npc-turn"]]);
  });

  test("its own player can stop waiting, and is then asked about a reroll", () => {
    const game = new Skirmish().fight();
    game.attack("p1", hold("gang-up"));
    game.dice(8).do("p1", "release-hold", { decisionId: game.decision("p1", "held") });
    expect(game.owed("p1")).toEqual(["reroll"]);
  });

  test("no XP goes on rerolling against a foe that fell to the first", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.attack("p2", hold("gang-up"));
    game.attack("p1", hold("gang-up", { reroll: true }));
    game.attack("p3", {}, 10, 2, 2);
    expect([game.xp, game.owed("gm")]).toEqual([1, ["npc-turn"]]);
  });

  test.each<[string, (game: Skirmish) => unknown]>([
    ["falls", (game) => game.attack("p2", {}, 10)],
    ["flees", (game) => game.npcAct([{ kind: "flee", npcId: game.foe }])],
  ])("if the foe %s, the holder has the action back and has paid nothing", (_, happen) => {
    const game = new Skirmish().fight({ health: 4 }, {});
    game.attack("p1", { ...hold("gang-up"), commitment: { effort: 1 } });
    happen(game);
    expect([game.owed("p1"), game.might, game.card("p1", "held").status]).toEqual([["action"], 10, "lapsed"]);
  });
});

/** The targets of the hero's defences against two attacks in the next NPC turn, and one in the turn after. */
function defences(game: Skirmish) {
  game.npcTurn([game.claw("p1"), game.claw("p1")]);
  const first = [game.defend("p1", {}, 16), game.defend("p1", {}, 16)].reverse();
  return [...first, game.npcTurn([game.claw("p1")]).defend("p1", {}, 16)].map((id) => game.target(id));
}

describe("team.pincer", () => {
  test.each([
    [0, [10, 10], 6],
    [0, [8, 10], 9],
    [0, [10, 8], 9],
    [4, [10, 17], 9],
  ])("against Armor %i, dice of %j leave its next action at target %i", (rating, dice, target) => {
    const game = new Skirmish().fight({ ...TOUGH, armor: rating });
    game.attack("p2", { with: "Bow", ...join(game.attack("p1", hold("pincer"))) }, ...dice);
    expect(defences(game)).toEqual([target, 9, 9]);
  });

  test("it takes one melee and one ranged attack, on the same foe", () => {
    const game = new Skirmish().fight({}, {});
    const team = join(game.attack("p1", hold("pincer")));
    for (const aim of [team, { ...team, with: "Bow", targetIds: [game.foes[1]] }])
      expect(game.refusal("p2", "attack", game.aim("p2", aim))).toBe("teamwork-mismatch");
  });
});

test("team.distract: it takes the turn and hinders all of a foe's attacks for a round, once however many do it", () => {
  const game = new Skirmish().fight();
  for (const player of ["p2", "p3"] as const) game.manoeuvre(player, { kind: "distract", npcId: game.foe });
  expect([game.owed("p2"), defences(game)]).toEqual([[], [6, 6, 9]]);
});

describe("team.covering-fire", () => {
  const covering = { with: "Bow", team: { kind: "covering-fire" } } as const;

  test.each([
    [8, 9],
    [18, 6],
  ])("a %i does no damage, and leaves the foe's next attack at target %i", (die, target) => {
    const game = new Skirmish().fight();
    game.attack("p2", covering, die);
    game.npcTurn([{ kind: "other", npcId: game.foe }]);
    expect([game.health(), defences(game)]).toEqual([9, [target, 9, 9]]);
  });

  test("it must be ranged, and buys no damage", () => {
    const game = new Skirmish().fight();
    const aims = [{ with: "Sword" }, { damageEffort: 1 }].map((aim) => game.aim("p1", { ...covering, ...aim }));
    expect(aims.map((aim) => game.refusal("p1", "attack", aim))).toEqual(["teamwork-mismatch", "harmless"]);
  });
});

describe("team.one-at-a-time", () => {
  test("one who is helped must do without it to use another option, and cannot be helped while holding for one", () => {
    const game = new Skirmish().fight();
    game.do("p2", "help", { ...helping(game, "p2"), task: "Attack" });
    expect(game.refusal("p1", "attack", game.aim("p1", hold("pincer")))).toBe("second-teamwork");
    game.attack("p1", { ...hold("pincer"), commitment: { useHelp: false } });
    expect(game.refusal("p3", "help", helping(game, "p3"))).toBe("second-teamwork");
  });

  test("a third attacker who uses another option gets no bonus, but sets off those who held", () => {
    const game = new Skirmish().fight(TOUGH);
    for (const player of ["p1", "p2"] as const) game.attack(player, hold("gang-up"));
    game.attack("p3", { with: "Bow", team: { kind: "covering-fire" } }, 10, 11, 12);
    expect(attacks(game)).toEqual([
      [10, 1],
      [11, 1],
      [12, 0],
    ]);
  });
});
