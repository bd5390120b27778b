import { expect } from "@playwright/test";
import { discordExport, umbriaPage } from "../../src/formats/stories/testkit/files.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const LINE = "La campana sonará cuando vuelva la Madre.";
const CLUE = "El badajo es un diente de ballena.";

/** The line is pages away from either end of its scene. */
const TOWER = Array.from({ length: 300 }, (_, id) => ({
  id,
  author: id === 150 ? "El farero" : "Director",
  html: id === 150 ? `Apaga el candil. ${LINE}` : `Peldaño ${id}.`,
  date: "7/3/2021, 21:05",
}));

const FILES = Object.entries({
  "torre.html": umbriaPage("La torre", TOWER),
  "taberna.json": discordExport("La taberna", [{ id: 1, author: "El farero", content: "Hoy invito yo." }]),
}).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));

async function findLine(player: Person): Promise<void> {
  await player.open("Buscar");
  await player.field("Palabras que buscas").fill(LINE);
  await player.entries(LINE).click();
  const found = player.main.locator("[data-found]");
  await expect(found).toContainText(LINE);
  await expect(found).toBeInViewport();
  await expect(player.card("El farero")).toContainText("7 mar 2021");
}

test("a campaign moves in, one player gets a clue, and an old line leads to its speaker", async ({ people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await two.recordStream();
  await two.open("El muelle");

  await test.step("the GM moves it in from a forum and a chat", async () => {
    await gm.open("Traer una campaña");
    const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.tap("Elegir archivos")]);
    await chooser.setFiles(FILES);
    await gm.tap("Seguir");
    await gm.tap("Importar 301 mensajes");
    await gm.link("Revisar las escenas").click();
    await gm.main.getByRole("checkbox", { name: "Todas (2)" }).check();
    await gm.tap("Mostrar 2");
    await gm.confirm("Mostrar 2 escenas");
  });

  await test.step("she writes a clue on the page of an NPC who came with it, and reveals it to Brezna", async () => {
    await gm.open("Códice");
    await gm.link("El farero").click();
    await gm.tap("Añadir una parte");
    await gm.field("Texto de la página").fill(CLUE);
    await gm.confirm("Guardar");
    await gm.tap("Revelar a…");
    await gm.field("Dónde se anuncia").selectOption("El muelle");
    await gm.confirm("A Brezna");
    await one.open("El muelle");
    await expect(one.card("Nuevo en el códice: El farero")).toContainText(CLUE);
  });

  await test.step("her player goes from an old line to its speaker's page", async () => {
    await findLine(one);
    await one.tap("El farero", one.card("El farero"));
    await one.link("Abrir la página").click();
    await expect(one.page.getByRole("heading", { level: 1 })).toHaveText("El farero");
    await expect(one.main).toContainText(CLUE);
    for (const name of ["La torre", "La taberna"]) await expect(one.main.getByRole("link", { name })).toBeVisible();
  });

  await test.step("the other finds the line too, but has neither the page nor the clue", async () => {
    await findLine(two);
    await expect(two.button("El farero", two.card("El farero"))).toBeHidden();
    await two.findsNoTraceOf("badajo");
  });
});
