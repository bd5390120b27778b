import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import type { Invited } from "../../src/contract/site/api.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { inChromium } from "./engines/chromium.ts";
import { inFirefox } from "./engines/firefox.ts";
import { PHONE, type Tab } from "./engines/tab.ts";
import { inWebKit } from "./engines/webkit.ts";
import { Api } from "./testkit/api.ts";
import { test as base } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { PASSWORD } from "./testkit/person.ts";
import { seedGame } from "./testkit/seed.ts";

const test = base.extend<{ otherHosts: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  otherHosts: async ({}, use) => {
    const asked: unknown[] = [];
    const server = createServer().listen(0, "127.0.0.1");
    for (const event of ["request", "connect"] as const) {
      server.on(event, ({ url, socket }) => {
        asked.push(url);
        socket.destroy();
      });
    }
    await once(server, "listening");
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    server.close();
    expect(asked, "requests to other hosts").toEqual([]);
  },
});

const button = (name: string): string => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
const field = (label: string): string => `//*[@id=//label[normalize-space()="${label}"]/@for]`;
const EDITOR = '//*[@contenteditable="true"]';
const NOTE = "Hasta el jueves no vuelvo a tener un rato, porque me voy de viaje.";

async function shows(tab: Tab, text: string): Promise<void> {
  await expect.poll(() => tab.evaluate("document.body.innerText")).toContain(text);
}

/** Nothing is wider than the screen. The picture stays in the test's results, to be looked at. */
async function fits(tab: Tab, name: string): Promise<void> {
  await expect.poll(() => tab.evaluate("document.getAnimations().length")).toBe(0);
  writeFileSync(test.info().outputPath(`${name}.png`), await tab.screenshot());
  expect.soft(await tab.evaluate("innerWidth")).toBe(PHONE.width);
  const spilling = `[...document.querySelectorAll("html, header, main, footer, dialog")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.tagName)`;
  expect.soft(await tab.evaluate(spilling), name).toEqual([]);
}

for (const [name, engine] of Object.entries({ Chromium: inChromium, Firefox: inFirefox, WebKit: inWebKit })) {
  test(`in ${name}, a player joins, writes, rolls, follows the game and gets over an outage`, async ({
    site,
    playwright,
    otherHosts,
  }) => {
    await site.keepRealTime();
    const apiOf = async (): Promise<Api> => new Api(await playwright.request.newContext({ baseURL: site.url }));
    const [gm, player] = [await apiOf(), await apiOf()];
    const sceneId = await seedGame({ name: "Dueña", api: gm, site });
    const game = `/games/${(await gm.view()).id}`;
    const { url } = await gm.post<Invited>(`${game}/invitations`, {});

    await engine(otherHosts, async (tab) => {
      // WebKit's driver has no way to choose a language.
      await tab.goto(`${site.url}/rules`);
      await tab.evaluate('localStorage.setItem("tirada.language", "es")');

      await tab.goto(url);
      await tab.type(field("Nombre"), "Uno");
      await tab.type(field("Contraseña"), PASSWORD);
      await fits(tab, "joining");
      await tab.click('//button[starts-with(., "Crear la cuenta")]');
      await shows(tab, "El muelle");
      await tab.evaluate(`void (window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"]
        .forEach((kind) => addEventListener(kind, (event) => faults.push(kind + (event.message ?? event.reason)))))`);

      await player.post("/session", { name: "Uno", password: PASSWORD });
      await player.does("create-character", { sheet: BREZNA });
      await gm.does("review-character", { decisionId: await gm.owes("sheet-review"), verdict: "approved" });
      await fits(tab, "game");
      await tab.click('//a[contains(., "El muelle")]');

      await tab.click(button("Escribir"));
      await tab.type(EDITOR, "Brezna salta al muelle.");
      await tab.click(button("Añadir una nota fuera de personaje"));
      await tab.type("//textarea", NOTE);
      const hidden =
        '(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)(document.querySelector("textarea"))';
      await expect.poll(() => tab.evaluate(hidden), "the note's field grows").toBeLessThanOrEqual(1);
      await fits(tab, "writing");
      await tab.click(button("Publicar"));
      await expect.poll(() => gm.everything()).toContain("Brezna salta al muelle.");

      const rating = { stat: "might", difficulty: 4 } as const;
      const characterIds = [await gm.idOf("Brezna")];
      await gm.does("offer-task", { sceneId, title: "Trepar al faro", characterIds, rating });
      await tab.click(`//main${button("Intentarlo")}`);
      await shows(tab, "Ninguno");
      await fits(tab, "committing");
      site.dice.push(16);
      await tab.click('//dialog//button[starts-with(normalize-space(), "Tirar")]');
      await shows(tab, "Brezna lo consigue");
      await fits(tab, "rolled");

      // This drawer's code has not been loaded yet.
      await site.restart(async () => {
        await shows(tab, "Sin conexión con el servidor");
        await tab.click(button("Actuar"));
        await shows(tab, "No se ha podido abrir");
      });
      await shows(tab, "Proponer");
      await fits(tab, "acting");
      await gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Sube la marea.") });
      await shows(tab, "Sube la marea.");
      expect(await tab.evaluate("faults")).toEqual([]);
    });
  });
}
