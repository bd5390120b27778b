import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import type { Page as Entries } from "../../../src/contract/api.ts";
import type { EntryView } from "../../../src/contract/entries.ts";
import type { Gm } from "../testkit/gm.ts";
import { People } from "../testkit/people.ts";
import { PASSWORD, type Person } from "../testkit/person.ts";
import { Site } from "../testkit/site.ts";
import type { Story } from "./story.ts";

export interface Ending {
  /** By character: Might, Speed, Intellect and XP. */
  readonly figures: Readonly<Record<string, readonly [number, number, number, number]>>;
  /** Words that Brezna's book must show, and words that the GM's file has and her book must not. */
  readonly told: readonly string[];
  readonly secrets: readonly string[];
}

/** Steps 52 to 54. */
export async function archive({ gm, brezna }: Pick<Story, "gm" | "brezna">, ending: Ending): Promise<void> {
  await test.step("52. P1 exports the story, readable offline and with no secret in its bytes", async () => {
    await brezna.open("Exportar");
    await expect(brezna.button("Descargar la partida")).toBeHidden();
    const path = await download(brezna, "Descargar el libro");
    const bytes = readFileSync(path, "utf8");
    expect(ending.secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
    await readBook(brezna, path, async (book) => {
      for (const words of ending.told) await expect(book.getByText(words).first()).toBeVisible();
    });
  });

  const elsewhere = new Site();
  await elsewhere.start();
  const people = new People(browserOf(gm), elsewhere);
  try {
    const heir = await people.gm("Heredera");
    await test.step("53. The GM's export loads into an empty server, and holds no credentials", async () => {
      await gm.open("Exportar");
      const path = await download(gm, "Descargar la partida");
      const text = gunzipSync(readFileSync(path)).toString();
      const cookies = (await gm.page.context().cookies()).map(({ value }) => value);
      expect([PASSWORD, "$argon2", ...cookies].filter((secret) => text.includes(secret))).toEqual([]);
      expect(ending.secrets.filter((secret) => !text.includes(secret))).toEqual([]);

      await heir.signUp(elsewhere.setupUrl);
      await heir.tap("Importar una partida");
      await chooseFile(heir, path);
      await heir.link("Invitar a los jugadores").click();
      await expect(heir.main).toContainText(brezna.name);
      expect((await heir.api.view()).header.pausedAt).not.toBeNull();
      expect(await recordOf(heir)).toEqual(await recordOf(gm));
    });

    await test.step("54. The figures are the same on both servers", async () => {
      for (const keeper of [gm, heir]) {
        const figures = (await keeper.api.view()).characters.map(({ name, sheet }) => [
          name,
          sheet && [sheet.pools.might, sheet.pools.speed, sheet.pools.intellect, sheet.xp],
        ]);
        expect(Object.fromEntries(figures)).toEqual(ending.figures);
      }
      expect(elsewhere.faults.found).toEqual([]);
    });
  } finally {
    await people.leave();
    await elsewhere.remove();
  }
}

export async function download(person: Person, button: string): Promise<string> {
  const [file] = await Promise.all([person.page.waitForEvent("download"), person.tap(button)]);
  const path = test.info().outputPath(person.name, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function chooseFile(person: Person, path: string): Promise<void> {
  const [chooser] = await Promise.all([person.page.waitForEvent("filechooser"), person.tap("Elegir el archivo")]);
  await chooser.setFiles(path);
}

/** Opens the file with no network. It may hold no script or control, and ask for nothing. */
export async function readBook(person: Person, path: string, read: (book: Page) => Promise<void>): Promise<void> {
  const context = await browserOf(person).newContext({ offline: true });
  const book = await context.newPage();
  const faults: string[] = [];
  book.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  book.on("console", (message) => faults.push(message.text()));
  await book.goto(pathToFileURL(path).href);
  await expect(book.locator("script, button, link, iframe")).toHaveCount(0);
  expect(faults.filter((fault) => !fault.startsWith("data:"))).toEqual([]);
  await read(book);
  await context.close();
}

function browserOf({ page }: Person) {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser");
  return browser;
}

/** Every post and card, and the open decisions. An import renews ids, so each is replaced by its order of appearance. */
async function recordOf({ api }: Gm): Promise<unknown> {
  const { logId, scenes, decisions } = await api.view();
  const entries: EntryView[] = [];
  for (const sceneId of [logId, ...scenes.map(({ id }) => id)]) {
    for (let cursor = "latest=true", older = true; older; cursor = `before=${entries[0]?.id}`) {
      const page: Entries = await (await api.get(`/scenes/${sceneId}/entries?${cursor}`)).json();
      entries.unshift(...page.entries);
      older = page.older;
    }
  }
  const text = JSON.stringify({ entries, decisions });
  const ids = /"[\w-]{16}"(?!:)/g;
  const order = [...new Set(text.match(ids))];
  return JSON.parse(text.replace(ids, (id) => `"#${order.indexOf(id)}"`));
}
