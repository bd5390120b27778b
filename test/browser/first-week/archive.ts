import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import type { EntryView } from "../../../src/contract/game/entries.ts";
import type { Page as Entries } from "../../../src/contract/site/api.ts";
import { browserOf, chooseFile, download, readBook } from "../testkit/files.ts";
import type { Gm } from "../testkit/gm.ts";
import { TAVIRA } from "../testkit/party.ts";
import { People } from "../testkit/people.ts";
import { PASSWORD } from "../testkit/person.ts";
import { Site } from "../testkit/site.ts";
import { showsFigures } from "./figures.ts";
import type { Story } from "./story.ts";

/** Words that Brezna's book must show. */
const TOLD = ["La marea baja", "—No me fío —dice.", "Era una cría", "Viaje: 4 días", "Por no soltar la cuerda"];

/** Words that the GM's file has and her book must not: whispers, a hidden scene, a refused intrusion and notes. */
const SECRETS = ["no tiene sombra", "Disimula", "te conoce de antes", "La linterna", "Un alga viva", TAVIRA.notes];

const FIGURES = {
  Brezna: [14, 11, 9, 2],
  Oskil: [8, 10, 8, 1],
  Tavira: [10, 12, 7, 1],
  Drumo: [7, 10, 10, 1],
} as const;

export async function archive({ gm, brezna }: Story) {
  await test.step("52. P1 exports the story, readable offline and with no secret in its bytes", async () => {
    await brezna.open("Exportar");
    await expect(brezna.button("Descargar la partida")).toBeHidden();
    const path = await download(brezna, "Descargar el libro");
    const bytes = readFileSync(path, "utf8");
    expect(SECRETS.filter((secret) => bytes.includes(secret))).toEqual([]);
    await readBook(brezna, path, async (book) => {
      for (const words of TOLD) await expect(book.getByText(words).first()).toBeVisible();
      // A hidden level would show as the difficulty or the target of the rolls against it.
      for (const hidden of ["Identificar numenera", "Pasar con sigilo", "Rasgador", "reevalúa"]) {
        const cards = await book.getByRole("article").filter({ hasText: hidden }).allTextContents();
        expect(cards).not.toEqual([]);
        expect(cards.join("\n")).not.toMatch(/(dificultad|objetivo|nivel|salud)( pasa de)? \d/i);
      }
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
      expect(SECRETS.filter((secret) => !text.includes(secret))).toEqual([]);

      await heir.signUp(elsewhere.setupUrl);
      await heir.tap("Importar una partida");
      await chooseFile(heir, path);
      await heir.link("Invitar a los jugadores").click();
      await expect(heir.main).toContainText(brezna.name);
      expect((await heir.api.view()).header.pausedAt).not.toBeNull();
      expect((await heir.api.view()).decisions).not.toEqual([]);
      expect(await recordOf(heir)).toEqual(await recordOf(gm));
    });

    await test.step("54. The figures are the same on both servers", async () => {
      for (const keeper of [gm, heir]) {
        await keeper.open("Personajes");
        for (const [name, figures] of Object.entries(FIGURES)) await showsFigures(keeper.card(name), figures);
      }
      expect(elsewhere.faults.found).toEqual([]);
    });
  } finally {
    await people.leave();
    await elsewhere.remove();
  }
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
