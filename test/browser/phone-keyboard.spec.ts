import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

/** What is left above the keyboard of a small iPhone, which has also pushed the page up. */
const LEFT = { offsetTop: 120, height: 300 };
const LONG = "Sube la marea y baja la niebla. ".repeat(5);

/** No desktop browser has such a keyboard, so this tells the page what a phone would. */
async function raiseKeyboard(page: Page): Promise<void> {
  await page.evaluate((left) => {
    for (const [name, value] of Object.entries(left)) Object.defineProperty(visualViewport, name, { value });
    visualViewport?.dispatchEvent(new Event("resize"));
  }, LEFT);
}

async function inSight(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    const { top, bottom } = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
    expect(top, String(part)).toBeGreaterThanOrEqual(LEFT.offsetTop);
    expect(bottom, String(part)).toBeLessThanOrEqual(LEFT.offsetTop + LEFT.height);
  }
}

test("the keyboard covers neither a post nor the button that sends it", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.draft("", { note: LONG });
  await player.editor.fill(LONG.repeat(5));
  await raiseKeyboard(player.page);
  await inSight(player.editor, player.button("Publicar"));
});

test("a drawer's field grows and shrinks with its text, and its button stays above the keyboard", async ({
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.open("El muelle");
  await gm.tap("Intromisión");
  const field = gm.drawer.locator("textarea").first();
  const heightWith = async (text: string): Promise<number> => {
    await field.fill(text);
    return field.evaluate(({ clientHeight }) => clientHeight);
  };
  const short = await heightWith("Niebla.");
  expect(await heightWith(LONG)).toBeGreaterThan(short);
  expect(await field.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBeLessThanOrEqual(1);
  expect(await heightWith("Niebla.")).toBe(short);

  await raiseKeyboard(gm.page);
  await inSight(gm.drawer, field, gm.drawer.locator("[type=submit]"));
});
