import type { BrowserContext } from "@playwright/test";

/** What Chromium logs when the server ends a stream, and then knows no such game. */
export const SEAT_LOST = /ERR_INCOMPLETE_CHUNKED_ENCODING|status of 404/;

/** Collects console errors, uncaught exceptions and requests to other hosts. Any of them fails the test. */
export class Faults {
  readonly found: string[] = [];
  readonly #excuses = new Set<RegExp>();

  watch(context: BrowserContext, who: string, origin: string): void {
    const note = (fault: string): void => {
      if (![...this.#excuses].some((excuse) => excuse.test(fault))) this.found.push(`${who}: ${fault}`);
    };
    context.on("weberror", (error) => note(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error") note(`${message.text()} at ${message.location().url}`);
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== origin) note(`request to ${request.url()}`);
    });
  }

  /** For the rest of the test. */
  excuse(fault: RegExp): void {
    this.#excuses.add(fault);
  }

  /** Chromium logs each refused or failed request as an error, so a test that provokes one says so. */
  async expecting(fault: RegExp, action: () => Promise<void>): Promise<void> {
    this.#excuses.add(fault);
    await action();
    this.#excuses.delete(fault);
  }
}
