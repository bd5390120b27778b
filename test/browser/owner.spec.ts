import { randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { PASSWORD } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a full site says so and keeps what was typed, until its owner makes room", async ({ site, people }) => {
  const [owner, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(owner);
  await seedPlayer(owner, player, BREZNA);
  for (let posts = 0; posts < 30; posts += 1) {
    const document = prose(randomBytes(20_000).toString("hex"));
    await owner.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, audience: [], document });
  }
  await player.open("El muelle");
  await player.draft("No cabe.");

  await owner.page.goto("/account");
  await owner.page.getByRole("link", { name: "Administrar el sitio" }).click();
  await expect(owner.page.getByRole("progressbar", { name: /MB usados de 2\.?048 MB/ })).toBeVisible();
  await owner.field("Límite, en MB").fill("1");
  await owner.tap("Guardar el límite");
  await audit(owner, "A full site", "El sitio está lleno");

  site.faults.excuse(/status of 507/);
  await player.tap("Publicar");
  await expect(player.page.getByText("No se ha guardado: el sitio está lleno").first()).toBeVisible();
  await expect(player.editor).toHaveText("No cabe.");

  await owner.page.goto("/");
  await audit(owner, "The home of a full site", "El sitio está lleno");
  await owner.page.getByRole("link", { name: "Administrar el sitio" }).click();
  await owner.field("Límite, en MB").fill("500");
  await owner.tap("Guardar el límite");
  await expect(owner.page.getByText("Límite guardado.")).toBeVisible();
  await player.send();
  await expect(player.card("Brezna")).toContainText("No cabe.");
});

test("the owner suspends an account, lets it back in, and deletes a game", async ({ site, people }) => {
  const [owner, player] = [await people.gm("Dueña", { locale: "en-GB" }), await people.player("Uno")];
  await seedGame(owner);
  await seedPlayer(owner, player, BREZNA);
  await owner.page.goto("/site");
  await audit(owner, "The site", "GM: Dueña · 1 player");

  await owner.tap("Suspend Uno");
  await audit(owner, "Suspending", "They are signed out");
  await owner.tap("Suspend the account");
  await owner.button("Let back in: Uno").scrollIntoViewIfNeeded();
  await audit(owner, "A suspended account", "Suspended");
  site.faults.excuse(/status of 40[134]/);
  await player.page.goto("/");
  await player.field("Nombre").fill("Uno");
  await player.page.getByLabel("Contraseña", { exact: true }).fill(PASSWORD);
  await player.tap("Entrar");
  await expect(player.page.getByText("Esta cuenta está suspendida")).toBeVisible();

  await owner.tap("Let back in: Uno");
  await expect(owner.page.getByText("Suspended", { exact: true })).toBeHidden();
  await player.tap("Entrar");
  await expect(player.page.getByText("El Faro Hundido").first()).toBeVisible();

  await owner.tap("Delete El Faro Hundido");
  await audit(owner, "Deleting a game", "It still has people in it: Dueña and Uno");
  await owner.drawer.getByLabel(/password/i).fill(PASSWORD);
  await owner.tap("Delete the game");
  await expect(owner.page.getByText("There are none yet.")).toBeVisible();
  await player.page.reload();
  await expect(player.page.getByRole("button", { name: "Importar una partida" })).toBeVisible();
  await expect(player.page.getByText("El Faro Hundido")).toHaveCount(0);
});
