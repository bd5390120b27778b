import { expect, type Page } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { FIRST_VISIT } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

interface Fiber {
  readonly type: unknown;
  readonly flags: number;
  readonly stateNode: unknown;
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
  readonly alternate: Fiber | null;
}

declare global {
  /** For each render of a component, the id of the entry that it is part of, or "" outside the timeline's entries. */
  var renders: string[];
}

/** Listens to React as its developer tools do, which works on the site as it is shipped. */
function recordRenders(): void {
  const PERFORMED_WORK = 1;
  function visit(fiber: Fiber, within: string): void {
    const entryId = (fiber.stateNode instanceof HTMLElement && fiber.stateNode.dataset.entry) || within;
    if (typeof fiber.type === "function" && fiber.flags & PERFORMED_WORK) renders.push(entryId);
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) visit(child, entryId);
  }
  const onCommitFiberRoot = (_: number, root: { current: Fiber }): void => visit(root.current, "");
  const hook = { supportsFiber: true, inject: () => 1, onCommitFiberRoot };
  Object.assign(globalThis, { renders: [], __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });
}

/** How many of the entries that were already on the page are rendered again for something that happens. */
async function entriesRenderedBy(page: Page, what: string, happen: () => Promise<void>): Promise<number> {
  const shown = await page.locator("[data-entry]").evaluateAll((rows) => {
    renders = [];
    return rows.map((row) => row.dataset.entry);
  });
  await happen();
  const all = await page.evaluate(() => renders);
  const again = all.filter((id) => shown.includes(id));
  console.log(`${what}: ${all.length} renders, ${again.length} of them in the ${shown.length} earlier entries`);
  return new Set(again).size;
}

for (const reader of ["a player", "the GM", "a reader of folds"]) {
  test(`in a long timeline, an update renders for ${reader} only the entries that it changes`, async ({
    site,
    people,
  }) => {
    const device = reader === "a reader of folds" ? FIRST_VISIT : {};
    const [gm, player] = [await people.gm("Dueña"), await people.player("Uno", device)];
    const sceneId = await seedGame(gm);
    const characterId = await seedPlayer(gm, player, BREZNA);
    const post = (text: string, to = {}): Promise<unknown> =>
      gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose(text), ...to });
    const rating = { stat: "might", difficulty: 2, initialCost: 1 } as const;
    const offer = (title: string): Promise<unknown> =>
      gm.api.does("offer-task", { sceneId, title, characterIds: [characterId], rating });
    const take = async (): Promise<void> => {
      site.dice.push(12);
      await player.api.does("take-task", { decisionId: await player.api.owes("offer"), characterId, commitment: {} });
    };
    await gm.api.does("create-npc", { npc: npc() });
    for (let round = 0; round < 5; round++) {
      await post("Baja la marea.");
      await post("Chist.", { audience: [characterId] });
      site.dice.push(3);
      await player.api.does("roll-dice", { sceneId, characterId, dice: "1d6", label: "Suerte" });
      await offer("Trepar");
      await take();
    }

    const person = reader === "the GM" ? gm : player;
    const { page } = person;
    await page.addInitScript(recordRenders);
    await page.goto(`/games/${(await gm.api.view()).id}/scenes/${sceneId}`);
    const rows = page.locator("[data-entry]");
    await expect(rows).toHaveCount(25);

    const byPost = await entriesRenderedBy(page, "A post", async () => {
      await post("Sube la marea.");
      await expect(rows).toHaveCount(26);
    });
    const byOffer = await entriesRenderedBy(page, "An offer", async () => {
      await offer("Nadar");
      await expect(rows).toHaveCount(27);
    });
    const byRoll = await entriesRenderedBy(page, "A roll that costs a point", async () => {
      await take();
      await expect(rows).toHaveCount(28);
    });
    // The roll settles its offer.
    expect([byPost, byOffer, byRoll]).toEqual([0, 0, 1]);

    await gm.api.does("edit-character", { characterId, changes: { name: "Ysolt" }, reason: "Su nombre de verdad" });
    await expect(person.entries("Chist.").first()).toContainText("Ysolt");
  });
}

/** Five pages, and the one that has just come. */
const MOST_ROWS = 180;

/** Scrolls to one end of the timeline, most of a screen at a time, and tells what the reader met on the way. */
async function readTowards(side: "older" | "newer"): Promise<{ read: number; mostRows: number; jumps: number }> {
  const main = document.querySelector("main") as HTMLElement;
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const topOf = (row: Element): number => row.getBoundingClientRect().top;
  const read = new Set<string | undefined>();
  let [mostRows, jumps] = [0, 0];
  for (let moved = true; moved || main.querySelector(`[data-more="${side}"]`); ) {
    const rows = [...main.querySelectorAll<HTMLElement>("[data-entry]")];
    const onScreen = (): HTMLElement[] => rows.filter((row) => topOf(row) > 0 && topOf(row) < innerHeight);
    for (const row of onScreen()) read.add(row.dataset.entry);
    mostRows = Math.max(mostRows, rows.length);
    const from = main.scrollTop;
    main.scrollTop += main.clientHeight * (side === "older" ? -0.7 : 0.7);
    moved = main.scrollTop !== from;
    const places = onScreen().map((row) => ({ row, top: topOf(row) }));
    await frame();
    await frame();
    if (places.some(({ row, top }) => !row.isConnected || Math.abs(topOf(row) - top) > 1)) jumps++;
  }
  return { read: read.size, mostRows, jumps };
}

test("however far a reader scrolls, the page holds a few pages of posts, keeps their place and marks what they read", async ({
  people,
}) => {
  const POSTS = 270;
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  const gameId = (await gm.api.view()).id;
  const post = (text: string): Promise<unknown> =>
    gm.api.post(`/games/${gameId}/commands/write-post`, {
      sceneId,
      speaker: { kind: "narrator" },
      document: prose(text),
    });
  for (let number = 1; number <= POSTS; number++) await post(`Ola ${number}.`);

  const { page } = player;
  await page.addInitScript(recordRenders);
  await page.goto(`/games/${gameId}/scenes/${sceneId}`);
  await expect(player.entries("Ola 1.")).toBeInViewport();
  await player
    .button(/^Opciones del mensaje/)
    .first()
    .focus();
  for (const side of ["newer", "older"] as const) {
    const { read, mostRows, jumps } = await page.evaluate(readTowards, side);
    expect({ read, jumps }).toEqual({ read: POSTS, jumps: 0 });
    expect(mostRows).toBeLessThanOrEqual(MOST_ROWS);
  }
  await expect(player.main, "the keys still scroll it").toBeFocused();
  const toEnd = player.button(/^Ir al final/);
  await expect(toEnd, "nothing is left unread").toHaveText("Ir al final");

  const byPost = await entriesRenderedBy(page, "A post, far from the reader", async () => {
    await post("Sube la marea.");
    await expect(toEnd).toContainText("1");
  });
  expect(byPost).toBe(0);
  await expect(player.entries("Ola 1.")).toBeInViewport();
  await toEnd.click();
  await expect(player.entries("Sube la marea.")).toBeInViewport();
});
