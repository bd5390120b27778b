import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Server, type ServerOptions, startServer } from "../start.ts";
import { Client, ok, tokenOf } from "./client.ts";
import type { Copy } from "./copies.ts";
import { allRows, newDatabase, TEST_DATABASE_URL } from "./database.ts";

export const PASSWORD = "sal y relojes";

/** A real server on loopback with its own data folder, clock and dice. It is removed when the test ends. */
export interface TestSite {
  /** Where it listens, whatever its public URL. */
  url: string;
  server: Server;
  now: number;
  /** The dice still to fall. Drawing one more is a fault. */
  readonly dice: number[];
  readonly dataDir: string;
  /** Set if it lives in PostgreSQL, as all do under `TEST_DATABASE_URL` unless opened with `databaseUrl: undefined`. */
  readonly databaseUrl: string | undefined;
  readonly webRoot: string;
  restart<Value>(whileDown?: () => Value | Promise<Value>): Promise<Value>;
  /** Every byte in the data folder, or every row in PostgreSQL. */
  stored(): Promise<string>;
}

const EMPTY: Copy = async () => TEST_DATABASE_URL && newDatabase();

export async function openSite(options: Partial<ServerOptions> = {}, copy = EMPTY): Promise<TestSite> {
  const folder = mkdtempSync(join(tmpdir(), "tirada-"));
  const { dataDir = join(folder, "data") } = options;
  const databaseUrl = "databaseUrl" in options ? options.databaseUrl : await copy(dataDir);
  const webRoot = join(folder, "web");
  mkdirSync(join(webRoot, "assets"), { recursive: true });
  writeFileSync(join(webRoot, "index.html"), "<!doctype html><title>Tirada</title>");

  async function start(): Promise<void> {
    // A server with a public URL does not tell its port.
    const port = options.url ? await freePort() : 0;
    const scripted = { clock: () => site.now, dice: nextDie };
    site.server = await startServer({
      port,
      host: "127.0.0.1",
      dataDir,
      databaseUrl,
      webRoot,
      log: false,
      ...scripted,
      ...options,
    });
    site.url = options.url ? `http://127.0.0.1:${port}` : site.server.url;
  }

  function nextDie(): number {
    const die = site.dice.shift();
    if (die === undefined) throw new Error("No die was scripted");
    return die;
  }

  const site = {
    now: Date.UTC(2026, 0, 5),
    dice: [] as number[],
    dataDir,
    databaseUrl,
    webRoot,
    async restart(whileDown) {
      await site.server.close();
      const value = await whileDown?.();
      await start();
      return value;
    },
    stored: async () =>
      databaseUrl
        ? JSON.stringify(await allRows(site))
        : readdirSync(dataDir).reduce((all, file) => all + readFileSync(join(dataDir, file), "latin1"), ""),
  } as TestSite;
  await start();
  onTestFinished(async () => {
    await site.server.close();
    rmSync(folder, { recursive: true });
  });
  return site;
}

export async function setUpOwner(site: TestSite, name = "Dueña"): Promise<Client> {
  const owner = new Client(site);
  await ok(owner.post("/api/setup", { token: tokenOf(site.server.setupUrl), name, password: PASSWORD }));
  return owner;
}

export async function signIn(site: TestSite, name: string, password = PASSWORD): Promise<Client> {
  const device = new Client(site);
  await ok(device.post("/api/session", { name, password }));
  return device;
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  await new Promise<void>((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
