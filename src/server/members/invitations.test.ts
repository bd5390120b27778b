import { expect, test } from "vitest";
import { HOUR } from "../common/time.ts";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { openSite, PASSWORD, setUpOwner } from "../testkit/site.ts";
import { addPlayer, startGame } from "../testkit/table.ts";

async function emptyGame() {
  const site = await openSite();
  const gm = await startGame(await setUpOwner(site));
  return {
    site,
    gm,
    join: (token: string, name: string, device = new Client(site), password = PASSWORD) =>
      device.post("/api/join", { token, account: { name, password } }),
    invitations: async () => (await ok(gm.get("/invitations"))).invitations,
    members: async () => (await gm.game()).view.members.map(({ name }) => name),
  };
}

test("looking at an invitation does not use it; joining does", async () => {
  const { site, gm, join, invitations, members } = await emptyGame();
  const { url } = await ok(gm.device.post(`${gm.path}/invitations`, { label: " Para Uno " }));
  const token = tokenOf(url);
  expect(url).toBe(`${site.url}/join#${token}`);

  const phone = new Client(site);
  await ok(phone.get("/join"));
  const info = { kind: "invitation", gameName: "La salina", gmName: "Dueña", characters: [] };
  expect(await ok(phone.post("/api/links/inspect", { token }))).toEqual(info);
  expect(await ok(join(token, "Uno", phone))).toEqual({ gameId: gm.gameId });
  expect((await ok(phone.get(gm.path))).view.me).toMatchObject({ name: "Uno", role: "player" });

  expect(await verdict(join(token, "Dos"))).toBe("410 link-used");
  expect(await invitations()).toMatchObject([{ label: "Para Uno", status: "used", usedBy: "Uno" }]);
  expect(await members()).toEqual(["Dueña", "Uno"]);
});

test("a revoked, expired or unknown invitation says which it is, and makes no account", async () => {
  const { site, gm, join, invitations } = await emptyGame();
  const revoked = await gm.invites();
  await ok(gm.device.delete(`${gm.path}/invitations/${(await invitations())[0].id}`));
  expect(await verdict(join(revoked, "Uno"))).toBe("410 link-revoked");
  const expired = await gm.invites();
  site.now += 14 * 24 * HOUR;
  expect(await verdict(join(expired, "Uno"))).toBe("410 link-expired");
  expect(await verdict(join("inventado", "Uno"))).toBe("404 link-unknown");
  expect((await ok(gm.device.get("/api/accounts"))).accounts).toHaveLength(1);
});

test("revoking is refused for a used invitation, and for another game's", async () => {
  const { site, gm, invitations } = await emptyGame();
  const other = await startGame((await addPlayer(site, gm, "Uno")).device);
  const [{ id }] = await invitations();
  expect(await verdict(gm.device.delete(`${gm.path}/invitations/${id}`))).toBe("410 link-used");
  expect(await verdict(other.device.delete(`${other.path}/invitations/${id}`))).toBe("404 not-found");
});

test("a refused join leaves the invitation open", async () => {
  const { site, gm, join } = await emptyGame();
  const token = await gm.invites();
  expect((await join(token, "DUENA")).body.problems).toEqual([{ code: "name-taken", field: "account.name" }]);
  const { body } = await gm.device.post("/api/join", { token, account: null });
  expect(body.problems).toEqual([{ code: "already-a-member", params: { gameId: gm.gameId } }]);
  expect(await verdict(new Client(site).post("/api/join", { token, account: null }))).toBe("401 signed-out");
  expect(await verdict(join(token, "Uno"))).toBe("200");
});

test("any account can start a game, and others join it as themselves", async () => {
  const { site, gm } = await emptyGame();
  site.now += 1;
  const other = await startGame((await addPlayer(site, gm, "Uno")).device, "Otra");
  const body = { token: await other.invites(), account: null };
  const repeats = await Promise.all([1, 2].map(() => ok(gm.device.post("/api/join", body))));
  expect(repeats).toEqual([{ gameId: other.gameId }, { gameId: other.gameId }]);
  expect((await ok(gm.device.get("/api/home"))).games).toMatchObject([
    { view: { id: other.gameId, me: { role: "player" } } },
    { view: { id: gm.gameId, me: { role: "gm" } } },
  ]);
});

test("of several people with one invitation, one gets in", async () => {
  const { gm, join, members } = await emptyGame();
  const token = await gm.invites();
  const verdicts = await Promise.all(["A", "B", "C"].map((name) => verdict(join(token, name))));
  expect(verdicts.sort()).toEqual(["200", "410 link-used", "410 link-used"]);
  expect(await members()).toHaveLength(2);
});

test("a repeated join seats once and signs in again, but only with the same password", async () => {
  const { site, gm, join, members } = await emptyGame();
  const token = await gm.invites();
  const devices = [new Client(site), new Client(site), new Client(site)];
  await Promise.all(devices.map((device) => ok(join(token, "Uno", device))));
  for (const device of devices) expect(await verdict(device.get(gm.path))).toBe("200");
  expect(await verdict(join(token, "Uno", new Client(site), "otra clave"))).toBe("410 link-used");
  expect(await verdict(join(token, "Dueña"))).toBe("410 link-used");
  expect(await members()).toEqual(["Dueña", "Uno"]);
});

test("a repeated invite makes one invitation, which any of its links opens, once", async () => {
  const { site, gm, join, invitations } = await emptyGame();
  const invite = (label: string) => gm.device.post(`${gm.path}/invitations`, { label }, { "idempotency-key": "k" });
  const tokens = await Promise.all([1, 2].map(async () => tokenOf((await ok(invite("Uno"))).url)));
  expect(await verdict(invite("Dos"))).toBe("409 key-reused");
  expect(await invitations()).toHaveLength(1);
  for (const token of tokens) await ok(new Client(site).post("/api/links/inspect", { token }));
  expect(await verdict(join(tokens[0] ?? "", "Uno"))).toBe("200");
  expect(await verdict(join(tokens[1] ?? "", "Dos"))).toBe("410 link-used");
});
