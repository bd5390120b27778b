import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { failure, serving, temporaryFolder, tirada } from "./testkit/command.ts";

const OWNER = { name: "Begoña", password: "una clave larga" };

function post(url: string, path: string, body: object) {
  const headers = { "content-type": "application/json", "idempotency-key": crypto.randomUUID() };
  return fetch(new URL(path, url), { method: "POST", headers, body: JSON.stringify(body) });
}

const tokenOf = (link: string) => link.trim().split("#")[1];

async function siteWithOwner() {
  const data = temporaryFolder();
  const site = await serving(["serve", "--port", "0", "--data", data]);
  const [url, setup] = site.urls;
  expect((await post(url, "/api/setup", { ...OWNER, token: tokenOf(setup) })).ok).toBe(true);
  return { ...site, url, data };
}

test("a second server on the same folder is refused, until the first has died", async () => {
  const { data, url, stop } = await siteWithOwner();
  const again = ["serve", "--port", "0", "--data", data];
  expect(tirada(again)).toEqual(failure(`Another Tirada server is already using ${data}`));
  expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  await stop("SIGKILL");
  expect(await (await serving(again)).stop("SIGTERM")).toBe(0);
});

async function takenPort() {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  return String((holder.address() as AddressInfo).port);
}

describe("serve", () => {
  test.each(["SIGINT", "SIGTERM"] as const)(
    "listens on loopback, keeps its data in ./data and closes on %s",
    async (signal) => {
      const folder = temporaryFolder();
      const { output, urls, stop } = await serving("serve --port 0", folder);
      expect(urls[0]).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
      expect(output).toContain("--host 0.0.0.0");
      expect((await fetch(`${urls[0]}/healthz`)).status).toBe(200);

      expect(await stop(signal)).toBe(0);
      // SQLite removes its write-ahead log only when it is closed in good order.
      expect(["tirada.db", "tirada.db-wal"].map((file) => existsSync(join(folder, "data", file)))).toEqual([
        true,
        false,
      ]);
    },
  );

  test("prints the owner's link only until it is used", async () => {
    const { data, stop } = await siteWithOwner();
    await stop("SIGTERM");
    const { urls } = await serving(["serve", "--port", "0", "--data", data]);
    expect(urls).toHaveLength(1);
    expect((await post(urls[0], "/api/session", OWNER)).ok).toBe(true);
  });

  test("--url goes into the links, however it is typed", async () => {
    const flags = ["--port", "0", "--data", temporaryFolder(), "--url", " HTTPS://Tirada.Example/ ", "--lang", "es"];
    const { output, urls } = await serving(["serve", ...flags]);
    expect(urls).toEqual(["https://tirada.example", expect.stringMatching(/^https:\/\/tirada\.example\/setup#./)]);
    expect(output).toContain("un proxy de este equipo");
  });

  test.each([
    ["--port", "65536", "--port must be a whole number from 0 to 65535"],
    ["--port", "", "--port must be a whole number"],
    ["--rate-limit", "0", "--rate-limit must be a whole number from 120"],
    ["--proxy", "proxy.example", "--proxy must be IP addresses or ranges"],
    ["--proxy", "0.0.0.0/0", "--proxy must be IP addresses or ranges"],
    ["--host", " ", "--host needs a value"],
    ["--data", "", "--data needs a value"],
    ["--url", "tirada.example", "--url must be an http or https address"],
    ["--url", "localhost:3000", "--url must be an http or https address"],
    ["--url", "https://tirada.example/partida", "with no path"],
  ])("%s %j is refused before anything is created", (flag, value, reason) => {
    const data = join(temporaryFolder(), "data");
    expect(tirada(["serve", "--port", "0", "--data", data, flag, value])).toEqual(failure(reason));
    expect(existsSync(data)).toBe(false);
  });

  test("a taken port is named", async () => {
    const port = await takenPort();
    expect(tirada(["serve", "--port", port, "--data", temporaryFolder()])).toEqual(
      failure(`Port ${port} is already in use`),
    );
  });

  test("a folder that cannot be written, or holds something else, is named", () => {
    const folder = temporaryFolder();
    const file = join(folder, "tirada.db");
    writeFileSync(file, "This is a file, and no database. ".repeat(20));
    expect(tirada(["serve", "--port", "0", "--data", file])).toEqual(failure(`Cannot write to the folder ${file}`));
    expect(tirada(["serve", "--port", "0", "--data", folder])).toEqual(failure(`The database in ${folder} is damaged`));
  });
});

describe("demo", () => {
  test("offers its seats on loopback, and closes", async () => {
    const folder = temporaryFolder();
    const { output, urls, stop } = await serving("demo --port 0 --lang es", folder);
    expect(output).toMatch(/^La partida de muestra está en http:\/\/127\.0\.0\.1:\d+/);
    const { seats } = await (await fetch(new URL("/api/session", urls[0]))).json();
    expect(seats.length).toBeGreaterThan(1);
    expect(await stop("SIGINT")).toBe(0);
    expect(existsSync(join(folder, "data"))).toBe(false);
  });

  test("a taken port is named", async () => {
    const port = await takenPort();
    expect(tirada(`demo --port ${port} --lang es`)).toEqual(failure(`El puerto ${port} ya está en uso`));
  });
});

describe("reset-link", () => {
  test("sets a new password while the server runs, for a name in any case", async () => {
    const { url, data } = await siteWithOwner();
    const { status, stdout } = tirada(["reset-link", " BEGOÑA", "--data", data, "--url", url]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/until \w+ \d+, \d{4}/);
    expect(stdout).toContain(`${url}/reset#`);

    const password = "otra clave larga";
    expect((await post(url, "/api/reset", { token: tokenOf(stdout), password })).ok).toBe(true);
    expect((await post(url, "/api/session", { ...OWNER, password })).ok).toBe(true);
    expect(tirada(["reset-link", "Nadie", "--data", data])).toEqual(failure('There is no account named "Nadie"'));
  });

  test("names a folder with no database, and makes none", () => {
    const data = join(temporaryFolder(), "data");
    expect(tirada(["reset-link", "Nadie", "--data", data])).toEqual(failure(`no Tirada database in ${data}`));
    expect(existsSync(data)).toBe(false);
  });
});
