import { expect } from "@playwright/test";
import { npc } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a phone's bar stays on each of its own places, and names them as their pages do", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  for (const [person, place, title] of [
    [gm, "Personajes", "Personajes"],
    [player, "Mi ficha: Brezna", "Brezna"],
  ] as const) {
    await person.openGame();
    await person.link(place).click();
    await expect(person.page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(person.foot).toBeInViewport({ ratio: 1 });
    await expect(person.link("Códice")).toBeInViewport({ ratio: 1 });
  }
  await player.link("Editar").click();
  await expect(player.main).toContainText("Los dispositivos y los artefactos se añaden después");
  await expect(player.link("Códice")).toBeHidden();
});

test("a GM with no tables gives a find from the scene, and is shown the way to her library", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Dar objetos");
  await audit(gm, "Who gets a find", "Alijo");
  await gm.pick("Brezna");
  await gm.fill({ Nombre: "Ampolla verde" }, gm.drawer);
  await gm.confirm("Dar");
  expect((await gm.api.view()).characters[0]?.items).toHaveLength(1);

  await gm.tap("Más herramientas del DJ");
  await gm.pick("Tirar botín");
  await gm.link("Ir a la biblioteca").click();
  await expect(gm.main).toContainText("La biblioteca está vacía");
  await expect(gm.drawer).toBeHidden();
});

test("a failed roll's card says why it offers no reroll", async ({ people, site }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  const sceneId = await seedGame(gm);
  const characterIds = [await seedPlayer(gm, one, BREZNA, 0)];
  await seedPlayer(gm, two, OSKIL);
  await gm.api.does("offer-task", { sceneId, title: "Subir", characterIds, rating: { stat: "might", difficulty: 6 } });
  await one.open("El muelle");
  site.dice.push(5);
  await one.answer("Intentarlo");
  await one.confirm("Tirar");
  await expect(one.card("Brezna no lo consigue")).toContainText("No te quedan PX, pero un aliado puede pagar");
});

test("the GM is not told that she alone sees a companion's figures", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.api.does("create-npc", { npc: npc({ name: "Bruma", level: 2, levelRevealed: false }) });
  await gm.open("PNJ y objetos");
  await gm.link("Bruma").click();
  await expect(gm.main).toContainText("nivel 2 (solo lo ves tú)");
  await gm.tap("Compañero: Bruma");
  await gm.option("Brezna").check();
  await gm.confirm("Guardar");
  await expect(gm.main).toContainText("Acompaña a Brezna");
  await expect(gm.main).not.toContainText("solo lo ves tú");
});

test("thirty scenes leave the table's pages in sight in the sidebar", async ({ people }) => {
  const gm = await people.gm("Dueña", DESKTOP);
  await seedGame(gm);
  for (let number = 1; number <= 30; number++) await gm.api.does("create-scene", { scene: { name: `Sala ${number}` } });
  await gm.open("Sala 30");
  await expect(gm.link("Sala 30")).toBeInViewport();
  await expect(gm.link("Códice")).toBeInViewport();
  await audit(gm, "A sidebar with many scenes", "Sala 30");
  await gm.page.reload();
  await expect(gm.link("Sala 30")).toBeInViewport();
});
