import { launch } from "puppeteer-core";
import { findProgram } from "../../../scripts/chromium.js";
import { type Engine, PHONE } from "./tab.ts";

/** Playwright needs a newer Firefox than Debian's, or its own. Puppeteer's profile turns off updates and telemetry. */
export const inFirefox: Engine = async (proxy, use) => {
  const { hostname, port } = new URL(proxy);
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    defaultViewport: PHONE,
    timeout: 60_000,
    // Without it, a release ignores the address given for its remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.trr.mode": 5,
      "dom.push.connection.enabled": false,
      "media.gmp-manager.updateEnabled": false,
      "browser.region.network.url": "",
      "browser.newtabpage.enabled": false,
      "extensions.systemAddon.update.enabled": false,
      "app.normandy.enabled": false,
      "datareporting.healthreport.uploadEnabled": false,
      "datareporting.usage.uploadEnabled": false,
      "telemetry.fog.test.localhost_port": -1,
      "network.proxy.type": 1,
      "network.proxy.http": hostname,
      "network.proxy.http_port": Number(port),
      "network.proxy.ssl": hostname,
      "network.proxy.ssl_port": Number(port),
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
    },
  });
  try {
    const page = await browser.newPage();
    await use({
      goto: async (url) => void (await page.goto(url)),
      click: (path) => page.locator(`xpath/${path}`).click(),
      type: async (path, text) => (await page.locator(`xpath/${path}`).waitHandle()).type(text),
      evaluate: (expression) => page.evaluate(expression),
      screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    });
  } finally {
    await browser.close();
  }
};
