import { expect, test } from "vitest";
import { tirada } from "./testkit/command.ts";

test.each([
  ["64", 32, 2],
  ["20 --overland --terrain rough", 10, 2],
  ["12,5 --overland --terrain Irregular", 10, 1.25],
  ["64 --mounted", 64, 1],
  ["16 --terrain water", 8, 2],
  ["16 --terrain agua --swimmer", 16, 1],
  ["32 --terrain rough --gravity high", 32 / 3, 3],
])("travel %s", (args, kmPerDay, days) => {
  const { status, stdout } = tirada(`travel ${args} --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { kmPerDay: expect.closeTo(kmPerDay), days: expect.closeTo(days) },
  ]);
});

test("it speaks Spanish, in the game's own days", () => {
  expect(tirada("travel 40 --lang es").stdout).toBe(
    "Ritmo: 32 km al día, 4,8 km/h\nJornadas: 1,25\nTiempo: 1 día, 1 hora y 40 minutos\n",
  );
});

test.each([
  ["travel far", "The distance must be a number"],
  ["travel 1,500", "could have decimals or thousands"],
  ["travel 10 --terrain lava", "--terrain must be"],
  ["travel 10 --gravity zero", "--gravity must be"],
])("%s is refused with the reason", (args, reason) => {
  expect(tirada(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});
