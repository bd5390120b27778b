import { readFileSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import sharp from "sharp";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { chooseFile, download, readBook } from "./testkit/files.ts";
import { test } from "./testkit/fixtures.ts";
import type { Gm } from "./testkit/gm.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const MARKUP = '</title><script>alert(1)</script><img src="x">';

async function uploadPicture({ api, page }: Person, background: string): Promise<string> {
  const picture = sharp({ create: { width: 600, height: 300, channels: 3, background } });
  const path = `/api/games/${(await api.view()).id}/pictures`;
  return (await (await page.request.post(path, { data: await picture.png().toBuffer() })).json()).id;
}

/** Two pages of story with secrets in it, and a fight in which Brezna has been hit and Oskil owes a defence. */
async function seedStory(people: People, gm: Gm) {
  const [brezna, oskil] = [await people.player("Uno"), await people.player("Dos")];
  const sceneId = await seedGame(gm);
  const [one, two] = [await seedPlayer(gm, brezna, BREZNA), await seedPlayer(gm, oskil, OSKIL)];
  const narrator = { sceneId, speaker: { kind: "narrator" } } as const;
  for (let wave = 1; wave <= 30; wave += 1)
    await gm.api.does("write-post", { ...narrator, document: prose(`Rompe la ola ${wave}.`) });
  const map = { type: "picture", attrs: { id: await uploadPicture(gm, "tan"), alt: "El mapa" } } as const;
  await gm.api.does("write-post", { ...narrator, document: { type: "doc", content: [map] } });
  await brezna.api.does("set-portrait", { holderId: one, pictureId: await uploadPicture(brezna, "teal") });
  const asBrezna = { sceneId, speaker: { kind: "character", id: one } } as const;
  await brezna.api.does("write-post", { ...asBrezna, document: prose(MARKUP), note: "Vuelvo el lunes" });
  await brezna.api.does("write-post", { ...asBrezna, audience: [two], document: prose("—No me fío de ella.") });
  await gm.api.does("write-post", { ...narrator, audience: [two], document: prose("La llave es falsa") });
  await gm.api.does("create-scene", { scene: { name: "La cripta", hidden: true } });

  await gm.api.does("create-npc", { npc: npc({ name: "Rasgador", notes: "Teme al fuego" }) });
  const npcId = await gm.api.idOf("Rasgador");
  const characterIds = [one, two];
  await gm.api.does("start-fight", { sceneId, characterIds, foes: { existing: [{ npcId, distance: "immediate" }] } });
  const keepDie = async ({ api }: Person) =>
    api.does("answer-reroll", { decisionId: await api.owes("reroll"), answer: "keep" });
  gm.site.dice.push(15, 12, 3);
  for (const { api } of [brezna, oskil])
    await api.does("roll-initiative", { decisionId: await api.owes("initiative"), commitment: {} });
  await gm.api.does("close-window", { sceneId, round: 0 });
  const actions = [{ kind: "attack" as const, npcId, characterIds }];
  await gm.api.does("npc-turn", { decisionId: await gm.api.owes("npc-turn"), actions });
  await brezna.api.does("defend", { decisionId: await brezna.api.owes("defence"), commitment: {} });
  await keepDie(brezna);
  await oskil.api.owes("defence");
  return brezna;
}

async function audit(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect.soft(await page.locator("html").evaluate((box) => box.scrollWidth > box.clientWidth)).toBe(false);
}

test("a player's book, made in mid-fight, keeps markup as text and passes axe", async ({ people }) => {
  const brezna = await seedStory(people, await people.gm("Dueña"));
  await brezna.open("Exportar");
  await readBook(brezna, await download(brezna, "Descargar el libro"), async (book) => {
    for (const words of ["Rompe la ola 1.", "—No me fío de ella.", "Solo Oskil y el DJ", "Vuelvo el lunes", MARKUP])
      await expect(book.getByText(words).first()).toBeVisible();
    // The foe's hidden level would show as the difficulty of the rolls against it.
    expect(await book.content()).not.toMatch(/(dificultad|nivel) \d|La llave es falsa|La cripta|Teme al fuego/i);
    await audit(book);
  });
  await audit(brezna.page);
});

test("the GM's book is in her language, in order, with its pictures and dice", async ({ people }) => {
  const gm = await people.gm("Dueña", { ...DESKTOP, locale: "en-GB", colorScheme: "dark" });
  await seedStory(people, gm);
  await gm.open("Export");
  const path = await download(gm, "Download the book");
  await audit(gm.page);
  await readBook(gm, path, async (book) => {
    await expect(book.getByRole("navigation", { name: "Contents" }).getByRole("link").nth(1)).toHaveText("La cripta");
    await expect(book.getByText(/^Rompe la ola/)).toHaveText(
      Array.from({ length: 30 }, (_, n) => `Rompe la ola ${n + 1}.`),
    );
    await expect(book.locator("figure img")).toHaveJSProperty("naturalWidth", 600);
    await expect(book.locator(".book-portrait-0")).toHaveCount(3);
    await expect(book.getByRole("article").getByRole("img", { name: /\d/ })).toHaveText(["15", "12", "3"]);
    await expect(book.getByText("La llave es falsa")).toBeVisible();
    await expect(book.getByText(/difficulty \d/i).first()).toBeVisible();
    await audit(book);
  });
});

test("a book outwaits the limit on requests and a lost connection, and asks for nothing twice", async ({
  site,
  people,
}) => {
  const gm = await people.gm("Dueña");
  const sceneId = await seedGame(gm);
  for (let wave = 1; wave <= 310; wave += 1)
    await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose(`Ola ${wave}.`) });
  await gm.open("Exportar");
  site.faults.excuse(/status of 429|net::ERR_FAILED/);
  let obstacle: "limit" | "offline" | null = "limit";
  const answered: string[] = [];
  await gm.page.route(`**/${sceneId}/stretch*`, (route) => {
    const { search } = new URL(route.request().url());
    if (search && obstacle === "offline") return route.abort();
    if (search && obstacle) return route.fulfill({ status: 429, json: { problems: [{ code: "rate-limited" }] } });
    answered.push(search);
    return route.continue();
  });

  const downloading = download(gm, "Descargar el libro");
  await expect(gm.page.getByText("El servidor pide un respiro")).toBeVisible();
  await expect(gm.page.getByRole("progressbar", { name: /300$/ })).toBeVisible();
  obstacle = "offline";
  await expect(gm.page.getByText("Seguirá solo cuando vuelva")).toBeVisible();
  obstacle = null;
  await readBook(gm, await downloading, async (book) => {
    await expect(book.getByText(/^Ola/)).toHaveText(Array.from({ length: 310 }, (_, n) => `Ola ${n + 1}.`));
    // What is far from the screen is not laid out, which is what lets a long book open.
    const laidOut = (text: string) =>
      book.getByText(text).evaluate((words) => words.checkVisibility({ contentVisibilityAuto: true }));
    expect(await laidOut("Ola 310.")).toBe(false);
    await book.getByText("Ola 310.").scrollIntoViewIfNeeded();
    await expect.poll(() => laidOut("Ola 310.")).toBe(true);
  });
  expect(answered).toHaveLength(2);
});

