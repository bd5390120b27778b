import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a scene's form and the game's settings keep what was changed elsewhere meanwhile", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const other = await people.elsewhere(gm);
  for (const device of [gm, other]) {
    await device.open("El muelle");
    await device.tap("Ajustes de la escena");
  }
  await gm.fill({ Resumen: "Huele a sal" });
  await other.drawer.getByText("Oculta a los jugadores").click();
  await other.confirm("Guardar");
  await expect(gm.drawer.getByLabel("Oculta a los jugadores")).toBeChecked();
  await gm.confirm("Guardar");
  expect((await gm.api.view()).scenes).toMatchObject([{ summary: "Huele a sal", hidden: true }]);

  await gm.open("Ajustes");
  await gm.fill({ "Nombre de la partida": "El Faro" });
  await other.api.does("change-settings", { settings: { name: "El Faro Hundido", windowHours: 48 } });
  await expect(gm.field("Plazo para responder, en horas")).toHaveValue("48");
  await gm.tap("Guardar");
  await expect
    .poll(async () => (await gm.api.view()).header.settings)
    .toMatchObject({ name: "El Faro", windowHours: 48 });
});

test("standing orders keep one that the GM gave meanwhile", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  for (const person of [gm, player]) {
    await person.page.goto(`/games/${(await gm.api.view()).id}/characters/${characterId}`);
    await person.tap("Dar órdenes permanentes");
  }
  await player.drawer.getByLabel("Tirar mi iniciativa").check();
  await gm.drawer.getByLabel("En guardia, cortar el paso").check();
  await gm.confirm("Guardar las órdenes");
  await expect(player.drawer.getByLabel("En guardia, cortar el paso")).toBeChecked();
  await player.confirm("Guardar las órdenes");
  expect((await gm.api.view()).characters).toMatchObject([{ orders: { initiative: true, intercept: true } }]);
});

test("saving quiet hours keeps an address given on another device", async ({ site, people }) => {
  await site.setUpMail();
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const other = await people.elsewhere(gm);
  for (const device of [gm, other]) await device.page.goto("/account");
  await gm.fill({ Desde: "22:00" });
  site.faults.excuse(/status of 400/);
  await other.fill({ "Correo para los avisos": "dj@example" });
  await other.tap("Guardar los avisos");
  await expect(other.main).toContainText("Escribe la dirección entera");
  await other.fill({ "Correo para los avisos": "dj@example.org" });
  await other.tap("Guardar los avisos");
  await other.confirmAddress("dj@example.org");

  await gm.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(gm.field("Correo para los avisos")).toHaveValue("dj@example.org");
  await gm.tap("Guardar los avisos");
  await expect(gm.main).toContainText("Guardado.");
  const saved = await (await gm.page.request.get("/api/account/alerts")).json();
  expect(saved).toMatchObject({ emailConfirmed: true, choices: { email: "dj@example.org", quiet: { from: 22 * 60 } } });
});
