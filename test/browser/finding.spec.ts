import { expect } from "@playwright/test";
import { LIMITS } from "../../src/contract/common/limits.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

async function seedTable(people: People) {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, one, BREZNA);
  const narrate = (text: string, audience: "everyone" | string[] = "everyone") =>
    gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, audience, document: prose(text) });
  return { gm, one, sceneId, characterId, narrate };
}

const linked = ({ main }: Person) => main.locator("[aria-current]");
const notes = (person: Person) => person.field("Mis notas");
const saving = ({ page }: Person) => page.getByRole("banner").getByRole("status");

test("a search shows each match in context and leads to it, and a scene opens at its first unread post", async ({
  people,
}) => {
  const { one, characterId, narrate } = await seedTable(people);
  await narrate("Bajo la arena asoma una BRÚJULA que señala al faro, <b>siempre</b> al faro.");
  await narrate("Tu brújula miente.", [characterId]);
  await narrate("La brújula es de la Farera.", []);
  for (let wave = 1; wave <= LIMITS.page + 2; wave++) await narrate(`Rompe la ola ${wave}.`);

  await one.open("El muelle");
  await expect(one.main.getByText("Nuevo", { exact: true })).toBeInViewport();
  await expect(one.entries("Bajo la arena")).toBeInViewport();

  await one.open("Buscar");
  const words = one.field("Palabras que buscas");
  await expect(words).toBeFocused();
  await audit(one, "search", "Basta el principio");
  await words.fill("  bruju ");
  await expect(one.main.locator("mark")).toHaveText(["brújula", "BRÚJULA"]);
  await expect(one.entries("miente")).toContainText("en privado");
  await audit(one, "results", "2 resultados");
  await one.entries("<b>siempre</b>").click();
  await expect(linked(one)).toContainText("Bajo la arena");
  await expect(linked(one)).toBeInViewport();
  await one.page.goBack();
  await expect(words).toHaveValue("bruju");

  await words.fill("ola");
  await expect(one.entries("Rompe")).toHaveCount(LIMITS.page);
  await one.tap("Ver más");
  await expect(one.entries("Rompe")).toHaveCount(LIMITS.page + 2);
  await words.fill("farera");
  await expect(one.main).toContainText("Sin resultados");
});

test("the log lists rolls by character as they fall, and each roll has a link", async ({ people, site }) => {
  const { gm, one, sceneId, characterId } = await seedTable(people);
  const two = await people.player("Dos", { ...DESKTOP, locale: "en-GB" });
  const oskilId = await seedPlayer(gm, two, OSKIL);
  await one.open("Tiradas");
  await expect(one.main).toContainText("Aún no ha caído ningún dado");
  site.dice.push(4, 5, 6);
  await one.api.does("roll-dice", { sceneId, characterId, dice: "1d6", label: "Suerte" });
  await two.api.does("roll-dice", { sceneId, characterId: oskilId, dice: "1d6", label: "A escondidas", audience: [] });
  await two.api.does("roll-dice", { sceneId, characterId: oskilId, dice: "1d6", label: "Chispas" });
  await expect(one.main.getByRole("article")).toHaveText([/Chispas/, /Suerte/]);
  await audit(one, "rolls", "Suerte");
  await one.field("De quién").selectOption({ label: "Brezna" });
  await expect(one.main.getByRole("article")).toHaveText([/Suerte/]);
  await one.link("Ver en El muelle").click();
  await expect(linked(one)).toContainText("Suerte");
  await audit(one, "a linked roll", "Suerte");

  await one.tap("Enlace a esta tirada", one.entries("Chispas"));
  await one.tap("Copiar el enlace");
  await audit(one, "a roll's link", "Enlace copiado");
  const url = await one.drawer.getByRole("textbox").inputValue();
  await gm.page.goto(url);
  await expect(linked(gm)).toContainText("Chispas");
  await gm.tap("Opciones del DJ", gm.entries("Chispas"));
  await gm.pick("Enlace a esta tirada");
  await gm.tap("Copiar el enlace");
  await expect(gm.drawer.getByRole("textbox")).toHaveValue(url);

  await two.open("Rolls");
  await audit(two, "rolls on a desk", "A escondidas");
});

