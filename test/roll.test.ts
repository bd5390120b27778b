import { describe, expect, test } from "vitest";
import { resolveTask } from "../src/rules/index.ts";
import { tirada } from "./testkit/command.ts";

const json = (args: string | string[]) =>
  JSON.parse(tirada(typeof args === "string" ? `${args} --json` : [...args, "--json"]).stdout);

describe("roll --json", () => {
  test("prints the resolver's result and nothing else", () => {
    const { status, stdout, stderr } = tirada("roll --difficulty 4 --skill trained --effort 1 --edge 1 --die 5 --json");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toEqual(resolveTask({ difficulty: 4, skill: "trained", effort: 1, edge: 1 }, 5));
  });

  test.each([
    ["--bonus -2 --die 16", { outcome: "failure", target: 15, bonus: -2 }],
    ["--assets 1 --eased 2 --hindered 4 --bonus 2 --die 16", { outcome: "success", target: 18, bonus: 2 }],
    ["--effort 2 --armor-cost 1 --impaired --die 9", { cost: 9 }],
    ["--initial-cost 2 --ability-cost 1 --effort 1 --edge 4 --die 9", { cost: 3 }],
    ["--initial-cost 2 --ability-cost 1 --effort 1 --edge 4 --edge-on-total --die 9", { cost: 2 }],
    ["--damage 4 --damage-effort 1 --armor 2 --die 19", { damage: 8, effect: null, cost: 3 }],
    ["--damage 4 --attack-effects --take-effect --die 19", { damage: 4, effect: "minor" }],
    ["--damage 1 --damage-effort 1 --area --die 15", { damage: 3 }],
    ["--damage 4 --minimum 2 --die 3", { outcome: "failure", damage: 2 }],
    ["--opposed 14 --eased 1 --die 11", { outcome: "success", target: 11 }],
    ["--eased 5 --sealed --die 1", { outcome: "success", intrusion: true }],
    ['--modifiers [{"rule":"task.asset","kind":"asset","amount":-2}] --die 9', { target: 9 }],
  ])("at difficulty 5, %s gives %j", (flags, expected) => {
    expect(json(`roll --difficulty 5 ${flags}`)).toMatchObject(expected);
  });

  test.each([
    ["TRAINED", 12],
    [" Competente ", 12],
    ["Especializado", 9],
    ["sin  competencia", 15],
    ["incapacidad", 18],
  ])("the skill %j sets target %i", (skill, target) => {
    expect(json(["roll", "--difficulty", "5,0", "--skill", skill])).toMatchObject({ target });
  });

  test("without --die it rolls one", () => {
    const { die, outcome } = json("roll --difficulty 4");
    expect(die).toBeOneOf(Array.from({ length: 20 }, (_, index) => index + 1));
    expect(outcome).toBe(die >= 12 ? "success" : "failure");
  });
});

describe("a refused roll", () => {
  test.each([
    ["--difficulty 3 --effort 2 --effort-limit 1", "effort-over-limit", "over the limit of 1"],
    ["--difficulty 3 --effort 2 --pool 4", "pool-too-low", "it costs 5 and the Pool has 4"],
    ["--difficulty 3 --retry --lang es", "retry-needs-effort", "un reintento exige al menos un nivel de Esfuerzo"],
    ["--effort 1", "invalid-input", "--difficulty is missing"],
    ["--difficulty 2,5", "invalid-input", '--difficulty must be a whole number from 0 to 1000000, not "2,5"'],
    ["--difficulty 3 --initial-cost -1 --lang es", "invalid-input", "--initial-cost debe ser un número entero"],
    ["--difficulty 3 --damage 2 --damage-effort x", "invalid-input", "--damage-effort must be a whole number"],
    ["--difficulty 3 --armor 2", "invalid-input", "--damage is missing"],
    ["--difficulty 3 --damage 2 --minimum x", "invalid-input", "--minimum must be a whole number"],
    ["--difficulty 3 --skill expert", "invalid-input", 'inability, untrained, trained, or specialized, not "expert"'],
    ["--difficulty 3 --modifiers [", "invalid-input", "--modifiers must be a JSON list"],
    ["--difficulty 0 --die 21", "invalid-input", '--die must be a whole number from 1 to 20, not "21"'],
  ])("%s exits with 1, its JSON and its reason", (flags, code, reason) => {
    const { status, stdout, stderr } = tirada(`roll ${flags} --json`);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "refused", code });
    expect(stderr).toContain(reason);
  });

  test("prints only its reason without --json", () => {
    expect(tirada("roll --difficulty 3 --retry")).toEqual({
      status: 1,
      stdout: "",
      stderr: "It cannot be attempted: a retry needs at least one level of Effort.\n",
    });
  });
});

