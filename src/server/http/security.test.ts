import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { openSite, PASSWORD, setUpOwner } from "../testkit/site.ts";
import { openTable, startGame } from "../testkit/table.ts";

const newGame = { settings: { name: "Otra" } };

describe("on plain HTTP with no public URL", () => {
  test("nothing pushes the browser to HTTPS, and no inline script or style may run", async () => {
    const site = await openSite();
    await setUpOwner(site);
    const { headers } = await new Client(site).post("/api/session", { name: "Dueña", password: PASSWORD });
    expect(headers["set-cookie"]?.[0]).toMatch(/^tirada=\w+; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(headers["cache-control"]).toBe("no-store");

    const page = (await new Client(site).get("/")).headers;
    expect(page["strict-transport-security"]).toBeUndefined();
    expect(page["content-security-policy"]).toContain("default-src 'self';");
    expect(page["content-security-policy"]).not.toMatch(/unsafe|upgrade-insecure/);
  });

  test("a write must come from the host that it is sent to, and links point there", async () => {
    const site = await openSite();
    const { device, path } = await startGame(await setUpOwner(site));
    for (const origin of ["http://elsewhere.test", "http://127.0.0.1:1", "null"]) {
      expect(await verdict(device.post("/api/games", newGame, { origin }))).toBe("403 wrong-origin");
    }
    expect((await ok(device.get("/api/home"))).games).toHaveLength(1);

    for (const origin of ["http://salon.test:3000", undefined]) {
      const { url } = await ok(device.post(`${path}/invitations`, {}, { host: "salon.test:3000", origin }));
      expect(url).toMatch(/^http:\/\/salon\.test:3000\/join#/);
    }
  });
});

test("a public HTTPS URL decides the origin, the links and the cookie", async () => {
  const origin = "https://tirada.test";
  const site = await openSite({ url: `${origin}/` });
  expect(site.server.setupUrl).toMatch(/^https:\/\/tirada\.test\/setup#/);
  const device = new Client(site);
  const owner = { token: tokenOf(site.server.setupUrl), name: "Dueña", password: PASSWORD };
  expect(await verdict(device.post("/api/setup", owner))).toBe("403 wrong-origin");

  const { headers } = await device.post("/api/setup", owner, { origin });
  expect(headers["set-cookie"]?.[0]).toMatch(/^__Host-tirada=.*; HttpOnly; Secure; SameSite=Lax$/);
  expect(headers["strict-transport-security"]).toContain("max-age=");
  const { gameId } = await ok(device.post("/api/games", newGame, { origin }));
  const { url } = await ok(device.post(`/api/games/${gameId}/invitations`, {}, { origin: undefined }));
  expect(url).toMatch(/^https:\/\/tirada\.test\/join#/);
});

test("only what a member's own page reads is compressed", async () => {
  const { gm, one, sceneId } = await openTable();
  const encoding = async (method: string, path: string, from: string, body?: unknown) => {
    const headers = { "accept-encoding": "gzip", "sec-fetch-site": from };
    const response = await one.device.open(method, `${gm.path}${path}`, JSON.stringify(body), headers);
    response.destroy();
    return [response.statusCode, response.headers["content-encoding"]];
  };
  for (const path of ["", "/stream?compact=true"]) {
    expect(await encoding("GET", path, "same-origin")).toEqual([200, "gzip"]);
    for (const from of ["same-site", "cross-site"]) expect(await encoding("GET", path, from)).toEqual([200, undefined]);
  }
  const post = { sceneId, speaker: { kind: "member" }, document: prose("Largo. ".repeat(500)) };
  expect(await encoding("POST", "/commands/write-post", "same-origin", post)).toEqual([200, undefined]);
});

test("the data folder and its files are the user's alone", async () => {
  const { dataDir } = await openSite({ databaseUrl: undefined });
  const modes = [".", ...readdirSync(dataDir)].map((file) => statSync(join(dataDir, file)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600, 0o600]);
});
