import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { download, readBook } from "./testkit/files.ts";
import { test as base } from "./testkit/fixtures.ts";
import type { Gm } from "./testkit/gm.ts";
import { BREZNA } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const test = base.extend<{ table: { gm: Gm; brezna: Person } }>({
  table: async ({ people }, use) => {
    const [gm, brezna] = [await people.gm("Dueña"), await people.player("Uno")];
    await seedGame(gm);
    await seedPlayer(gm, brezna, BREZNA);
    for (const person of [gm, brezna]) await person.open("El muelle");
    await use({ gm, brezna });
  },
});

async function passesAxe(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

/** Taps each `[tool]` and types the rest. */
async function compose(person: Person, script: string): Promise<void> {
  for (const [index, step] of script.split(/[[\]]/).entries()) {
    if (index % 2 === 1) await person.tap(step);
    else await person.page.keyboard.type(step);
  }
}

test("headings, lists and a wide table are written on a phone, and nothing typed makes one", async ({ table }) => {
  const { gm, brezna } = table;
  await brezna.draft("1. uno\n- dos\n---\n# tres\n");
  await compose(brezna, "[Títulos, listas y tablas][Título 1]Mercado\n");
  await compose(brezna, "[Lista numerada]Sal\n[Aumentar la sangría]fina\n[Aumentar la sangría]gris\nnegra");
  await expect(brezna.button("Aumentar la sangría")).toBeDisabled();
  await compose(brezna, "\n[Reducir la sangría][Reducir la sangría]Cuerda\n\n[Tabla]Objeto");
  await brezna.editor.press("Tab");
  await brezna.page.keyboard.type("Precio");
  await passesAxe(brezna.page);
  for (let column = 3; column <= 12; column++) await compose(brezna, `[Añadir una columna]Día${column}`);
  await expect(brezna.button("Añadir una columna")).toBeDisabled();
  await compose(brezna, "[Añadir una fila]Pan");
  await compose(brezna, "[Salir de la tabla]Fin[Separador]");
  await brezna.send();

  const post = gm.card("Brezna");
  await expect(post.getByRole("paragraph").filter({ hasText: /uno|dos|---|tres/ })).toHaveText([
    "1. uno",
    "- dos",
    "---",
    "# tres",
  ]);
  await expect(post.getByRole("heading", { level: 3 })).toHaveText("Mercado");
  await expect(post.locator("ol ol ol li")).toHaveText(["gris", "negra"]);
  await expect(post.getByRole("columnheader")).toHaveCount(12);
  await expect(post.getByRole("row")).toHaveText([/^ObjetoPrecioDía3.*Día12$/, "Pan", ""]);
  await expect(post.getByRole("separator")).toHaveCount(1);
  const scroller = post.getByRole("group", { name: "Tabla" });
  const { right, hidden } = await scroller.evaluate((box) => ({
    right: box.getBoundingClientRect().right,
    hidden: box.scrollWidth - box.clientWidth,
  }));
  expect(right).toBeLessThanOrEqual(360);
  expect(hidden).toBeGreaterThan(0);
  await passesAxe(gm.page);

  await gm.onPost("Mercado", "Citar");
  await expect(gm.editor.getByRole("blockquote")).toContainText("2. CuerdaObjeto · Precio · Día3");
});

test("a spoiler is covered until it is asked for, in the scene, in excerpts and in the book", async ({
  site,
  table,
}) => {
  const { gm, brezna } = table;
  await gm.draft("Fue [spoiler]el farero\ncon sal[/spoiler]. Y ", { waits: true });
  await site.faults.expecting(/status of 409/, async () => {
    await gm.tap("Publicar");
    await expect(gm.foot).toContainText("aquí no tapa nada");
  });
  await gm.tap("Convertirlo en un spoiler");
  await expect(gm.foot).toContainText("una cortesía, no un secreto");
  await expect(gm.foot).not.toContainText("aquí no tapa nada");
  await expect(gm.editor).toBeFocused();
  await compose(gm, "[Spoiler]mira [Enlace]");
  await gm.fill({ "Dirección del enlace": "example.org" });
  await gm.confirm("Enlazar");
  await gm.send();

  await brezna.goHome();
  await expect(brezna.main).toContainText("Fue ▒▒▒");
  await expect(brezna.main).not.toContainText("farero");
  await brezna.openGame();
  await brezna.open("El muelle");
  const post = brezna.card("Narración");
  const covers = brezna.button("Mostrar el spoiler", post);
  await expect(covers).toHaveCount(3);
  expect(await post.ariaSnapshot()).not.toMatch(/farero|example/);
  await passesAxe(brezna.page);
  await covers.first().press("Enter");
  await expect(post.getByText("con sal")).toBeVisible();
  await expect(post.getByRole("link")).toBeHidden();
  await covers.click();
  await expect(post.getByRole("link")).toHaveText("example.org");
  expect(brezna.page.context().pages()).toHaveLength(1);

  await brezna.open("Exportar");
  await readBook(brezna, await download(brezna, "Descargar el libro"), async (book) => {
    await expect(book.getByText("el farero")).toBeHidden();
    await book.getByRole("group", { name: "Mostrar el spoiler" }).first().click();
    await expect(book.getByText("el farero")).toBeVisible();
    await book.emulateMedia({ media: "print" });
    await expect(book.getByText("con sal")).toBeVisible();
  });
});

test("words link to pages, and the GM is told who lacks one", async ({ table: { gm, brezna } }) => {
  const document = prose("Cobra en sal.");
  await gm.api.does("create-page", { kind: "place", name: "El faro", document, readers: "everyone" });
  await gm.api.does("create-page", { kind: "clue", name: "La Madre", document });
  await gm.draft("Veis @far");
  await compose(gm, "[El faro]y algo");
  for (const _ of "algo") await gm.editor.press("Shift+ArrowLeft");
  const link = async (): Promise<void> => {
    await gm.tap("Enlazar una página del códice");
    await gm.tap(/^La Madre/, gm.drawer);
    await expect(gm.foot).toContainText("«La Madre» está sin revelar para Uno");
  };
  await link();
  await gm.tap("Quitar el enlace a la página");
  await expect(gm.foot).not.toContainText("sin revelar");
  await link();
  await gm.send();
  await expect(gm.button("algo")).toHaveAccessibleDescription("No todos conocen esta página");

  const post = brezna.card("Narración");
  await expect(post).toContainText("Veis El faro y algo");
  await expect(post.getByRole("paragraph").getByRole("button")).toHaveText(["El faro"]);
  await passesAxe(brezna.page);
  await brezna.tap("El faro", post);
  await expect(brezna.drawer).toContainText("Cobra en sal.");
});
