import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { PageView } from "../../src/contract/codex/page.ts";
import type { Document } from "../../src/contract/story/document.ts";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { auditEnlarged } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import type { Gm } from "./testkit/gm.ts";
import { BREZNA, OSKIL, TAVIRA } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

function linking(before: string, words: string, id: string): Document {
  const link = { type: "text" as const, text: words, marks: [{ type: "page" as const, attrs: { id } }] };
  return { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text: before }, link] }] };
}

/** A clue that only the GM knows. */
async function seedClue(gm: Gm, name: string, text: string): Promise<{ pageId: string; partId: string }> {
  const pageId = (await gm.api.does("create-page", { kind: "clue", name, document: prose(text) })).id ?? "";
  const { parts }: PageView = await (await gm.api.get(`/pages/${pageId}`)).json();
  return { pageId, partId: parts[0]?.id ?? "" };
}

async function writePart(person: Person, text: string): Promise<void> {
  await person.field("Texto de la página").fill(text);
  await person.confirm("Guardar");
}

test("the GM reveals a clue to one player, whose link comes alive, and takes it back", async ({ people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  const sceneId = await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await gm.open("Códice");
  await gm.tap("Nueva página");
  await gm.field("Qué es").selectOption("Pista");
  await gm.field("Texto de la página").fill("La luz llama a la Madre.");
  await gm.site.faults.expecting(/4\d\d/, async () => {
    await gm.tap("Guardar");
    await expect(gm.field("Nombre")).toHaveAttribute("aria-invalid", "true");
  });
  await gm.fill({ Nombre: "El secreto del faro" });
  await gm.page.reload();
  await expect(gm.main).toContainText("Tienes una página a medio escribir.");
  await gm.tap("Seguir");
  await gm.unfold("Imagen");
  await expect(gm.button("Guardar")).toBeInViewport({ ratio: 1 });
  await auditEnlarged(gm, "A new page", "La luz llama a la Madre.");
  await gm.confirm("Guardar");
  await expect(gm.page.getByRole("banner")).toContainText("Pista · solo en tu códice");
  const document = linking("Parpadea ", "la luz", gm.page.url().split("/").at(-1) ?? "");
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document });
  await two.recordStream();
  for (const player of [one, two]) await player.open("El muelle");
  await expect(one.entries("Parpadea la luz")).toBeVisible();
  const link = one.button("la luz");
  await expect(link).toBeHidden();

  await gm.tap("Revelar a…");
  await auditEnlarged(gm, "Revealing", "Se verá en «El muelle»");
  await gm.confirm("A Brezna");
  await expect(gm.main).toContainText("Tú y Brezna");
  await expect(one.card("Nuevo en el códice: El secreto del faro")).toContainText("La luz llama a la Madre.");
  await auditEnlarged(one, "A revelation", "Ver en el códice");
  await link.click();
  await expect(one.drawer).toContainText(/El secreto del faro.*No todos lo saben.*llama a la Madre/);
  await two.findsNoTraceOf("El secreto del faro", "llama a la Madre");

  await one.site.faults.expecting(/404/, async () => {
    await gm.tap("Deshacer");
    await expect(one.drawer).toContainText("Esta página no está en tu códice");
  });
  await one.confirm("Cerrar");
  await expect(link).toBeHidden();
  await expect(one.main).not.toContainText(/llama a la Madre|El secreto del faro/);
});

