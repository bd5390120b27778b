import { expect } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a player who comes back is told what changed, and led to where she stopped", async ({ people, site }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  await Promise.all([player.page.waitForResponse(/\/visit$/), player.openGame()]);
  await player.page.goto("about:blank");

  await gm.openGame();
  await gm.tap("Poner portada y premisa");
  await gm.fill({ Premisa: "Un faro sigue encendido bajo el mar, y alguien paga por apagarlo." });
  await gm.drawer.locator("input[type=file]").setInputFiles("src/web/public/icon-512.png");
  await expect(gm.button("Quitar la portada")).toBeVisible();
  await gm.confirm("Guardar");
  await gm.goTo("El muelle");
  await gm.tap("Ajustes de la escena");
  await gm.fill({ "Lo ocurrido hasta ahora": "Salisteis por el aliviadero. El farero sabía de la cisterna." });
  await gm.confirm("Guardar");
  await gm.api.does("edit-character", { characterId, reason: "Una caída", changes: { pools: { might: 7 } } });
  await gm.api.does("create-npc", { npc: npc({ name: "El farero", known: true }) });
  await gm.api.does("intrude", { sceneId, characterId, intrusion: { teaser: "Algo cruje", text: "El suelo cede" } });
  for (const text of ["El agua sube hasta las rodillas.", "El farero os tiende la llave."])
    await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose(text) });
  await gm.page.goto("about:blank");
  await site.hoursPass(12 * 24);
  const question = { speaker: { kind: "narrator" }, document: prose("¿La aceptas, Brezna?") } as const;
  await gm.api.does("write-post", { sceneId, ...question, waitFor: [characterId] });

  await player.goHome();
  await expect(player.card("El Faro Hundido")).toContainText(/Un faro sigue encendido.*La aceptas/);
  await player.link("El Faro Hundido").click();
  const briefing = player.main.getByRole("region", { name: "Mientras no estabas" });
  await expect(briefing).toContainText("Brezna bajó a 7 de");
  await player.page.reload();
  for (const told of ["Salisteis por el aliviadero", "Brezna bajó a 7 de", "una intromisión", "El farero"])
    await expect(briefing).toContainText(told);
  await expect(player.main.getByRole("region", { name: "Te toca" })).toContainText(/La aceptas.*Responder.*Pasar/);
  await audit(player, "Coming back", "Seguir leyendo");
  await player.link("Seguir leyendo: El muelle").click();
  await expect(player.entries("hasta las rodillas")).toBeVisible();
  await expect(player.link("Historia")).toBeHidden();
  await player.open("Mis notas");
  await player.link("Mi ficha: Brezna").click();
  await expect(player.page.getByRole("heading", { level: 1 })).toHaveText("Brezna");
});