test("a book can be cancelled, and a cut-off file says so", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.open("Exportar");
  await gm.page.route("**/stretch*", () => {});
  await gm.tap("Descargar el libro");
  await expect(gm.page.getByRole("progressbar", { name: /^El muelle/ })).toBeVisible();
  await gm.tap("Cancelar");
  await expect(gm.page.getByRole("progressbar")).toBeHidden();

  const path = await download(gm, "Descargar la partida");
  writeFileSync(path, readFileSync(path).subarray(0, -20));
  await gm.goHome();
  await gm.tap("Importar una partida");
  await chooseFile(gm, path);
  await expect(gm.drawer.getByRole("alert")).toContainText("Al archivo le falta el final");
  await audit(gm.page);
});

test("the GM's book tells loot that she has rolled, without the means to hand it out", async ({ people, site }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const details = { name: "Ruinas", text: "", rows: [{ weight: 1, text: "Una llave de sal" }] };
  await gm.api.post("/library/add", { entry: { kind: "table", details } });
  await gm.open("Alijo");
  site.dice.push(1);
  await gm.tap("Tirar botín");
  await gm.pick("Ruinas");
  await expect(gm.drawer).toContainText("Una llave de sal");
  await gm.open("Exportar");
  await readBook(gm, await download(gm, "Descargar el libro"), async (book) => {
    await expect(book.getByRole("article", { name: "Botín: Ruinas" })).toContainText("Una llave de sal");
    await expect(book.locator("input, fieldset")).toHaveCount(0);
  });
});
