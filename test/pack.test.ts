import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HIDE, lines, moduleFiles, zip } from "../src/formats/packs/testkit/packs.ts";
import { failure, temporaryFolder, tirada } from "./testkit/command.ts";

function saved(name: string, bytes: Buffer) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

test("--json gives the entries with their suggested effects, and what is skipped", async () => {
  const { status, stdout } = tirada(["pack", saved("m.zip", zip(await moduleFiles())), "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    entries: [
      { kind: "ability", name: "Empellón", pack: "Cosas", effects: [] },
      { kind: "ability", name: "Piel de sal", effects: [{ kind: "armor", amount: 1 }], accepted: [] },
      { kind: "cypher", level: "1d6+2", effects: [] },
      { kind: "creature", level: 4, health: 15, damage: 5, armor: 2, otherLevels: [{ level: 2 }], effects: [] },
      { kind: "table", effects: [] },
    ],
    skipped: [{ reason: "journal" }, { reason: "vehicle" }, { reason: "pictures" }],
  });
});

test("the summary is in the user's language, and a damaged file fails the command without hiding the others", () => {
  const files = [saved("a.db", lines(HIDE)), saved("b.json", Buffer.from('{"name'))];
  expect(tirada(["pack", ...files, "--lang", "es"])).toEqual({
    status: 1,
    stdout: expect.stringContaining("Capacidades: 1"),
    stderr: expect.stringContaining("b.json: Dañado o cortado"),
  });
});

test("a file that is missing, or is no pack, is refused", () => {
  expect(tirada("pack nowhere.zip")).toEqual(failure("There is no file nowhere.zip"));
  const { status, stdout } = tirada(["pack", saved("a.txt", Buffer.from("Hola")), "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { outcome: "refused", code: "unknown", entries: [] }]);
});
