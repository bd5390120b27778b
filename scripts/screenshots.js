// Takes the README's pictures from the demo's fight, into docs/screenshots/.
import { randomUUID } from "node:crypto";
import { chromium } from "@playwright/test";
import { startDemo } from "../dist/server/index.js";
import { launchOptions } from "./chromium.js";

/** @typedef {import("@playwright/test").Page} Page */

const demo = await startDemo({ port: 0, language: "en" });
const browser = await chromium.launch(launchOptions);

/**
 * Opens the demo, in the seat of the player who has an attack to meet.
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @returns {Promise<Page>}
 */
async function visit(device) {
  const page = await browser.newPage({ baseURL: demo.url, locale: "en-GB", reducedMotion: "reduce", ...device });
  await page.goto("/");
  await page.getByRole("link", { name: "Defend" }).waitFor();
  return page;
}

/**
 * As the GM, settles what the other scene waits for, so that the desk has room for the foes, and reveals their levels,
 * so that a player is shown chances.
 * @param {Page} page
 * @returns {Promise<string>} The address of the fight.
 */
async function setStage({ request }) {
  const { id } = (await (await request.get("/api/home")).json()).games[0].view;
  /** @type {import("../dist/contract/game/views.js").GameView} */
  const { fights, npcs, decisions } = (await (await request.get(`/api/games/${id}`)).json()).view;
  /** @type {(name: string, data: object) => Promise<unknown>} */
  const does = (name, data) =>
    request.post(`/api/games/${id}/commands/${name}`, {
      data,
      headers: { "idempotency-key": randomUUID() },
      failOnStatusCode: true,
    });
  for (const { id: decisionId, kind } of decisions) {
    if (kind === "offer") await does("settle-decision", { decisionId });
    if (kind === "intrusion") await does("answer-intrusion", { decisionId, accept: false });
  }
  for (const npc of npcs) await does("edit-npc", { npcId: npc.id, changes: { levelRevealed: true }, reason: "Seen" });
  return `/games/${id}/scenes/${fights[0]?.id}`;
}

/**
 * Shows the fight from this entry on, without the demo's bar of seats, which a real game does not have.
 * @param {Page} page
 * @param {string} name
 */
async function frame(page, name) {
  await page
    .getByRole("complementary", { name: "Demo", includeHidden: true })
    .evaluate((bar) => bar.style.setProperty("display", "none"));
  await page.getByRole("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await page.getByRole("button", { name: /^Jump to the end/ }).waitFor({ state: "hidden" });
  await page.getByRole("article", { name }).evaluate((entry) => {
    entry.style.scrollMarginTop = "12px";
    entry.scrollIntoView();
  });
}

try {
  const desk = await visit({ viewport: { width: 1280, height: 924 } });
  await desk.getByRole("combobox", { name: "Seat" }).selectOption({ label: "GM" });
  await desk.getByRole("link", { name: "Defend" }).waitFor({ state: "hidden" });
  const fight = await setStage(desk);
  await desk.goto(fight);
  await desk.getByRole("button", { name: "Other terms" }).waitFor();
  await desk.getByRole("button", { name: "Prepare the NPC turn" }).waitFor();
  await frame(desk, "Round 1");
  await desk.screenshot({ path: "docs/screenshots/desk.png" });

  const phone = await visit({ viewport: { width: 360, height: 924 }, deviceScaleFactor: 2, colorScheme: "dark" });
  await phone.goto(fight);
  const defend = phone.getByRole("contentinfo").getByRole("button", { name: "Defend" });
  await defend.waitFor();
  await frame(phone, "Nabe dodges");
  await phone.screenshot({ path: "docs/screenshots/round.png" });

  await phone.emulateMedia({ colorScheme: "light" });
  await defend.click();
  // Taking the blow draws no die, so the picture is the same each time.
  await phone.getByRole("dialog").getByText("Don't defend").first().click();
  await phone.getByRole("dialog").getByRole("button", { name: /^Take/ }).click();
  await phone.getByRole("contentinfo").getByRole("button", { name: "Attack", exact: true }).click();
  await phone
    .getByRole("radio", { name: /^1 level/ })
    .first()
    .check();
  await phone.screenshot({ path: "docs/screenshots/phone.png" });
} finally {
  await browser.close();
  await demo.close();
}
