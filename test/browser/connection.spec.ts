import { expect } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import { prose } from "../../src/server/testkit/samples.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

/** Browsers trust localhost as they do HTTPS. This name leads to the same server without that trust. */
const HOME_NETWORK = "mesa.test";

test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, "--no-proxy-server"],
  },
});

test("an open page catches up after the server restarts, and loses nothing", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.write("Antes del apagón.");
  await gm.api.does("intrude", { sceneId, characterId, intrusion: { teaser: "Algo cruje…", text: "El suelo cede." } });
  await expect(player.button("Aceptar · 2 PX", player.main)).toBeVisible();
  await player.draft("A medio escribir.");

  // The page stays cut off until the GM has written, so that her post cannot reach it as a live update.
  const offline = player.page.getByText("Sin conexión con el servidor");
  await player.page.route("**/stream?*", (route) => route.abort("connectionrefused"));
  await site.restart(async () => {
    await expect(offline).toBeVisible();
    await site.hoursPass(25);
  });
  // The outage did not count, so the intrusion's day has yet to pass.
  await site.hoursPass(24);
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Vuelve la luz.") });
  await player.page.unrouteAll({ behavior: "wait" });

  await expect(offline).toBeHidden();
  await expect(player.card("Narración")).toContainText("Vuelve la luz.");
  await player.send();
  await expect(player.main.getByRole("article")).toContainText([
    "Antes del apagón.",
    "Brezna acepta la intromisión por defecto",
    "Vuelve la luz.",
    "A medio escribir.",
  ]);
  await expect(player.main.getByRole("article")).toHaveCount(4);
  await player.has({ xp: 2 });
});

test("a group plays over plain HTTP, where the page is no secure context", async ({ site, people }) => {
  const atHome = (url: string) => url.replace("127.0.0.1", HOME_NETWORK);
  const device = { baseURL: atHome(site.url) };
  const [gm, player] = [await people.gm("Dueña", device), await people.player("Uno", device)];

  await gm.signUp(atHome(site.setupUrl));
  expect(await gm.page.evaluate(() => isSecureContext)).toBe(false);
  await gm.tap("Nueva partida");
  await gm.fill({ "Nombre de la partida": "El Faro Hundido" });
  await gm.confirm("Crear la partida");
  await gm.createScene("El muelle");
  await gm.link("Volver").click();
  await gm.goTo("Jugadores");
  const invitation = await gm.invite(player.name);
  expect(new URL(invitation).origin).toBe(device.baseURL);
  await gm.link("Volver").click();
  await gm.link("El muelle").click();

  await player.signUp(invitation);
  await player.link("El muelle").click();
  await player.write("¿Se me oye?");
  await expect(gm.card("Uno")).toContainText("¿Se me oye?");
  await player.onPost("¿Se me oye?", "Copiar el enlace");
  await expect(player.button("Enlace copiado")).toBeVisible();
});