test("one reveal tells two characters on one card, and the third nothing", async ({ people }) => {
  const gm = await people.gm("Dueña");
  const [one, two, three] = [await people.player("Uno"), await people.player("Dos"), await people.player("Tres")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await seedPlayer(gm, three, TAVIRA);
  await seedClue(gm, "La marea", "Baja dos veces.");
  await gm.open("Códice");
  await gm.link("La marea").click();
  await gm.tap("Revelar a…");
  await gm.pick("A varios…");
  for (const name of ["Brezna", "Oskil"]) await gm.tap(name, gm.drawer);
  await auditEnlarged(gm, "Revealing to several", "Se verá en «El muelle»");
  await gm.pick("A Brezna y Oskil");
  await expect(gm.main).toContainText("Revelado a Brezna y Oskil en «El muelle»");

  await three.recordStream();
  for (const person of [gm, two, three]) await person.open("El muelle");
  for (const reader of [gm, two]) await expect(reader.entries("Baja dos veces.")).toHaveCount(1);
  await three.findsNoTraceOf("La marea", "Baja dos veces");
});

test("a speaker's name leads to his page, and that to his first words and into the book", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  const description = "Lleva treinta años encendiendo el faro. Cobra en sal y no hace preguntas.";
  await gm.api.does("create-npc", { npc: npc({ name: "El farero", known: true, description }) });
  const pageId = await gm.api.idOf("El farero");
  await gm.api.does("add-part", { pageId, document: prose("La luz no avisa a los barcos.") });
  await gm.api.does("add-part", { pageId, document: prose("Tiene branquias."), readers: [characterId] });
  for (const text of ["No subáis.", "Os lo advertí."])
    await gm.api.does("write-post", { sceneId, speaker: { kind: "npc", id: pageId }, document: prose(text) });
  await player.api.does("write-post", {
    sceneId,
    speaker: { kind: "character", id: characterId },
    document: linking("Subo. Veo al ", "viejo", pageId),
  });
  await gm.open("PNJ y objetos");
  await gm.link("El farero").click();
  await auditEnlarged(gm, "An NPC's page", "3 veces");

  await player.open("El muelle");
  await player.tap("Brezna", player.entries("Subo."));
  await expect(player.drawer).toContainText("Estibadora");
  await player.confirm("Cerrar");
  await player.tap("El farero", player.entries("Os lo advertí."));
  await auditEnlarged(player, "A speaker's card", "Tiene branquias.");
  await expect(player.drawer).not.toContainText("no avisa");
  await player.drawer.getByRole("link", { name: "El muelle" }).click();
  await expect(player.drawer).toBeHidden();
  await expect(player.main.locator("[aria-current]")).toContainText("No subáis.");

  await player.open("Exportar");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap(/libro/)]);
  const book = readFileSync(await download.path(), "utf8");
  expect(book).toMatch(/Códice.*El farero.*Cobra en sal.*Tiene branquias/s);
  expect(book).not.toContain("no avisa");
  // A file is not under the policy of the site.
  await player.page.goto("about:blank");
  await player.page.setContent(book);
  const leading = player.page.locator(`a[href="#${pageId}"]`);
  // His two posts, the link, and the index.
  await expect(leading).toHaveText(["El farero", "El farero", "viejo", "El farero"]);
  await expect(player.page.locator(`[id="${pageId}"]`)).toContainText("Cobra en sal");
  await expect(player.link("Brezna")).toBeHidden();
});

test("a player writes, orders, archives and deletes a page of her own", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("Códice");
  await player.tap("Nueva página");
  await player.fill({ Nombre: "Deudas" });
  await writePart(player, "Debo sal.");
  await player.tap("Añadir una parte");
  await player.tap("Todos", player.drawer);
  await writePart(player, "Me deben un remo.");
  await player.tap("Opciones de la parte 2");
  await player.confirm("Subir");
  await expect(player.main).toHaveText(/^Me deben un remo\.Tú y el DJDebo sal\./);
  await player.tap("Opciones de la parte 2");
  await player.pick("Editar el texto");
  await writePart(player, "Debo mucha sal.");
  await expect(player.main).toContainText("Debo mucha sal.");

  await player.tap("Opciones de la página");
  await player.confirm("Archivar");
  await player.link("Volver").click();
  await expect(player.link("Deudas")).toBeHidden();
  await player.main.getByText("En el archivo (1)").click();
  await player.link("Deudas").click();
  await player.tap("Opciones de la página");
  await player.pick("Borrar la página");
  await player.site.faults.expecting(/404/, async () => {
    await player.confirm("Borrar la página");
    await expect(player.main).toContainText("El códice está en blanco");
  });
});

test("a part edited on two devices asks once, and an unsaved edit is offered after a reload", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const { pageId } = await seedClue(gm, "Deudas", "Debo sal.");
  const tablet = await people.elsewhere(gm);
  for (const device of [gm, tablet]) {
    await device.page.goto(`/games/${(await gm.api.view()).id}/codex/${pageId}`);
    await device.tap("Opciones de la parte 1");
    await device.pick("Editar el texto");
    await expect(device.field("Texto de la página")).toHaveText("Debo sal.");
  }
  await gm.field("Texto de la página").fill("Debo sal al farero.");
  await tablet.field("Texto de la página").fill("Debo un remo.");
  await gm.confirm("Guardar");
  await expect(tablet.drawer).toContainText("Ahora dice:Debo sal al farero.");
  await expect(tablet.drawer).not.toContainText("otro borrador");

  await tablet.page.reload();
  await expect(tablet.main).toContainText("Debo sal al farero.Tienes cambios sin guardar.");
  await tablet.tap("Seguir");
  await tablet.tap("Seguir con mi texto");
  await tablet.confirm("Guardar");
  await expect(gm.main).toContainText("Debo un remo.");
  await expect(tablet.main).not.toContainText("sin guardar");
});

