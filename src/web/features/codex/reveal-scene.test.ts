import { expect, test } from "vitest";
import { sceneToTell } from "./reveal-scene.ts";

const open = { status: "open", hidden: false, cast: "everyone" } as const;
const SCENES = [
  { ...open, id: "dock" },
  { ...open, id: "market" },
  { ...open, id: "dream", cast: ["bruma"] },
  { ...open, id: "lantern", hidden: true },
  { ...open, id: "past", status: "closed" as const },
];

test.each([
  ["the scene being read, before that of the latest post", ["teo"], ["dock", "market"], "dock"],
  ["the scene of the latest post", ["bruma"], [undefined, "dream"], "dream"],
  ["no scene that a reader is not in", ["bruma", "teo"], ["dream", "dock"], "dock"],
  ["no hidden or closed scene", ["teo"], ["lantern", "past"], "market"],
])("a revelation is told in %s", (_, readers, likely, expected) => {
  expect(sceneToTell(SCENES, readers, likely)?.id).toBe(expected);
});

test("with no scene that reaches its readers, there is none", () => {
  expect(sceneToTell(SCENES.slice(2), ["teo"], ["dream"])).toBeUndefined();
});
