import { setTimeout as pause } from "node:timers/promises";
import { type BrowserContext, type CDPSession, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import type { Person } from "./action.ts";

const HEIGHT = 740;
const GIVE_UP_MS = 60_000;
/** A page is at rest once it has worked less than this much of such a wait, which outlasts React's hold on a fallback. */
const REST = { workMs: 2, waitMs: 350 };

/** A page as one person has it. Elements are named by XPath, since Playwright's own queries would add to the page's work. */
export interface Tab {
  readonly page: Page;
  shows(path: string): Promise<void>;
  /** Where to tap the element, once it is there. */
  find(path: string): Promise<[x: number, y: number]>;
  /** The CPU time of the page's main thread, slowed down, from the start of `work` until the page is at rest. */
  busyMs(work: () => Promise<unknown>): Promise<number>;
}

export type WithTab = <Value>(by: Person, width: number, use: (tab: Tab) => Promise<Value>) => Promise<Value>;

/** The tabs share a cache, as the visits of someone who plays every day do. */
export async function withBrowser<Value>(
  url: string,
  slowdown: number,
  use: (withTab: WithTab) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch(launchOptions);
  try {
    const context = await browser.newContext({ baseURL: url, locale: "es-ES", reducedMotion: "reduce" });
    await context.addInitScript("localStorage.clear()");
    return await use(async ({ cookie }, width, useTab) => {
      const [name = "", value = ""] = cookie.split("=");
      await context.addCookies([{ name, value, url }]);
      const tab = await openTab(context, width, slowdown);
      return useTab(tab).finally(() => tab.page.close());
    });
  } finally {
    await browser.close();
  }
}

async function openTab(context: BrowserContext, width: number, slowdown: number): Promise<Tab> {
  const page = await context.newPage();
  await page.setViewportSize({ width, height: HEIGHT });
  const session = await context.newCDPSession(page);
  // The thread's own clock, which stands still while the machine does something else.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  async function shows(path: string): Promise<void> {
    const expression = `document.evaluate(${JSON.stringify(path)}, document, null, XPathResult.BOOLEAN_TYPE).booleanValue`;
    for (const start = Date.now(); Date.now() - start < GIVE_UP_MS; await pause(100)) {
      if ((await session.send("Runtime.evaluate", { expression })).result.value) return;
    }
    throw new Error(`${page.url()} does not show ${path}`);
  }

  return {
    page,
    shows,
    async find(path) {
      await shows(path);
      await atRest(session);
      const box = await page.locator(`xpath=${path}`).first().boundingBox();
      if (!box) throw new Error(`${path} is hidden`);
      return [box.x + box.width / 2, box.y + box.height / 2];
    },
    async busyMs(work) {
      const before = await atRest(session);
      await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await work();
      const after = await atRest(session, slowdown);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      return after - before;
    },
  };
}

/** Waits for the page to be at rest, and gives all the time that its tasks have taken. */
async function atRest(session: CDPSession, slowdown = 1): Promise<number> {
  for (let last = -Infinity; ; await pause(REST.waitMs)) {
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (wanted: string): number => (metrics.find(({ name }) => name === wanted)?.value ?? 0) * 1000;
    const worked = ms("TaskDuration") - ms("DevToolsCommandDuration");
    if (worked - last < REST.workMs * slowdown) return worked;
    last = worked;
  }
}
