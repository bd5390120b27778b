import { expect, test } from "vitest";
import { Client, ok, verdict } from "../testkit/client.ts";
import { PASSWORD } from "../testkit/site.ts";
import { addPlayer, openTable } from "../testkit/table.ts";

// Where the two databases differ by nature, the site must not.

test("a NUL, a noncharacter and half an emoji are stored, and can be looked for", async () => {
  const { site, gm, sceneId } = await openTable();
  const kept = async (label: string) =>
    (await ok(gm.device.post(`${gm.path}/invitations`, { label }))).invitation.label;
  expect(await kept("a\0b \uffff0 \uffff1\uffff\0")).toBe("a\0b \uffff0 \uffff1\uffff\0");
  expect(await kept("medio \ud83c dado")).toMatch(/^medio \ufffd+ dado$/);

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