test("a success reveals its page, and whoever comes back is told of another", async ({ people, site }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await seedClue(gm, "El diario", "Falta la última página.");
  const later = await seedClue(gm, "La cisterna", "Tiene un aliviadero.");
  await gm.open("El muelle");
  await gm.tap("Acción");
  await gm.fill({ "Qué hay que hacer": "Leer" });
  for (const choice of ["2", "Abierta"]) await gm.option(choice).check();
  await gm.unfold("Dejar escrito el desenlace");
  await gm.tap("Elegir una página del códice");
  await gm.tap("El diario", gm.drawer);
  await expect(gm.option("Falta la última página.")).toBeChecked();
  await gm.confirm("Ofrecer la acción");
  await player.open("El muelle");
  await player.tap("Intentarlo", player.card("Leer"));
  await player.commit(/^Tirar/, 14);
  await expect(player.card("Nuevo en el códice: El diario")).toContainText("Falta la última página.");
  await player.site.faults.expecting(/404/, async () => {
    await gm
      .card("Nuevo en el códice: El diario")
      .getByRole("button", { name: /^Opciones/ })
      .click();
    await gm.pick("Deshacer la revelación");
    await expect(player.main).not.toContainText("El diario");
  });

  await Promise.all([player.page.waitForResponse(/\/visit$/), player.openGame()]);
  for (const { page } of [gm, player]) await page.goto("about:blank");
  await site.hoursPass(48);
  await gm.api.does("reveal-part", { ...later, to: "everyone" });
  await player.openGame();
  await expect(player.main.getByText("Nuevo en el códice:")).toHaveText("Nuevo en el códice: La cisterna");
  await player.link("La cisterna").click();
  await expect(player.main).toContainText("Tiene un aliviadero.");
});

test("long lists of NPCs, pages and scenes are filtered and sorted", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const game = `/games/${(await gm.api.view()).id}/commands`;
  for (let number = 1; number <= 30; number++)
    await gm.api.post(`${game}/create-npc`, { npc: npc({ name: `Vigía ${number}`, level: number === 17 ? 9 : 2 }) });
  for (let number = 1; number <= 12; number++) {
    await gm.api.post(`${game}/create-page`, { kind: "place", name: `Cala ${number}`, document: prose("Arena.") });
    await gm.api.post(`${game}/create-scene`, { scene: { name: `Día ${number}` } });
  }
  const rows = gm.main.getByRole("listitem").getByRole("link");
  await gm.open("PNJ y objetos");
  await gm.field("Orden").selectOption("Por nivel");
  await expect(rows.first()).toHaveText("Vigía 17");
  expect(await gm.main.evaluate((main) => main.scrollHeight)).toBeLessThan(2_200);
  await auditEnlarged(gm, "Thirty NPCs", "Vigía 17");

  await gm.link("Volver").click();
  await expect(rows).toHaveCount(40);
  await gm.tap("Ver más (quedan 2)");
  await gm.fill({ "Filtrar por nombre": " VIGIA 3" });
  await expect(rows).toHaveText(["Vigía 3", "Vigía 13", "Vigía 23", "Vigía 30"]);
  await gm.fill({ "Filtrar por nombre": "2" });
  await gm.field("Tipo").selectOption("Lugares");
  await gm.link("Cala 12").click();
  await gm.link("Volver").click();
  await expect(rows).toHaveText(["Cala 2", "Cala 12"]);
  await auditEnlarged(gm, "The codex", "Cala 12");

  await gm.link("Historia").click();
  await gm.fill({ "Filtrar las escenas": "dia 1" });
  await gm.field("Orden").selectOption("Últimas primero");
  await expect(rows).toHaveText(["Día 12", "Día 11", "Día 10", "Día 1"]);
  await auditEnlarged(gm, "Many scenes", "Día 12");

  const desk = await people.elsewhere(gm, DESKTOP);
  await desk.openGame();
  await desk.fill({ "Filtrar las escenas": "dia 2" }, desk.main);
  await expect(desk.main.getByRole("article")).toHaveText(["Día 2", "Día 12"]);
  await expect(desk.link("Códice").and(desk.page.getByRole("banner").getByRole("link"))).toBeInViewport();
});
