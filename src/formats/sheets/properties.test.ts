import fc from "fast-check";
import { expect, test } from "vitest";
import { REFUSAL_STATUS } from "../../contract/common/refusals.ts";
import { Imported } from "../../contract/formats/character-file.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { isObject } from "./draft/draft.ts";
import { readCharacter } from "./read.ts";
import { changed, FIXTURES, fixture, ownFile, read, readAs } from "./testkit/files.ts";

const RUNS = { seed: 20_260_104, numRuns: 500 };
const ownNpc = { format: "tirada-character", version: 1, kind: "npc", ...readAs("npc", fixture("foundry-npc")).body };
const FILES: object[] = [...FIXTURES.map(fixture), ownFile(), ownNpc];

function pathsOf(value: unknown, prefix = ""): string[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => [prefix + key, ...pathsOf(part, `${prefix}${key}.`)]);
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1_200, max: 1_200 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(undefined, "", " ", "Nadar", "1d6", "<ol start=x><li><td>", "ñ".repeat(5_001), 1e300, true, false),
);

/** Returns whether it was read, having checked that its command would take it unchanged. */
function holds(result: ReturnType<typeof read>): boolean {
  if ("code" in result) {
    expect(Object.keys(REFUSAL_STATUS)).toContain(result.code);
    return false;
  }
  expect(Imported.parse(result)).toEqual(result);
  if (result.kind === "pc") expect(checkSheet(result.body.sheet, "sheet")).toBeNull();
  else expect(result.body.npc.health).toBeLessThanOrEqual(result.body.npc.maxHealth);
  return true;
}

test("a file with any values changed is refused, or gives what its command takes", () => {
  const mangled = fc
    .constantFrom(...FILES)
    .chain((file) =>
      fc.dictionary(fc.constantFrom(...pathsOf(file)), junk, { maxKeys: 5 }).map((changes) => changed(file, changes)),
    );
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(mangled, (file) => void outcomes.add(holds(read(file)))),
    RUNS,
  );
  expect(outcomes.size).toBe(2);
});

test("so is a file with any bytes replaced", () => {
  const splice = [fc.constantFrom(...FILES), fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 })] as const;
  fc.assert(
    fc.property(...splice, (file, position, removed, added) => {
      const bytes = Buffer.from(JSON.stringify(file));
      const from = position % bytes.length;
      holds(readCharacter(Buffer.concat([bytes.subarray(0, from), added, bytes.subarray(from + removed)])));
    }),
    RUNS,
  );
});

test("nothing said of an unidentified item names it outside what is marked as secret", () => {
  const pc = fixture("foundry-pc");
  const paths = pathsOf(pc.items[9], "items.9.").filter((path) => /system\.(?!basic$|basic\.identified)/.test(path));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...paths, "items.9.type"), junk), (changes) => {
      const { body, notices, secrets } = readAs("pc", changed(pc, changes));
      const items = body.items.filter((_, index) => !secrets.items.includes(index));
      expect(JSON.stringify([body.sheet, items, notices.filter(({ secret }) => !secret)])).not.toContain("Semilla");
    }),
    { ...RUNS, numRuns: 200 },
  );
});
