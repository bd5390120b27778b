import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import sharp from "sharp";
import { findProgram } from "../../../scripts/chromium.js";
import { type Engine, PHONE, type Tab } from "./tab.ts";

/** The window cannot be narrower than its toolbar. */
const SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: none; }";

/** Playwright drives only a WebKit of its own, so the system's is spoken to in WebDriver, on a screen that nobody sees. */
export const inWebKit: Engine = async (proxy, use) => {
  const [xvfb, driver] = [findProgram("XVFB", "Xvfb"), findProgram("WEBKIT_DRIVER", "WebKitWebDriver")];
  const home = mkdtempSync(join(tmpdir(), "tirada-webkit-"));
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), SLIM_TOOLBAR);
  const screen = spawn(
    xvfb,
    ["-screen", "0", "500x800x24", "-fbdir", home, "-nocursor", "-displayfd", "1", "-nolisten", "tcp"],
    {
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const started: ChildProcess[] = [screen];
  try {
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
      GSETTINGS_BACKEND: "memory",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    started.unshift(spawn(driver, [`--port=${port}`], { env, detached: true, stdio: "ignore" }));
    const url = `http://127.0.0.1:${port}`;
    await expect(() => send(`${url}/status`)).toPass({ timeout: 60_000 });
    const alwaysMatch = {
      proxy: {
        proxyType: "manual",
        httpProxy: new URL(proxy).host,
        sslProxy: new URL(proxy).host,
        noProxy: ["127.0.0.1"],
      },
      timeouts: { implicit: 15_000, script: 15_000 },
    };
    const { sessionId } = await send<{ sessionId: string }>(`${url}/session`, { capabilities: { alwaysMatch } });
    const session = `${url}/session/${sessionId}`;
    await send(`${session}/window/rect`, PHONE);
    await use(tabOf(session, join(home, "Xvfb_screen0")));
  } finally {
    for (const child of started) await end(child);
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
};

function tabOf(session: string, screen: string): Tab {
  /** Tries until the element can take it, as Playwright does. */
  const act = (path: string, action: string, body: object): Promise<void> =>
    expect(async () => {
      const found = await send<object>(`${session}/element`, { using: "xpath", value: path });
      await send(`${session}/element/${Object.values(found)[0]}/${action}`, body);
    }).toPass({ timeout: 30_000 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    click: (path) => act(path, "click", {}),
    type: (path, text) => act(path, "value", { text }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    screenshot: async () => {
      const script = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))";
      await send(`${session}/execute/async`, { script, args: [] });
      return pictureOf(readFileSync(screen));
    },
  };
}

/** From the X window dump that Xvfb keeps of its screen. The driver's own screenshot never answers there. */
function pictureOf(dump: Buffer): Promise<Buffer> {
  const [width, height] = [dump.readUInt32BE(16), dump.readUInt32BE(20)];
  // Each pixel is stored as blue, green, red and a spare byte.
  const pixels = dump.subarray(-4 * width * height).swap32();
  return sharp(Buffer.concat([pixels.subarray(1), Buffer.alloc(1)]), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
}

async function send<Value = void>(url: string, body?: object): Promise<Value> {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit refused ${url} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
  return value;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** With its whole group, since the driver starts the browser, and that its own helpers. */
async function end(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid);
  await once(child, "exit");
}
