import { describe, expect, test } from "vitest";
import { HOUR } from "../common/time.ts";
import { makeResetLink } from "../index.ts";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { openSite, PASSWORD, setUpOwner, signIn } from "../testkit/site.ts";
import { openTable, setTable } from "../testkit/table.ts";

const nameOf = async (device: Client) => (await ok(device.get("/api/session"))).account?.name ?? null;

describe("setup", () => {
  test("the link makes one owner, however many use it at once", async () => {
    const site = await openSite();
    const token = tokenOf(site.server.setupUrl);
    expect(site.server.setupUrl).toBe(`${site.url}/setup#${token}`);
    expect(await ok(new Client(site).get("/api/session"))).toEqual({ account: null, needsSetup: true, seats: [] });
    expect(await ok(new Client(site).post("/api/links/inspect", { token }))).toEqual({ kind: "setup" });

    const answers = await Promise.all(
      ["A", "B", "C"].map((name) => new Client(site).post("/api/setup", { token, name, password: PASSWORD })),
    );
    expect((await Promise.all(answers.map(verdict))).sort()).toEqual(["200", "410 link-used", "410 link-used"]);
    expect(answers.find(({ status }) => status === 200)?.body).toMatchObject({
      account: { owner: true },
      needsSetup: false,
    });
  });

  test("each start replaces the link, until there is an owner", async () => {
    const site = await openSite();
    const token = tokenOf(site.server.setupUrl);
    await site.restart();
    const late = new Client(site).post("/api/setup", { token, name: "A", password: PASSWORD });
    expect(await verdict(late)).toBe("410 link-revoked");
    await setUpOwner(site);
    await site.restart();
    expect(site.server.setupUrl).toBeNull();
  });

  test.each(["\u0301", "\u200b", "a\nb", "a\u0000"])("the name %j is refused beside its field", async (name) => {
    const site = await openSite();
    const { body } = await new Client(site).post("/api/setup", { token: "t", name, password: PASSWORD });
    expect(body.problems).toEqual([{ code: "invalid-input", field: "name" }]);
  });
});

describe("sessions", () => {
  test("a name matches in any case, accents and spacing, and a password in any encoding", async () => {
    const site = await openSite();
    const token = tokenOf(site.server.setupUrl);
    await ok(new Client(site).post("/api/setup", { token, name: "La Dueña", password: "contrase\u00f1a" }));
    expect(await nameOf(await signIn(site, "  la  DUENA ", "contrasen\u0303a"))).toBe("La Dueña");
  });

  test("a wrong password and an unknown name get the same answer", async () => {
    const site = await openSite();
    await setUpOwner(site);
    for (const name of ["Dueña", "Nadie"]) {
      const { status, body } = await new Client(site).post("/api/session", { name, password: "otra cosa" });
      expect([status, body]).toEqual([401, { code: "wrong-credentials", problems: [{ code: "wrong-credentials" }] }]);
    }
  });

  test("signing out ends that device's session on the server, and no other", async () => {
    const site = await openSite();
    const phone = await setUpOwner(site);
    const laptop = await signIn(site, "Dueña");
    const { cookie } = phone;
    await ok(phone.delete("/api/session"));
    expect(await verdict(phone.get("/api/home", { cookie }))).toBe("401 signed-out");
    expect(await nameOf(laptop)).toBe("Dueña");
  });

  test("a session lasts 90 days from its last use", async () => {
    const site = await openSite();
    const regular = await setUpOwner(site);
    const absent = await signIn(site, "Dueña");
    site.now += 60 * 24 * HOUR;
    expect((await regular.get("/api/session")).headers["set-cookie"]?.[0]).toContain("Max-Age=7776000");
    site.now += 30 * 24 * HOUR;
    expect([await nameOf(regular), await nameOf(absent)]).toEqual(["Dueña", null]);
  });

  test("changing the password needs the old one and signs the other devices out", async () => {
    const site = await openSite();
    const phone = await setUpOwner(site);
    const laptop = await signIn(site, "Dueña");
    const wrong = await phone.post("/api/account/password", { current: "no era", password: "una nueva clave" });
    expect(wrong.body.problems).toEqual([{ code: "wrong-password", field: "current" }]);
    await ok(phone.post("/api/account/password", { current: PASSWORD, password: "una nueva clave" }));
    expect([await nameOf(phone), await nameOf(laptop)]).toEqual(["Dueña", null]);
    await expect(signIn(site, "Dueña")).rejects.toThrow("wrong-credentials");
    expect(await nameOf(await signIn(site, "Dueña", "una nueva clave"))).toBe("Dueña");
  });

  test("the database holds Argon2id hashes, and no password or token", async () => {
    const { site, gm } = await setTable(await openSite());
    const secrets = [PASSWORD, gm.device.cookie?.split("=")[1], tokenOf(site.server.setupUrl), await gm.invites()];
    const stored = await site.stored();
    expect(stored).toContain("$argon2id$");
    expect(secrets.filter((secret) => stored.includes(secret ?? ""))).toEqual([]);
  });
});

describe("reset links", () => {
  test("the owner's latest link works once, and signs the account out everywhere else", async () => {
    const { site, gm, one } = await openTable();
    const { accounts } = await ok(gm.device.get("/api/accounts"));
    expect(accounts.map(({ name }: { name: string }) => name)).toEqual(["Dos", "Dueña", "Uno"]);
    const make = async () => tokenOf((await ok(gm.device.post(`/api/accounts/${accounts[2].id}/reset-link`))).url);
    const [stale, token] = [await make(), await make()];

    const phone = new Client(site);
    const reset = (token: string) => verdict(phone.post("/api/reset", { token, password: "una nueva clave" }));
    expect(await ok(phone.post("/api/links/inspect", { token }))).toEqual({ kind: "reset", accountName: "Uno" });
    expect([await reset(stale), await reset(token), await reset(token)]).toEqual([
      "410 link-revoked",
      "200",
      "410 link-used",
    ]);
    expect([await nameOf(phone), await nameOf(one.device)]).toEqual(["Uno", null]);
  });

  test("an invitation neither resets a password nor makes an owner", async () => {
    const { site, gm } = await openTable();
    const body = { token: await gm.invites(), name: "Tres", password: PASSWORD };
    expect(await verdict(new Client(site).post("/api/reset", body))).toBe("404 link-unknown");
    expect(await verdict(new Client(site).post("/api/setup", body))).toBe("404 link-unknown");
  });

  test("one can be made from the data folder while the server runs", async () => {
    const site = await openSite({ clock: Date.now });
    await setUpOwner(site);
    const { dataDir, databaseUrl, url, webRoot } = site;
    expect(await makeResetLink({ dataDir: webRoot, url, name: "Dueña" })).toEqual({ code: "no-database" });
    expect(await makeResetLink({ dataDir, databaseUrl, url, name: "Nadie" })).toEqual({ code: "no-account" });

    const link = await makeResetLink({ dataDir, databaseUrl, url: `${url}/`, name: "duena" });
    const token = "url" in link ? link.url.replace(`${url}/reset#`, "") : "";
    const session = await ok(new Client(site).post("/api/reset", { token, password: "una nueva clave" }));
    expect(session.account.name).toBe("Dueña");
  });
});
