// Takes the README's pictures from the demo, into docs/screenshots/.
import { randomUUID } from "node:crypto";
import { chromium } from "@playwright/test";
import { startDemo } from "../dist/parts/server.js";
import { launchOptions } from "./chromium.js";

/** @typedef {import("@playwright/test").Page} Page */

const demo = await startDemo({ port: 0, language: "en" });
const browser = await chromium.launch(launchOptions);

/**
 * Opens the demo, in the seat of the player who has attacks to meet.
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @returns {Promise<Page>}
 */
async function visit(device) {
  const page = await browser.newPage({ baseURL: demo.url, locale: "en-GB", reducedMotion: "reduce", ...device });
  await page.goto("/");
  await page.getByRole("link", { name: "Defend" }).waitFor();
  return page;
}

/** @param {Page} page */
async function sitAsGm(page) {
  await page.getByRole("combobox", { name: "Seat" }).selectOption({ label: "GM" });
  await page.getByRole("link", { name: "Defend" }).waitFor({ state: "hidden" });
}

/**
 * The game as that page's seat sees it, and a way to send its commands.
 * @param {Page} page
 */
async function gameOf({ request }) {
  const { id } = (await (await request.get("/api/home")).json()).games[0].view;
  /** @type {import("../src/contract/game/views.ts").GameView} */
  const view = (await (await request.get(`/api/games/${id}`)).json()).view;
  /** @type {(name: string, data: object) => Promise<unknown>} */
  const does = (name, data) =>
    request.post(`/api/games/${id}/commands/${name}`, {
      data,
      headers: { "idempotency-key": randomUUID() },
      failOnStatusCode: true,
    });
  return { view, does };
}

/**
 * As the GM, settles what the other scene waits for, so that the desk has room for the foes, and reveals their levels,
 * so that a player is shown chances.
 * @param {Page} page
 * @returns {Promise<string>} The address of the fight.
 */
async function setStage(page) {
  const { view, does } = await gameOf(page);
  const { id, fights, npcs, decisions } = view;
  for (const { id: decisionId, kind } of decisions) {
    if (kind === "offer" || kind === "reply") await does("settle-decision", { decisionId });
    if (kind === "intrusion") await does("answer-intrusion", { decisionId, accept: false });
  }
  const queued = (await gameOf(page)).view.decisions.filter(({ kind }) => kind === "move-on");
  await does("dismiss-queued", { decisionIds: queued.map((decision) => decision.id) });
  for (const npc of npcs) await does("edit-npc", { npcId: npc.id, changes: { levelRevealed: true }, reason: "Seen" });
  return `/games/${id}/scenes/${fights[0]?.id}`;
}

/**
 * A real game has no bar of seats.
 * @param {Page} page
 */
async function hideSeats(page) {
  await page
    .getByRole("complementary", { name: "Demo", includeHidden: true })
    .evaluate((bar) => bar.style.setProperty("display", "none"));
}

/**
 * Shows the scene from this entry on.
 * @param {Page} page
 * @param {string} name
 */
async function frame(page, name) {
  await hideSeats(page);
  await page.getByRole("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await page.getByRole("button", { name: /^Jump to the end/ }).waitFor({ state: "hidden" });
  await page.getByRole("article", { name }).evaluate((entry) => {
    entry.style.scrollMarginTop = "12px";
    entry.scrollIntoView();
  });
}

try {
  const desk = await visit({ viewport: { width: 1280, height: 924 } });
  await sitAsGm(desk);
  const fight = await setStage(desk);
  await desk.goto(fight);
  await desk.getByRole("button", { name: "Other terms" }).waitFor();
  await desk.getByRole("button", { name: "Prepare the NPC turn" }).waitFor();
  await frame(desk, "Round 1");
  await desk.screenshot({ path: "docs/screenshots/desk.png" });

  const codex = await visit({ viewport: { width: 360, height: 924 }, deviceScaleFactor: 2 });
  await sitAsGm(codex);
  await codex.getByRole("link", { name: /^See the game/ }).click();
  await codex.getByRole("link", { name: "Codex" }).click();
  await codex.getByRole("link", { name: "The clock tower" }).click();
  await codex.getByText("The chain holds the sea").waitFor();
  await hideSeats(codex);
  await codex.screenshot({ path: "docs/screenshots/codex.png" });

  const phone = await visit({ viewport: { width: 360, height: 924 }, deviceScaleFactor: 2, colorScheme: "dark" });
  await phone.goto(fight);
  const foot = phone.getByRole("contentinfo");
  await foot.getByRole("button", { name: "Attacked 3 times" }).waitFor();
  await frame(phone, "Round 1");
  await phone.screenshot({ path: "docs/screenshots/round.png" });

  // Taking the blows draws no die, so the picture is the same each time.
  const { view, does } = await gameOf(phone);
  for (const { id: decisionId, kind } of view.decisions)
    if (kind === "defence") await does("defend", { decisionId, commitment: null });
  await phone.emulateMedia({ colorScheme: "light" });
  await foot.getByRole("button", { name: /^Your turn: attack/ }).click();
  await phone.getByRole("dialog").getByText("Full swing").first().click();
  await phone.screenshot({ path: "docs/screenshots/phone.png" });
} finally {
  await browser.close();
  await demo.close();
}
