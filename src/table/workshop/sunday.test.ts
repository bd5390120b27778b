import { expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { frameRoll } from "../../referee/rolls/frame.ts";
import { obstacles, projectsIn } from "../../referee/rolls/project.ts";
import { materials, Pack } from "../testkit/pack.ts";
import { sheet } from "../testkit/party.ts";

test("a raft takes two attempts, a cypher fails and keeps its XP, and the GM leaves the clock alone", () => {
  const table = new Pack();
  const { sceneId } = table;
  const tavira = table.seat(
    "tavira",
    sheet("Tavira", { effort: 1, skills: [{ name: "Carpintería", level: "trained" }] }),
  );
  const pools = { might: 8, speed: 10, intellect: 12 };
  const edge = { might: 0, speed: 0, intellect: 1 };
  const oskil = table.seat("oskil", sheet("Oskil", { pools, maxPools: { ...pools, intellect: 16 }, edge }));
  const attempt = (member: string, commitment: CommandInput<"work-project">["commitment"]) => ({
    decisionId: table.decision(member, "project"),
    commitment,
  });
  const keep = (member: string) =>
    table.do(member, "answer-reroll", { decisionId: table.decision(member, "reroll"), answer: "keep" });

  // Both propose; the GM answers both in one visit.
  const raft = { work: "make", field: "carpentry", thing: { kind: "other", name: "Balsa", level: 2 } } as const;
  table.do("tavira", "propose-project", { sceneId, characterId: tavira, goal: raft });
  const cypher = { work: "make", thing: { kind: "cypher", name: "Bengala", level: 1 } } as const;
  table.do("oskil", "propose-project", { sceneId, characterId: oskil, goal: cypher });
  const review = () => table.decision("gm", "project-review");
  table.do("gm", "approve-project", { decisionId: review(), terms: { xp: 1 }, supply: materials(1) });
  table.do("gm", "approve-project", { decisionId: review() });

  // Her page knows what is missing, and which skill applies, before she tries.
  const view = table.view("tavira");
  const roller = { view, sceneId, character: { ...table.character(tavira, "tavira"), sheet: table.sheet(tavira) } };
  const { project: card } = projectsIn(view).find(({ decision }) => decision.mine) ?? expect.unreachable();
  const project = { ...card, terms: card.terms ?? expect.unreachable() };
  const lacking = { code: "needs-materials", params: { levels: "1, 2" } };
  expect(obstacles(roller, project)).toEqual([lacking]);
  expect(frameRoll(roller, { kind: "craft", project })).toMatchObject({ skills: ["Carpintería"] });
  const skills = ["Carpintería"];
  expect(table.try("tavira", "work-project", attempt("tavira", { skills }))).toEqual(lacking);
  table.do("gm", "add-items", { characterId: tavira, items: materials(1, 2) });

  table.dice(2).do("tavira", "work-project", attempt("tavira", { skills }));
  keep("tavira");
  expect(table.card("tavira", "task")).toMatchObject({ outcome: "failure", final: { target: 3 } });
  expect(table.try("tavira", "work-project", attempt("tavira", { skills, effort: 1 }))).toEqual({
    code: "needs-materials",
    params: { levels: "2" },
  });
  table.do("gm", "add-items", { characterId: tavira, items: materials(2) });
  table.do("tavira", "work-project", attempt("tavira", { skills, effort: 1 }));
  expect(table.card("tavira", "task").outcome).toBe("routine");
  expect([table.sheet(tavira).pools.intellect, table.carried(tavira)]).toEqual([7, ["1 Balsa"]]);

  table.dice(9).do("oskil", "work-project", attempt("oskil", { effort: 2 }));
  keep("oskil");
  expect(table.card("oskil", "task")).toMatchObject({
    terms: { difficulty: 6 },
    final: { target: 12 },
    outcome: "failure",
  });
  expect(table.sheet(oskil)).toMatchObject({ pools: { intellect: 8 }, xp: 1 });

  const characterIds = [tavira, oskil];
  const pending = () => characterIds.map((id) => table.character(id).pending);
  expect(pending()).toEqual([2 * 60, 30 * 28 * 60]);
  table.do("gm", "pass-time", { characterIds, moveClock: false });
  expect([table.state.clock, pending()]).toEqual([0, [0, 0]]);
});
