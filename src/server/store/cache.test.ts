import { expect, test } from "vitest";
import { Settings } from "../../contract/members/settings.ts";
import { newGame } from "../../table/index.ts";
import { createCache } from "./cache.ts";

function game(bytes: number) {
  const gm = { id: "gm", name: "x".repeat(bytes) };
  return {
    version: 0,
    state: newGame({ id: "game", logId: "log", settings: Settings.parse({ name: "G" }), clock: 0, gm }),
  };
}

test("a heavy game pushes out as many of the least recent as it must", () => {
  const cache = createCache(100_000);
  for (const id of ["a", "b", "c", "a"]) cache.set(id, game(30_000));
  cache.set("heavy", game(60_000));
  expect(["a", "b", "c", "heavy"].filter((id) => cache.get(id))).toEqual(["a", "heavy"]);
});

test("200 light games are kept", () => {
  const cache = createCache();
  for (let number = 0; number <= 200; number += 1) cache.set(`${number}`, game(1));
  expect(["0", "1", "200"].filter((id) => cache.get(id))).toEqual(["1", "200"]);
});
