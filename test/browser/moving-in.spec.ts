import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, type Locator } from "@playwright/test";
import sharp from "sharp";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

type Said = readonly [author: string, html: string];

/** A saved page of a forum, whose posts are numbered from `first` and are a minute apart. */
function forumPage(scene: string, first: number, posts: readonly Said[]): string {
  const post = ([author, html]: Said, at: number): string =>
    `<div class="wrapMensaje"><div class="mensaje" id="msj${first + at}"><div class="fecha">7/3/2021, 21:${first + at}</div>
     <div class="pj">${author}</div><div class="texto">${html}</div></div></div>`;
  return `<html><body><h3 id="escena">${scene}</h3>${posts.map(post).join("")}</body></html>`;
}

function channel(name: string, posts: readonly Said[]): string {
  const messages = posts.map(([author, content], at) => ({
    id: String(at + 1),
    type: content ? "Default" : "GuildMemberJoin",
    timestamp: new Date(Date.UTC(2022, 0, 1, 0, at)).toISOString(),
    author: { id: "1", name: author, isBot: true },
    content,
  }));
  return JSON.stringify({ guild: { id: "1" }, channel: { id: "7", name }, messages });
}

async function choose(gm: Person, button: string, files: Readonly<Record<string, string | Buffer>>): Promise<void> {
  const folder = test.info().outputPath(button);
  const paths = Object.entries(files).map(([name, content]) => {
    const path = `${folder}/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.tap(button)]);
  await chooser.setFiles(button.includes("carpeta") ? folder : paths);
}

function tickBox(gm: Person, name: string): Locator {
  return gm.main.getByRole("checkbox", { name });
}

const SHORE: readonly Said[] = [
  ["Director", '<p>La marea deja un <b>mapa</b>.</p><img src="playa_files/mapa.png" alt="El mapa">'],
  ["brezna", "Lo recojo."],
  ["El farero", "La luz llama a la Madre."],
  ["Osk", "¿Qué te ha dicho?"],
];

test("a GM moves a campaign in, keeps a whisper from a player, and later brings the rest", async ({ people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await two.recordStream();
  await two.openGame();

  await gm.open("Traer una campaña");
  await gm.main.getByText("De Comunidad Umbría", { exact: true }).click();
  await audit(gm, "choosing files", "aún no se ha probado con una página real");
  const map = sharp({ create: { width: 300, height: 120, channels: 3, background: "teal" } });
  await choose(gm, "Elegir una carpeta", {
    "playa.html": forumPage("La playa", 10, SHORE),
    "playa_files/mapa.png": await map.png().toBuffer(),
    "taberna.json": channel("taberna", [
      ["Osk", "Otra ronda."],
      ["Osk", ""],
    ]),
    "cuentas.txt": "Tres shins",
  });
  await expect(gm.main.getByRole("status")).toContainText(/cuentas\.txt: No es una escena guardada/);
  await audit(gm, "a refused file", "No se ha importado nada");
  await gm.tap("Seguir sin ese archivo");

  await expect(gm.main).toContainText("Hay 5 mensajes nuevos y 1 imagen");
  await expect(gm.card("La playa")).toContainText("7 mar 2021, 21:10 – 7 mar 2021, 21:13");
  await gm.main.getByText("Avisos de Discord").click();
  await gm.card("taberna").getByText("Ver cómo empieza").click();
  await gm.fill({ "Nombre de la escena": "La taberna" }, gm.card("taberna"));
  await audit(gm, "the scenes", "Otra ronda.");
  await gm.tap("Seguir");

  await gm.tap("Osk: PNJ nuevo");
  await audit(gm, "one author", "¿Quién es Osk?");
  await gm.confirm("Oskil");
  await gm.page.reload();
  await expect(gm.main.getByRole("button")).toHaveText([
    "Osk: Oskil",
    "Director: Narración",
    "brezna: Brezna",
    "El farero: PNJ nuevo",
  ]);
  await audit(gm, "the authors", "por su nombre");
  await gm.tap("Importar 5 mensajes");
  await audit(gm, "the ending", "pueden traer susurros");
  await two.findsNoTraceOf("La playa", "La taberna", "farero");

  await gm.link("Revisar las escenas").click();
  await gm.link("Revisar La playa").click();
  await gm.card("El farero").click();
  await audit(gm, "the review", "1 marcado");
  await gm.tap("Elegir lectores");
  await gm.tap("Brezna", gm.drawer);
  await audit(gm, "choosing readers", "Cada personaje lee además");
  await gm.confirm("Cambiar 1 mensaje");
  await expect(gm.card("El farero")).toContainText("Solo Brezna y el DJ");
  await gm.link("Volver").click();
  await tickBox(gm, "Todas (2)").check();
  await audit(gm, "the imported scenes", "Mostrar 2");
  await gm.tap("Mostrar 2");
  await gm.confirm("Mostrar 2 escenas");

  await one.open("La playa");
  await expect(one.card("El farero")).toContainText(/7 mar 2021, 21:12.*importado.*La luz llama/);
  await expect(one.card("Narración").getByRole("figure")).toContainText("El mapa");
  await audit(one, "an imported scene", "¿Qué te ha dicho?");
  await two.open("La playa");
  await expect(two.main.getByRole("article").getByRole("heading")).toHaveText(["Narración", "Brezna", "Oskil"]);

  await gm.open("Traer una campaña");
  await choose(gm, "Elegir archivos", {
    "2.html": forumPage("La playa", 13, [...SHORE.slice(3), ["Osk", "Me callo."]]),
  });
  await expect(gm.card("La playa")).toContainText("1 mensaje nuevo · 1 ya estaba");
  await gm.tap("Seguir");
  await expect(gm.button("Osk: Oskil")).toBeVisible();
  await gm.tap("Importar 1 mensaje");
  await gm.link("Revisar la escena").click();
  await two.findsNoTraceOf("La luz llama", "Me callo");
  await gm.entries("Me callo.").click();
  await gm.tap("Elegir lectores");
  await gm.tap("Todos", gm.drawer);
  await gm.confirm("Cambiar 1 mensaje");
  await expect(two.entries("Me callo.")).toBeVisible();
});

test("a GM picks whispers out of a long scene with sixty authors, and archives it", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.open("Traer una campaña");
  const posts = Array.from(
    { length: 1_200 },
    (_, at): Said => [`Voz ${at % 60}`, `Frase ${at}${at % 4 ? "." : " [Susurro]"}`],
  );
  await choose(gm, "Elegir archivos", { "largo.json": channel("El camino", posts) });
  await gm.tap("Seguir");
  await audit(gm, "sixty authors", "Aún no hay personajes");
  await gm.fill({ "Buscar un autor": "voz 59" });
  await gm.tap("Voz 59: PNJ nuevo");
  await gm.confirm("Voz 1");
  await gm.tap("Importar 1200 mensajes");
  await gm.link("Revisar la escena").click();

  // A range that crosses a page: posts 38 to 41, of which 40 is among the 300 with the tag.
  await gm.entries("Frase 38.").click();
  await gm.button("Página siguiente").last().click();
  await gm.tap("Marcar hasta aquí", gm.entries("Frase 41."));
  await audit(gm, "a long review", "4 marcados");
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
