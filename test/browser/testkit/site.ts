import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";
import { startServer } from "../../../src/server/index.ts";
import type { Server } from "../../../src/server/start.ts";
import { type Mailbox, startMailbox } from "../../../src/server/testkit/mailbox.ts";
import { Faults } from "./faults.ts";

export const WEB_ROOT = process.env.WEB_ROOT ?? fileURLToPath(new URL("../../../dist/web", import.meta.url));

const MONDAY_MORNING = Date.UTC(2026, 0, 5, 9);
const HOUR = 60 * 60 * 1000;

/** A real server with the built site, its own data, scripted dice and a clock that the browsers share. */
export class Site {
  url = "";
  setupUrl = "";
  /** The build that is served from the next start on. */
  webRoot = WEB_ROOT;
  /** The origin that is called in place of Discord from the next start on. */
  discordStandIn: string | undefined;
  /** The dice still to fall. Drawing one more fails the request. */
  readonly dice: number[] = [];
  readonly faults = new Faults();
  readonly #dataDir = mkdtempSync(join(tmpdir(), "tirada-"));
  readonly #devices: BrowserContext[] = [];
  #server: Server | undefined;
  #mailbox: Mailbox | undefined;
  #skew = MONDAY_MORNING - Date.now();

  async start(): Promise<void> {
    this.#server = await startServer({
      host: "127.0.0.1",
      port: this.url ? Number(new URL(this.url).port) : 0,
      dataDir: this.#dataDir,
      webRoot: this.webRoot,
      smtp: this.#mailbox,
      // Once restarted, it takes its own address for a push service, so that no test names a real one.
      pushStandIn: this.url || undefined,
      discordStandIn: this.discordStandIn,
      clock: () => this.#now(),
      dice: () => this.#nextDie(),
    });
    this.url = this.#server.url;
    this.setupUrl = this.#server.setupUrl ?? "";
  }

  /** Comes back on the same port, with the same data. */
  async restart(whileDown?: () => Promise<void>): Promise<void> {
    this.faults.excuse(/net::ERR_(CONNECTION_|SOCKET_NOT_CONNECTED|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE)/);
    await this.#stop();
    await whileDown?.();
    await this.start();
  }

  /** Comes back with a mail server. */
  async setUpMail(): Promise<void> {
    this.#mailbox = await startMailbox();
    await this.restart();
  }

  /** Sends what is due, and gives the text of each mail that this address has had since it was last asked. */
  async mailFor(address: string): Promise<string[]> {
    const box = this.#mailbox;
    if (!box) throw new Error("The site has no mail server");
    await this.#server?.sweep();
    const theirs = box.mails.filter(({ to }) => to.includes(address));
    box.mails = box.mails.filter((mail) => !theirs.includes(mail));
    return theirs.map(({ raw }) => raw.slice(raw.indexOf("\r\n\r\n")).trim());
  }

  /** Every mail is refused for good while the work lasts. */
  async refusingMail(work: () => Promise<void>): Promise<void> {
    if (!this.#mailbox) throw new Error("The site has no mail server");
    this.#mailbox.refusal = 550;
    await work();
    this.#mailbox.refusal = null;
  }

  /** What the `List-Unsubscribe` header of the latest mail names. */
  async unsubscribeLink(): Promise<string> {
    await this.#server?.sweep();
    return /^List-Unsubscribe: <(.*)>/m.exec(this.#mailbox?.mails.at(-1)?.raw ?? "")?.[1] ?? "";
  }

  /** Moves every clock on, and applies the defaults that fall due. */
  async hoursPass(hours: number): Promise<void> {
    this.#skew += Math.round(hours * HOUR);
    await Promise.all(this.#devices.map((device) => device.clock.setSystemTime(this.#now())));
    await this.#server?.sweep();
  }

  /** For a browser that cannot share the clock. */
  async keepRealTime(): Promise<void> {
    this.#skew = 0;
    await this.restart();
  }

  /** Copies the data and the time to a folder, for `load`. */
  async save(folder: string): Promise<void> {
    await this.restart(async () => cpSync(this.#dataDir, join(folder, "data"), { recursive: true }));
    writeFileSync(join(folder, "time"), String(this.#now()));
  }

  async load(folder: string): Promise<void> {
    await this.restart(async () => {
      cpSync(join(folder, "data"), this.#dataDir, { recursive: true });
      await this.hoursPass((Number(readFileSync(join(folder, "time"), "utf8")) - this.#now()) / HOUR);
    });
  }

  async shareClock(device: BrowserContext): Promise<void> {
    this.#devices.push(device);
    await device.clock.setSystemTime(this.#now());
  }

  async remove(): Promise<void> {
    await this.#stop();
    await this.#mailbox?.close();
    rmSync(this.#dataDir, { recursive: true });
  }

  async #stop(): Promise<void> {
    await this.#server?.close();
    this.#server = undefined;
  }

  #now(): number {
    return Date.now() + this.#skew;
  }

  #nextDie(): number {
    const die = this.dice.shift();
    if (die === undefined) throw new Error("No die was scripted");
    return die;
  }
}
