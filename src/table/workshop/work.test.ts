import { expect, test } from "vitest";
import { NO_COMMITMENT, planAttempt } from "../../referee/rolls/attempt.ts";
import { frameRoll } from "../../referee/rolls/frame.ts";
import { atWork } from "../../referee/rolls/project.ts";
import { ability } from "../testkit/abilities.ts";
import { materials, Pack } from "../testkit/pack.ts";
import { AMBUSH } from "../testkit/party.ts";

/** The hero has a level 1 cypher to make, at difficulty 4 and for 3 XP, with material for two attempts. */
function workshop(xp = 3) {
  const table = new Pack({ xp });
  const thing = { kind: "cypher", name: "Flare", level: 1 } as const;
  table.setUp({ work: "make", thing }, { terms: { difficulty: 4, minutes: 60 }, supply: materials(1, 1) });
  return table;
}

const status = (table: Pack, id?: string) => {
  const { purpose } = table.card("p1", "task", id);
  return purpose.kind === "craft" && purpose.status;
};

test("craft.xp: it is paid on success, and the item arrives", () => {
  const table = workshop();
  table.work({}, 12);
  expect([table.xp, table.carried(), status(table)]).toEqual([0, ["1 Stuff 1", "1 Flare"], "finished"]);
  expect([table.card("p1", "project").status, table.owed("p1")]).toEqual(["finished", []]);
});

test("craft.xp: without it there is no attempt", () => {
  const table = workshop(2);
  expect(table.try("p1", "work-project", table.attempt())).toEqual({ code: "needs-xp", params: { xp: 3, left: 2 } });
});

test("craft.xp: a move cannot be paid with the project's XP, and the preview says so too", () => {
  const table = workshop(3);
  table.adjust({ abilities: [ability("Luck", [{ kind: "bonus", amount: 2, when: "move" }], { xp: 1 })] });
  const commitment = { ...NO_COMMITMENT, moves: [{ from: "ability", key: "Luck" } as const] };
  const [view, project] = [table.view("p1"), table.card("p1", "project")];
  const character = view.characters.find(({ id }) => id === table.hero);
  const roller = atWork({ view, sceneId: table.sceneId, character }, project);
  const refusal = { code: "needs-xp", field: "commitment.moves", params: { xp: 1, left: 0 } };
  expect(planAttempt(roller, frameRoll(roller, { kind: "craft", project }), commitment)).toEqual(refusal);
  expect(table.try("p1", "work-project", table.attempt(commitment))).toEqual(refusal);
});

test("craft.xp: while the die is in question nothing can spend it, and a failure keeps it", () => {
  const table = workshop(3);
  table.work({}, 5);
  expect([table.xp, status(table)]).toEqual([0, "waiting"]);
  const decisionId = table.decision("p1", "reroll");
  expect(table.try("p1", "answer-reroll", { decisionId, answer: "reroll" })).toEqual({ code: "not-enough-xp" });
  table.do("gm", "offer-benefit", { characterId: table.hero, benefit: { name: "A hut", xp: 1 } });
  expect(
    table.try("p1", "answer-benefit", { decisionId: table.decision("p1", "benefit"), accept: true }),
  ).toMatchObject({ code: "needs-xp" });
  table.wait(24);
  expect([table.xp, status(table)]).toEqual([3, "unfinished"]);
});

test("roll.reroll: XP beyond the price, or an ally's, buys another die and takes no more material or time", () => {
  const table = workshop(4);
  table.work({}, 5);
  table.answer("reroll", 6);
  table.answer("ask");
  const decisionId = table.decision("p2", "ally-reroll");
  table.dice(14).do("p2", "answer-ally", { decisionId, characterId: table.ally, pay: true });
  expect([table.xp, table.carried(), table.character().pending]).toEqual([0, ["1 Stuff 1", "1 Flare"], 60]);
});

test("craft.failure: going on keeps the failed die, and needs Effort, new material and the whole time", () => {
  const table = workshop();
  const first = table.attempt();
  const failed = table.work({}, 5);
  expect(table.try("p1", "work-project", first)).toEqual({ code: "decision-closed" });
  expect(table.try("p1", "retry-task", { entryId: failed, commitment: { effort: 1 } })).toEqual({
    code: "retry-not-allowed",
  });
  table.work({ effort: 1 }, 8);
  expect([status(table, failed), table.card("p1", "task").cause]).toEqual(["unfinished", "retry"]);
  table.answer("keep");
  expect([table.xp, table.carried(), table.character().pending]).toEqual([3, [], 120]);

  table.give(...materials(1));
  expect(table.try("p1", "work-project", table.attempt())).toMatchObject({ code: "retry-needs-effort" });
});

test("team.help: an attempt held for help has its XP and materials set aside, and rolls when the help comes", () => {
  const table = workshop();
  const team = { kind: "hold", for: "help", reroll: true } as const;
  table.do("p1", "work-project", { ...table.attempt(), team });
  expect([table.xp, table.carried()]).toEqual([0, ["1 Stuff 1"]]);
  expect(table.try("p1", "work-project", table.attempt({ effort: 1 }))).toEqual({ code: "project-held" });
  expect(table.try("p1", "drop-project", table.attempt())).toEqual({ code: "project-held" });
  expect(table.card("p1", "held").projectId).toBe(table.card("p1", "project").id);

  table.dice(11).do("p2", "help", { ...table.acting, characterId: table.ally, allyId: table.hero, task: "Flare" });
  expect(table.card("p1", "task")).toMatchObject({ bonus: 1, outcome: "success", cause: null });
  expect([table.xp, table.carried()]).toEqual([0, ["1 Stuff 1", "1 Flare"]]);
});

