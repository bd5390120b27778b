import { expect } from "@playwright/test";
import { test } from "../testkit/fixtures.ts";
import { BREZNA } from "../testkit/party.ts";
import { seedGame, seedPlayer } from "../testkit/seed.ts";

test("an encounter is prepared and sprung, a foe turns, and the nameless leave", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  const npcs = `/games/${(await gm.api.view()).id}/npcs`;
  await player.open("El muelle");
  await gm.page.goto(npcs);

  await gm.tap("Preparar un encuentro");
  await gm.fill(
    { "Nombre del encuentro": "Peaje", "Tus notas (opcional)": "Piden sal.", Nombre: "Matón", Cuántos: 3 },
    gm.drawer,
  );
  await gm.tap("Añadir un grupo");
  await gm.field("Nombre", gm.drawer).last().fill("Barquera");
  await gm.option("Aliado").last().check();
  await gm.confirm("Guardar");
  await gm.tap("Pronosticar Peaje");
  await expect(gm.drawer.getByRole("radio").first()).toBeVisible();
  await gm.page.keyboard.press("Escape");

  await gm.tap("Empezar");
  await gm.pick("El muelle");
  await gm.option("Emboscada").check();
  await gm.confirm("Empezar el combate");
  await expect(player.main).toContainText("¡Emboscada!");
  await expect(player.main).toContainText("de parte del grupo");
  await expect(gm.button("Opciones del combate", gm.foot)).toBeVisible();

  await gm.page.setViewportSize({ width: 1280, height: 900 });
  await gm.tap("Opciones de Matón 2");
  await gm.pick("Cambiar de bando");
  await gm.confirm("Cambiar de bando");
  await expect(gm.page.getByRole("region", { name: "Aliados" })).toContainText("Matón 2");
  await expect(player.main).toContainText("Matón 2 se pone de parte del grupo");
  await gm.page.setViewportSize({ width: 360, height: 740 });

  await gm.tap("Opciones del combate", gm.foot);
  await gm.pick("Terminar el combate");
  await gm.confirm("Terminarlo");
  await gm.page.goto(npcs);
  await expect(gm.main.getByRole("listitem").getByRole("link")).toHaveText(["Matón 2", "Barquera"]);
});
