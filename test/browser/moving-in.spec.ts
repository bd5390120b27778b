import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { discordExport, PNG, umbriaPage } from "../../src/formats/stories/testkit/files.ts";
import { auditEnlarged } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

type Files = Readonly<Record<string, string | Buffer>>;

/** Returns the folder that they are in. */
function saved(files: Files): string {
  const folder = test.info().outputPath("campaña");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
  return folder;
}

async function choose(gm: Person, button: string, path: string): Promise<void> {
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.tap(button)]);
  await chooser.setFiles(path);
}

/** A page cannot make up a folder to drop, so the browser is asked to. */
async function drop({ page }: Person, path: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const drag = { x: 100, y: 100, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devtools.send("Input.dispatchDragEvent", { type, ...drag });
}

function tickBox(gm: Person, name: string): Locator {
  return gm.main.getByRole("checkbox", { name });
}

const SHORE = [
  ["Director", '<p>La marea deja un <b>mapa</b>.</p><img src="playa_files/mapa.png" alt="El mapa">'],
  ["brezna", "Lo recojo."],
  ["El farero", "La luz llama a la Madre.", "<div>Sólo para: Brezna</div>"],
  ["Osk", "¿Qué te ha dicho?"],
  ["Osk", "Me callo."],
].map(([author = "", html = "", beside = ""], id) => ({ id, author, html, beside, date: `7/3/2021, 21:1${id}` }));
const TAGGED = { id: 5, author: "Osk", html: "[private=Brezna]Te sigo[/private]", date: "7/3/2021, 21:15" };

test("a GM moves a campaign in, keeps a whisper from a player, and later brings the rest", async ({ people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await two.recordStream();
  await two.openGame();

  await gm.open("Traer una campaña");
  await gm.main.getByText("De Comunidad Umbría", { exact: true }).click();
  await auditEnlarged(gm, "choosing files", "aún no se ha probado con una página real");
  const folder = saved({
    "playa.html": umbriaPage("La playa", SHORE.slice(0, 4)),
    "playa_files/mapa.png": PNG,
    "taberna.json": discordExport("taberna", [
      { id: 1, author: "Osk", content: "Otra ronda." },
      { id: 2, type: "GuildMemberJoin" },
    ]),
    "cuentas.txt": "Tres shins",
  });
  await choose(gm, "Elegir una carpeta", folder);
  await expect(gm.main.getByRole("status")).toContainText(/cuentas\.txt: No es una escena guardada/);
  await gm.tap("Seguir sin ese archivo");

  await expect(gm.main).toContainText("Hay 5 mensajes nuevos y 1 imagen");
  await expect(gm.card("La playa")).toContainText("7 mar 2021, 21:10 – 7 mar 2021, 21:13");
  await gm.main.getByText("Avisos de Discord").click();
  await gm.card("taberna").getByText("Ver cómo empieza").click();
  await gm.fill({ "Nombre de la escena": "La taberna" }, gm.card("taberna"));
  await auditEnlarged(gm, "the scenes", "Otra ronda.");
  await gm.tap("Seguir");

  await gm.tap("Osk: PNJ nuevo");
  await auditEnlarged(gm, "one author", "¿Quién es Osk?");
  await gm.confirm("Oskil");
  await gm.page.reload();
  await expect(gm.main.getByRole("button")).toHaveText([
    "Osk: Oskil",
    "Director: Narración",
    "brezna: Brezna",
    "El farero: PNJ nuevo",
  ]);
  await auditEnlarged(gm, "the authors", "por su nombre");
  await gm.tap("Importar 5 mensajes");
  await auditEnlarged(gm, "the ending", "pueden traer susurros");
  await two.findsNoTraceOf("La playa", "La taberna", "farero");

  await gm.link("Revisar las escenas").click();
  await gm.link("Revisar La playa").click();
  await tickBox(gm, "Solo los que traen texto al lado").check();
  await expect(gm.main.getByRole("article")).toHaveText([/La luz llama.*Sólo para: Brezna/]);
  await gm.card("El farero").click();
  await gm.tap("Elegir lectores");
  await gm.tap("Brezna", gm.drawer);
  await gm.confirm("Cambiar 1 mensaje");
  await expect(gm.card("El farero")).toContainText("Solo Brezna y el DJ");
  await gm.link("Volver").click();
  await tickBox(gm, "Todas (2)").check();
  await auditEnlarged(gm, "the imported scenes", "Mostrar 2");
  await gm.tap("Mostrar 2");
  await gm.confirm("Mostrar 2 escenas");

  await one.open("La playa");
  await expect(one.card("El farero")).toContainText(/7 mar 2021, 21:12.*importado.*La luz llama/);
  await expect(one.card("Narración").getByRole("figure")).toContainText("El mapa");
  await one.findsNoTraceOf("Sólo para");
  await two.open("La playa");
  await expect(two.main.getByRole("article").getByRole("heading")).toHaveText(["Narración", "Brezna", "Oskil"]);

  await gm.open("Traer una campaña");
  saved({ "playa 2.html": umbriaPage("La playa", [...SHORE.slice(3), TAGGED]) });
  await choose(gm, "Elegir archivos", `${folder}/playa 2.html`);
  await expect(gm.card("La playa")).toContainText("2 mensajes nuevos · 1 ya estaba");
  await gm.tap("Seguir");
  await expect(gm.button("Osk: Oskil")).toBeVisible();
  await gm.tap("Importar 2 mensajes");
  await gm.link("Revisar la escena").click();
  await two.findsNoTraceOf("La luz llama", "Me callo");
  await gm.entries("Me callo.").click();
  await gm.entries("Te sigo").click();
  await gm.tap("Elegir lectores");
  await gm.tap("Todos", gm.drawer);
  await gm.confirm("Cambiar 1 mensaje");
  await expect(two.entries("Me callo.")).toBeVisible();
  await two.findsNoTraceOf("Te sigo");
});

test("a GM picks whispers out of a long scene with sixty authors, and archives it", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.open("Traer una campaña");
  const messages = Array.from({ length: 1_200 }, (_, id) => ({
    id,
    author: `Voz ${id % 60}`,
    content: `Frase ${id}${id % 4 ? "." : " [Susurro]"}`,
  }));
  await drop(gm, saved({ "partes/largo.json": discordExport("El camino", messages) }));
  await gm.tap("Seguir");
  await gm.tap("Narración en vez de 60 PNJ nuevos");
  await expect(gm.button("Voz 7: Narración")).toBeVisible();
  await gm.tap("Volver a 60 PNJ nuevos");
  await gm.fill({ "Buscar un autor": "voz 59" });
  await gm.tap("Voz 59: PNJ nuevo");
  await gm.confirm("Voz 1");
  await gm.tap("Importar 1200 mensajes");
  await gm.link("Revisar la escena").click();

  // A range that crosses a page: posts 38 to 41, of which 40 is among the 300 with the tag.
  await gm.entries("Frase 38.").click();
  await gm.button("Página siguiente").last().click();
  await gm.tap("Marcar hasta aquí", gm.entries("Frase 41."));
  await auditEnlarged(gm, "a long review", "4 marcados");
  await gm.fill({ "Con estas palabras": "[susurro]" });
  await tickBox(gm, "Marcar los 300").check();
  await expect(gm.foot).toContainText("303 marcados · 3 fuera del filtro");
  await gm.tap("Elegir lectores");
  await gm.confirm("Cambiar 303 mensajes");
  await expect(gm.foot).toContainText("Para todos: 897 · Solo para algunos: 303");

  await gm.fill({ "Con estas palabras": "" });
  await gm.main.getByLabel("Quién habla").selectOption({ label: "Voz 1 (40)" });
  await tickBox(gm, "Marcar los 40").check();
  await gm.tap("Cambiar quién habla");
  await gm.tap("Narración", gm.drawer);
  await gm.confirm("Cambiar 40 mensajes");
  await expect(tickBox(gm, "Marcar los 1200")).toBeVisible();

  await gm.link("Ir a la escena").click();
  await expect(gm.link("Revisar los susurros y mostrarla")).toBeVisible();
  await gm.tap(/^Opciones del mensaje/, gm.entries("Frase 1199."));
  await gm.link("Lectores y quién habla").click();
  await expect(gm.card("Narración").getByRole("checkbox")).toBeChecked();
  await expect(gm.entries("Frase 1199.")).toBeInViewport();
  await gm.link("Volver").click();
  await tickBox(gm, "El camino").check();
  await gm.tap("Archivar 1");
  await expect(gm.main).toContainText("Oculta · archivada");
});

test("showing a scene can make its speakers known, but not one who only whispers", async ({ people }) => {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  const posts = [
    { id: 1, author: "El farero", html: "La luz llama.", date: "7/3/2021, 21:10" },
    { id: 2, author: "La espía", html: "[private=Oskil]Te sigo[/private]", date: "7/3/2021, 21:11" },
    { id: 3, author: "La barquera", html: "Subid.", date: "7/3/2021, 21:12" },
  ];
  await gm.open("Traer una campaña");
  await choose(gm, "Elegir archivos", `${saved({ "playa.html": umbriaPage("La playa", posts) })}/playa.html`);
  await gm.tap("Seguir");
  await gm.tap("Importar 3 mensajes");
  await gm.link("Revisar la escena").click();
  await gm.tap("Mostrar la escena");
  await gm.drawer.getByRole("checkbox", { name: "Dar a conocer también a los 2 PNJ" }).check();
  await gm.confirm("Mostrar la escena");

  await one.open("La playa");
  await expect(one.button("La barquera", one.card("La barquera"))).toBeVisible();
  await one.tap("El farero", one.card("El farero"));
  await one.link("Abrir la página").click();
  await expect(one.page.getByRole("heading", { level: 1 })).toHaveText("El farero");
  await one.findsNoTraceOf("La espía");
});