test("notes are saved as they are typed, and survive a killed tab and a second device", async ({ people, site }) => {
  const { gm, one } = await seedTable(people);
  await one.open("Mis notas");
  await notes(one).fill("La Farera miente.\n\nDeudas: ninguna.");
  await expect(saving(one)).toHaveText("Guardado");
  await audit(one, "notes", "Solo tú las lees");
  const desk = await people.elsewhere(one, DESKTOP);
  await desk.open("Mis notas");
  await expect(notes(desk)).toHaveValue("La Farera miente.\n\nDeudas: ninguna.");

  site.faults.excuse(/ERR_FAILED/);
  await one.page.route("**/api/games/*/notes", (route) => route.abort());
  await notes(one).fill("La Farera miente.\n\nDeudas: ninguna.\nDesde el tren.");
  await audit(one, "notes, offline", "a salvo en este dispositivo");
  await one.page.goto("about:blank");
  await notes(desk).fill("La Farera no tiene sombra.\n\nDeudas: ninguna.\nDesde casa.");
  await expect(saving(desk)).toHaveText("Guardado");

  await one.page.unrouteAll();
  await one.open("Mis notas");
  const both = "La Farera no tiene sombra.\n\nDeudas: ninguna.\nDesde casa.\nDesde el tren.";
  await expect(notes(one)).toHaveValue(both);
  await expect(saving(one)).toHaveText("Guardado");
  await expect(one.main).toContainText("Están juntos los dos textos");

  // The desk still shows the text from before, and goes on typing at its start.
  await notes(desk).press("Control+Home");
  await desk.page.keyboard.type("Ojo");
  await expect(notes(desk)).toHaveValue(`Ojo${both}`);
  await desk.page.keyboard.type(": ");
  await expect(saving(desk)).toHaveText("Guardado");
  expect((await (await one.api.get("/notes")).json()).text).toBe(`Ojo: ${both}`);
  await audit(desk, "notes on a desk", "Están juntos");
  await gm.open("Mis notas");
  await expect(notes(gm)).toHaveValue("");
});

test("notes whose answer was lost are not doubled, and too long a text is kept", async ({ people, site }) => {
  const { one } = await seedTable(people);
  await one.open("Mis notas");
  await expect(saving(one)).toHaveText("Guardado");
  site.faults.excuse(/ERR_FAILED|status of 400/);
  await one.page.route("**/api/games/*/notes", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await notes(one).fill("La llave");
  await expect(saving(one)).toHaveText("Sin guardar");
  await notes(one).fill("La llave está en el pozo");
  await one.page.unrouteAll({ behavior: "wait" });
  await expect(saving(one)).toHaveText("Guardado");
  await expect(notes(one)).toHaveValue("La llave está en el pozo");

  const long = "sal ".repeat(LIMITS.notes / 4 + 1);
  await notes(one).fill(long);
  await expect(one.foot).toContainText("Es demasiado largo");
  await one.page.reload();
  await expect(notes(one)).toHaveValue(long);
});

test("the GM orders, closes, archives and reopens scenes", async ({ people }) => {
  const { gm, one, narrate } = await seedTable(people);
  await narrate("Amanece.");
  for (const name of ["El faro", "La taberna del Ahogado"]) await gm.api.does("create-scene", { scene: { name } });
  const listed = one.page.getByRole("navigation").getByRole("list").first().getByRole("link");
  await one.openGame();
  await gm.openGame();
  await gm.tap("Ordenar y archivar");
  await gm.tap("Subir La taberna del Ahogado");
  await expect(listed).toHaveText([/El muelle/, /La taberna/, /El faro/]);
  await gm.field("Estado de El faro").selectOption("Cerrada");
  await gm.field("Estado de El muelle").selectOption("Archivada");
  await expect(listed).toHaveText([/La taberna/, /El faro.*Cerrada/]);
  await audit(gm, "arranging", "Archivadas (1)");
  await gm.confirm("Cerrar");
  await audit(gm, "the GM's game page", "Archivadas (1)");

  await one.page.getByText("Archivadas (1)").click();
  await one.link(/^El muelle/).click();
  await audit(one, "an archived scene", "solo se puede leer");
  await expect(one.button("Escribir")).toBeHidden();
  await one.tap(/^Opciones del mensaje/);
  await expect(one.drawer.getByRole("button")).toHaveText(["", "Copiar el enlace"]);
  await one.confirm("Cerrar");
  await gm.page.goto(one.page.url());
  await gm.tap("Reabrir la escena");
  await one.write("De vuelta.");
});
