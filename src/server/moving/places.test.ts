import { expect, test } from "vitest";
import { type Dated, type Placed, planPlaces } from "./places.ts";

/** Imports the lists one after another, and answers with the scene's keys. Its order must hold after each move. */
function imported(lists: readonly Dated[][], taken = new Set<number>()): string[] {
  const scene: { -readonly [Key in keyof Placed]: Placed[Key] }[] = [];
  const keys = (): string[] => scene.toSorted((a, b) => a.position - b.position).map(({ key }) => key);
  for (const list of lists) {
    scene.sort((a, b) => a.position - b.position);
    const [before, plan] = [keys(), planPlaces(scene, list, taken)];
    for (const { post, to } of plan?.moves ?? []) {
      post.position = to;
      expect(keys()).toEqual(before);
    }
    for (const post of list) {
      const position = plan?.positions.get(post.key);
      if (position !== undefined) scene.push({ ...post, position });
    }
    expect(new Set(scene.map(({ position }) => position)).size).toBe(scene.length);
  }
  return keys();
}

test("the pages of a scene come out in order, in whatever order they come and however they overlap", () => {
  let seed = 16;
  const below = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let round = 0; round < 100; round += 1) {
    // Up to three posts share an instant, also across the end of a page, and the next is a second or a minute on.
    const [step, offset] = [below(2) ? 1_000 : 60_000, below(3)];
    const posts = Array.from({ length: 30 }, (_, n) => ({
      key: `p${n}`,
      at: Date.UTC(2021, 0) + step * Math.floor((n + offset) / 3),
    }));
    const pages = [0, 5, 10, 15, 20, 25].map((from) => ({
      rank: below(99),
      list: posts.slice(from, from + 5 + below(3)),
    }));
    const lists = pages.sort((a, b) => a.rank - b.rank).map(({ list }) => list);
    expect(imported(lists)).toEqual(posts.map(({ key }) => key));
  }
});

test("a file's own order outweighs its dates, even ones far outside our years", () => {
  const [a, b, c, d] = [2021, 9999, 1971, 2020].map((year) => ({ key: `${year}`, at: Date.UTC(year, 0) }));
  expect(
    imported([
      [a, d],
      [a, b, c, d],
    ] as Dated[][]),
  ).toEqual(["2021", "9999", "1971", "2020"]);
});
