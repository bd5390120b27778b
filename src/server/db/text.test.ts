import { expect, test } from "vitest";
import { Client, ok, verdict } from "../testkit/client.ts";
import { inDatabase } from "../testkit/database.ts";
import { PASSWORD } from "../testkit/site.ts";
import { addPlayer, openTable } from "../testkit/table.ts";

// Where the two databases differ by nature, the site must not.

test("a NUL, a noncharacter and half an emoji are stored, and can be looked for", async () => {
  const { site, gm, sceneId } = await openTable();
  // Straight into a column, so that it does not rest on what each route cleans.
  const kept = (value: string) =>
    inDatabase(site, (db) => db.insertInto("site_secrets").values({ name: value, value }).returning("value").execute());
  const odd = "a\0b \uffff0 \uffff1\uffff\0";
  expect(await kept(odd)).toEqual([{ value: odd }]);
  expect(await kept("medio \ud83c dado")).toEqual([{ value: expect.stringMatching(/^medio \ufffd+ dado$/) }]);

  const id = await gm.writes(sceneId, "campana\0 \ud83c");
  expect((await ok(gm.get("/search?q=CAMPANA%00"))).found).toMatchObject([{ id }]);
  const missing = [gm.get("/entries/%00"), gm.get("/pictures/%00"), gm.device.get("/api/games/%00")];
  expect(await Promise.all(missing.map(verdict))).toEqual(missing.map(() => "404 not-found"));
  const stranger = new Client(site).post("/api/session", { name: "Uno\0\ud83c", password: PASSWORD });
  expect(await verdict(stranger)).toMatch(/^4/);
});

test("names sort by their code points, whatever the database's locale", async () => {
  const { site, gm } = await openTable();
  for (const name of ["a_z", "a-z", "Øa", "a1"]) await addPlayer(site, gm, name);
  const { accounts } = await ok(gm.device.get("/api/accounts"));
  const names = accounts.map(({ name }: { name: string }) => name);
  expect(names).toEqual(["a-z", "a1", "a_z", "Dos", "Dueña", "Uno", "Øa"]);
});