test.each([
  ["a success", (table: Pack) => table.work({ effort: 1 }, 12)],
  ["a die still in question", (table: Pack) => table.work({ effort: 1 }, 2)],
  ["a kept failure", (table: Pack) => [table.work({ effort: 1 }, 2), table.answer("keep")][0] ?? ""],
  [
    "a hold",
    (table: Pack) => table.do("p1", "work-project", { ...table.attempt(), team: { kind: "hold", for: "help" } }),
  ],
])("voiding %s leaves everything as it was before the attempt", (_what, act) => {
  const table = workshop();
  const standing = () => [
    table.sheet(table.hero),
    table.carried(),
    table.character().pending,
    table.card("p1", "project"),
  ];
  const before = standing();
  table.void(act(table));
  expect(standing()).toEqual(before);
  expect(table.owed("p1")).toEqual(["project"]);
});

test("craft.xp: voiding a failure makes no XP out of what was kept and then spent", () => {
  const table = workshop();
  const failed = table.work({}, 2);
  table.answer("keep");
  table.adjust({ xp: 0 });
  table.void(failed);
  expect(table.xp).toBe(0);
});

test("a re-rate turns a failure into the item, and back again with the XP set aside for the new question", () => {
  const table = workshop();
  const entryId = table.work({}, 9);
  table.answer("keep");
  expect(table.rerate(entryId, 3).reversals).toMatchObject([
    { what: { kind: "item", amount: 1 } },
    { what: { kind: "project", name: "Flare", open: false } },
  ]);
  expect([table.xp, table.carried(), table.owed("p1")]).toEqual([0, ["1 Stuff 1", "1 Flare"], []]);

  table.rerate(entryId, 5);
  expect([table.xp, table.carried(), status(table)]).toEqual([0, ["1 Stuff 1"], "waiting"]);
  table.answer("keep");
  expect([table.xp, table.card("p1", "project").attempts, table.owed("p1")]).toEqual([3, 1, ["project"]]);
});

test("a re-rate makes no second item for a project that a later attempt finished", () => {
  const table = workshop(6);
  const failed = table.work({}, 9);
  table.work({ effort: 1 }, 9);
  table.rerate(failed, 3);
  expect([table.xp, table.carried(), status(table, failed)]).toEqual([3, ["1 Flare"], "moot"]);
});

test("intrusion.routine: a routine attempt is undone, and its XP set aside for the roll", () => {
  const table = workshop(3);
  const influences = [{ kind: "asset", label: "Lab", amount: -2 } as const];
  const entryId = table.work({ effort: 2, influences });
  table.dice(3).do("gm", "intrude-on-task", { entryId, intrusion: AMBUSH });
  // The intrusion's own XP is free to spend.
  expect([table.xp, table.carried(), status(table)]).toEqual([1, ["1 Stuff 1"], "waiting"]);
  table.answer("reroll", 12);
  expect([table.xp, table.carried(), table.character().pending]).toEqual([0, ["1 Stuff 1", "1 Flare"], 60]);
});

test("task.impossible: work that not even a 20 would finish is not begun, and takes nothing", () => {
  const table = new Pack({ xp: 3 });
  table.setUp({ work: "make", thing: { kind: "cypher", name: "Flare", level: 2 } }, { supply: materials(1, 2) });
  const untouched = [3, ["1 Stuff 1", "1 Stuff 2"], 0, 0];
  const standing = () => [
    table.xp,
    table.carried().toSorted(),
    table.character().pending,
    table.card("p1", "project").attempts,
  ];
  expect(table.try("p1", "work-project", table.attempt())).toEqual({ code: "hopeless-work" });
  expect(standing()).toEqual(untouched);

  // Help could bring a target of 21 within reach, so it may be waited for.
  const held = () => table.do("p1", "work-project", { ...table.attempt(), team: { kind: "hold", for: "help" } });
  held();
  table.do("p1", "release-hold", { decisionId: table.decision("p1", "held") });
  expect(standing()).toEqual(untouched);
  held();
  table.dice(20).do("p2", "help", { ...table.acting, characterId: table.ally, allyId: table.hero, task: "Flare" });
  expect(table.carried()).toEqual(["1 Flare"]);
});

test.each([
  [null, { atMost: 1, sides: 20 }],
  [
    { atMost: 2, sides: 6 },
    { atMost: 2, sides: 6 },
  ],
])("character.artifact: one that is made with depletion %j has %j", (depletion, expected) => {
  const table = new Pack({ xp: 3 });
  table.setUp(
    { work: "make", thing: { kind: "artifact", name: "Rod", level: 1, depletion } },
    { supply: materials(1) },
  );
  table.work({}, 18);
  expect(table.items()[0].known?.depletion).toEqual(expected);
});
