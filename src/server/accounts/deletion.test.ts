import { expect, test } from "vitest";
import { fairDie } from "../common/random.ts";
import { openStorage } from "../db/open.ts";
import { createGame } from "../home/games.ts";
import { join } from "../members/join.ts";
import { createServices } from "../services.ts";
import type { Games } from "../store/games.ts";
import { ok, verdict } from "../testkit/client.ts";
import { breakTable, valuesOf } from "../testkit/database.ts";
import { PASSWORD } from "../testkit/site.ts";
import { addPlayer, type Member, openTable, startGame } from "../testkit/table.ts";
import { deleteAccount } from "./deletion.ts";

const seated = async (gm: Member) => (await gm.game()).view.members.filter(({ gone }) => !gone).map(({ name }) => name);
const erase = ({ device }: Member) => verdict(device.post("/api/account/delete", { password: PASSWORD }));

/** Deletes Uno's account, with `meanwhile` run once between the listing of its games and the leaving of them. */
async function deleteDuring({ site, one }: Awaited<ReturnType<typeof openTable>>, meanwhile: () => Promise<unknown>) {
  const { account } = await ok(one.device.get("/api/session"));
  const services = createServices(await openStorage(site), () => site.now, fairDie);
  let once: Promise<unknown> | undefined;
  const writeMany: Games["writeMany"] = async (gameIds, work) => {
    once ??= meanwhile();
    await once;
    return services.games.writeMany(gameIds, work);
  };
  const refusal = await deleteAccount({ ...services, games: { ...services.games, writeMany } }, account, PASSWORD);
  await services.db.destroy();
  return refusal;
}

test("an account that joins a game while it is being deleted leaves that one too", async () => {
  const table = await openTable();
  const { site, gm, one } = table;
  const other = await startGame(gm.device, "La otra");
  const token = await other.invites();
  expect(await deleteDuring(table, () => ok(one.device.post("/api/join", { token, account: null })))).toBeNull();
  expect([await seated(gm), await seated(other)]).toEqual([["Dueña", "Dos"], ["Dueña"]]);
  expect(await valuesOf(site, "select name from accounts order by name")).toEqual(["Dos", "Dueña"]);
});

test("one whose own game gains a player meanwhile is refused, and has left nothing", async () => {
  const table = await openTable();
  const { site, gm, one } = table;
  const own = await startGame(one.device, "La suya");
  expect(await deleteDuring(table, () => addPlayer(site, own, "Tres"))).toMatchObject({ code: "hand-chair-first" });
  expect(await seated(gm)).toEqual(["Dueña", "Uno", "Dos"]);
});

test("a request that was let in before the deletion gives the account no seat, and spares the invitation", async () => {
  const { site, gm, one } = await openTable();
  const other = await startGame(gm.device, "La otra");
  const token = await other.invites();
  const { account } = await ok(one.device.get("/api/session"));
  const { settings } = (await gm.game()).view.header;
  expect(await erase(one)).toBe("200");

  const services = createServices(await openStorage(site), () => site.now, fairDie);
  expect(await join(services, token, account)).toEqual({ code: "signed-out" });
  expect(await createGame(services, account, "key", { settings, clock: 0 })).toEqual({ code: "signed-out" });
  await services.db.destroy();
  expect(await verdict(gm.device.post("/api/links/inspect", { token }))).toBe("200");
});

test("a deletion that fails on the way leaves the account in every game", async () => {
  const { site, gm, one } = await openTable();
  const repair = await breakTable(site, "game_log");
  expect(await erase(one)).toBe("500 server-error");
  await repair();
  expect((await ok(one.device.get("/api/home"))).games).toHaveLength(1);
  expect(await seated(gm)).toEqual(["Dueña", "Uno", "Dos"]);
});

test("deleting among a burst of joins leaves no seat behind", async () => {
  const { site, gm, one } = await openTable();
  const others = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => startGame(gm.device, `Mesa ${number}`)));
  const tokens = await Promise.all(others.map((other) => other.invites()));
  const joins = tokens.map((token) => verdict(one.device.post("/api/join", { token, account: null })));
  expect(await erase(one)).toBe("200");
  for (const answer of await Promise.all(joins)) expect(["200", "401 signed-out"]).toContain(answer);
  for (const other of others) expect(await seated(other)).toEqual(["Dueña"]);
  expect(await valuesOf(site, "select name from accounts where name = 'Uno'")).toEqual([]);
});
