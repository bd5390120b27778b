import { expect, test } from "vitest";
import { tirada } from "./testkit/command.ts";

const DAY = 28 * 60;

test.each([
  ["--level 2 --skill trained", { difficulty: 2, target: 3, materials: [1, 2], minutes: 60, xp: 0 }],
  ["--level 1 --numenera", { difficulty: 6, target: 18, materials: [1], minutes: 30 * DAY, xp: 3 }],
  ["--level 3,0 --numenera --skill Especializado", { difficulty: 8, target: 18, minutes: null }],
  [
    "--level 2 --numenera --repair",
    { difficulty: 7, materials: [2], minutes: 156 * DAY, xp: 0, outcome: "impossible" },
  ],
  ["--level 1 --exceptional --skill specialized", { target: 0, xp: 3, outcome: "routine" }],
])("craft %s", (flags, expected) => {
  const { status, stdout } = tirada(`craft ${flags} --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, expected]);
});

test("it speaks Spanish, in the game's own days", () => {
  expect(tirada("craft --level 5 --repair --lang es").stdout).toContain("Tiempo: 3 días y 14 horas");
});

test.each([
  ["craft", "--level is missing."],
  ["craft --level 0", '--level must be a whole number from 1 to 20, not "0".'],
  ["craft --level 2,5", '--level must be a whole number from 1 to 20, not "2,5".'],
  ["craft --level 2 --skill great", '--skill must be inability, untrained, trained, or specialized, not "great".'],
])("%s is refused with the reason", (args, reason) => {
  expect(tirada(args)).toEqual({ status: 1, stdout: "", stderr: `${reason}\n` });
});
