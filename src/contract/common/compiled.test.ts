import { expect, test } from "vitest";
import { z } from "zod";
import { Done, Game } from "../site/api.ts";
import { byReference, compiled, oneKindOf } from "./compiled.ts";

const Animal = oneKindOf([
  z.object({ kind: z.literal("cat"), lives: z.number().max(9) }),
  z.object({ kind: z.literal("dog"), owner: byReference(z.object({ name: z.string().trim() })) }),
]);
const Farm = compiled(z.object({ animals: z.array(Animal) }));

test("what is not declared is stripped, however deep the references", () => {
  const animals = [
    { kind: "cat", lives: 9, secret: 1 },
    { kind: "dog", owner: { name: " Ana ", secret: 2 }, lives: 1 },
  ];
  expect(Farm.parse({ animals, secret: 3 })).toEqual({
    animals: [
      { kind: "cat", lives: 9 },
      { kind: "dog", owner: { name: "Ana" } },
    ],
  });
});

test("a fault behind a reference is still told by its path", () => {
  const { error } = Farm.safeParse({
    animals: [{ kind: "cat", lives: 10 }, { kind: "dog", owner: {} }, { kind: "hen" }],
  });
  expect(error?.issues.map(({ path }) => path.join("."))).toEqual([
    "animals.0.lives",
    "animals.1.owner.name",
    "animals.2.kind",
  ]);
});

test("a fault is not checked again and again on its way up through references", () => {
  const DEPTH = 10;
  let checks = 0;
  let schema: z.ZodType = z.number().refine(() => ++checks < 0);
  let value: unknown = 1;
  for (let level = 0; level < DEPTH; level++) [schema, value] = [z.array(byReference(schema)), [value]];
  expect(compiled(schema).safeParse(value).success).toBe(false);
  expect(checks).toBeLessThanOrEqual(DEPTH + 2);
});

// Zod falls back to its slow parser in silence.
test("a game and its updates can be compiled", () => {
  for (const schema of [Game, Done]) expect(() => z.compile(schema, { strict: true })).not.toThrow();
});