describe("the working", () => {
  test("shows what a cap cut, the bonus and the damage, in Spanish", () => {
    const { stdout } = tirada(
      "roll --difficulty 8 --assets 3 --bonus 1 --damage 4 --initial-cost 2 --die 19 --lang es",
    );
    expect(stdout.split("\n")).toEqual([
      "Dificultad 8",
      "  -2  Recursos (task.asset): era -3, limitado por task.asset",
      "  +1  Bonificador (roll.bonus), al dado",
      "Dificultad final 6, número objetivo 18",
      "Dado: 19 + 1 = 20",
      "Resultado: éxito",
      "Daño: 7",
      "Coste: 2 (coste inicial 2)",
      "",
    ]);
  });

  test.each([
    [
      "task.routine",
      "--difficulty 1 --effort 1",
      "target number 0\nResult: routine, with no roll\nCost: 3 (Effort 3)\n",
    ],
    ["task.impossible", "--difficulty 9 --effort 1", "target number 24\nResult: impossible, with no roll\nCost: 0\n"],
    ["fight.ability", "--difficulty 0 --opposed 14 --die 14", "Total to match 14\nTarget number 14\n"],
    ["roll.one", "--difficulty 3 --die 1", "Result: failure\nNatural 1: the GM has a free intrusion\n"],
    [
      "roll.refund",
      "--difficulty 3 --effort 1 --die 20",
      "Also: major effect\nCost: 0 (the natural 20 gives back 3)\n",
    ],
  ])("%s: %s", (_rule, flags, lines) => {
    expect(tirada(`roll ${flags}`).stdout).toContain(lines);
  });
});

test("roll does not load the server", () => {
  const loaded = tirada("roll --difficulty 3", { NODE_DEBUG: "esm" }).stderr;
  expect(loaded).toContain("node_modules/commander/");
  expect(loaded).not.toMatch(/dist\/parts\/server|node_modules\/(fastify|kysely)\//);
});

describe("odds", () => {
  test("has a row for each level up to 6", () => {
    const rows = json("odds --difficulty 5 --edge 1").map(({ effort, chance, cost }) => [effort, chance, cost]);
    expect(rows).toEqual([
      [0, 0.3, 0],
      [1, 0.45, 2],
      [2, 0.6, 4],
      [3, 0.75, 6],
      [4, 0.9, 8],
      [5, 1, 10],
      [6, 1, 12],
    ]);
  });

  test("keeps the levels that the rules refuse, with the reason", () => {
    expect(json("odds --difficulty 5 --retry --pool 4 --effort-limit 2")).toMatchObject([
      { effort: 0, code: "retry-needs-effort" },
      { effort: 1, chance: 0.45 },
      { effort: 2, code: "pool-too-low" },
    ]);
  });

  test("counts Effort on damage toward the limit, and writes numbers in Spanish", () => {
    const { stdout } = tirada("odds --difficulty 3 --damage 1 --damage-effort 1 --effort-limit 2 --lang es");
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => line.trim().split(/ +/)),
    ).toEqual([
      ["Esfuerzo", "Dificultad", "Objetivo", "Probabilidad", "Coste", "Daño", "medio"],
      ["0", "3", "9", "60\u00a0%", "3", "2,90"],
      ["1", "2", "6", "75\u00a0%", "5", "3,50"],
    ]);
  });

  test.each([
    ["--difficulty x", "--difficulty must be a whole number"],
    ["--difficulty 3 --effort-limit 21", "--effort-limit must be a whole number from 0 to 20"],
    ["--difficulty 3 --initial-cost 3 --pool 2", "it costs 3 and the Pool has 2"],
    ["--difficulty 3 --damage 2 --damage-effort 2 --effort-limit 1", "over the limit of 1"],
  ])("%s is refused outright", (flags, reason) => {
    expect(tirada(`odds ${flags}`)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  });
});
