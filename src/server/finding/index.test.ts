import { expect, test } from "vitest";
import { Chance } from "../../../tools/simulation/model/chance.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Entry } from "../../table/index.ts";
import { DAY } from "../common/time.ts";
import { findEntry } from "../store/entries.ts";
import { storeEntries } from "../store/filing.ts";
import { inDatabase, query, valuesOf } from "../testkit/database.ts";
import { prose } from "../testkit/samples.ts";
import { openTable, startGame, type Table } from "../testkit/table.ts";
import { allFound } from "./testkit/search.ts";

interface OldPost {
  readonly id: string;
  readonly at: number;
  readonly text: string;
  readonly secret?: boolean;
}

/** Stores posts in one go and with dates of their own, as bringing a story in does. */
async function store({ site, gm, sceneId }: Table, posts: readonly OldPost[]): Promise<void> {
  const modelId = await gm.writes(sceneId, "Modelo");
  // With the server down, since on this one thread it would wait for the lock and never let it be freed.
  await site.restart(() =>
    inDatabase(site, (db) =>
      db.transaction().execute(async (tx) => {
        const { last_position } = await tx
          .updateTable("games")
          .set((row) => ({ last_position: row("last_position", "+", posts.length) }))
          .where("id", "=", gm.gameId)
          .returning("last_position")
          .executeTakeFirstOrThrow();
        const model = await findEntry(tx, gm.gameId, modelId);
        const added = posts.map(
          ({ id, at, text, secret }) =>
            ({ ...model, id, at, document: prose(text), audience: secret ? [] : "everyone" }) as Entry,
        );
        await storeEntries(tx, gm.gameId, { added, changed: [], deleted: [] }, last_position - posts.length + 1);
      }),
    ),
  );
}

test("in a long story, search finds what reading every post would, by date, and nothing of another game", async () => {
  const table = await openTable({ rateLimit: 1e9 });
  const { site, gm, one } = table;
  const chance = new Chance(16);
  const ODDS = { sal: 0.5, salina: 0.1, de: 0.3, faro: 0.08, ñu: 0.02, 灯台: 0.01 };
  const posts = Array.from({ length: 700 }, (_, number) => {
    const words = Object.entries(ODDS).flatMap(([word, odds]) => (chance.maybe(odds) ? [word] : []));
    const at = site.now - chance.between(1, 300) * DAY;
    return { id: `p${number}`, at, words, text: `¡${words.join(", ")}!`, secret: chance.maybe(0.3) };
  });
  await store(table, posts);
  const other = await startGame(gm.device);
  await other.writes(await other.makes("create-scene", { scene: { name: "Otra" } }), "sal salina de faro ñu 灯台");

  const newestFirst = posts.toSorted((a, b) => a.at - b.at).reverse();
  for (const q of ["sal", "sali", "de", "ñu", "灯", "faro de s", "ñu salina", "nada"])
    for (const member of [one, gm]) {
      const expected = newestFirst
        .filter(({ secret }) => member === gm || !secret)
        .filter(({ words }) => q.split(" ").every((term) => words.some((word) => word.startsWith(term))));
      expect(await allFound(member, q), q).toEqual(expected.map(({ id }) => id));
    }
});

test("what is past the newest rows is still followed through edits, renumbering, a restart and deletion", async () => {
  const table = await openTable();
  const { site, gm, one, sceneId } = table;
  const entryId = await one.writes(sceneId, "Una xilofonista");
  await store(
    table,
    Array.from({ length: 300 }, (_, number) => ({ id: `p${number}`, at: site.now, text: "Olas" })),
  );
  expect(await allFound(gm, "xilo")).toEqual([entryId]);
  await one.does("edit-post", { entryId, document: prose("Un zahorí") });
  await site.restart(async () => {
    for (const table of ["entries", "entry_readers"])
      await query(site, `update ${table} set position = position - 9000`);
  });
  expect([await allFound(gm, "xilo"), await allFound(gm, "zaho")]).toEqual([[], [entryId]]);

  await one.does("delete-post", { entryId });
  expect(await allFound(gm, "zaho")).toEqual([]);
  await site.restart();
  expect(await site.stored()).not.toMatch(/xilofonista|zahori/);
});

test("the server files by itself, whatever a post holds, and a damaged one stops no other", async () => {
  const table = await openTable();
  const { site, gm } = table;
  const signs = Array.from({ length: LIMITS.postCharacters / 2 }, (_, at) => String.fromCodePoint(0x20000 + at));
  await store(table, [
    { id: "signs", at: 0, text: signs.join(" ") },
    { id: "word", at: 8e15, text: "é".repeat(LIMITS.postCharacters) },
    { id: "damaged", at: site.now, text: "Rota" },
  ]);
  await query(site, "update entries set body = '{', unfiled = 1 where id = 'damaged'");
  await site.server.sweep();
  expect(await valuesOf(site, "select id from entries where unfiled = 1")).toEqual([]);
  expect(await allFound(gm, signs.at(-1) ?? "")).toEqual(["signs"]);
  expect(await allFound(gm, "e".repeat(100))).toEqual(["word"]);
});
