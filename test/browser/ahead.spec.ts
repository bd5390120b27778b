import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a player explores a prepared room alone, and the GM's next post follows by itself", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  await gm.open("El muelle");
  await gm.tap("Acción");
  await gm.fill({ "Qué hay que hacer": "Forzar el arcón" });
  for (const choice of ["4", "Abierta"]) await gm.option(choice).check();
  await gm.unfold("Dejar escrito el desenlace");
  await gm.fill({ "Si sale bien": "Dentro hay un catalejo.", "Si sale mal": "La tapa no cede." });
  await gm.tap("Cerrar", gm.drawer);
  await gm.page.reload();
  await gm.tap("Acción");
  await expect(gm.field("Si sale mal")).toHaveValue("La tapa no cede.");
  await gm.confirm("Ofrecer la acción");
  await gm.api.does("offer-task", {
    sceneId,
    title: "Leer el diario",
    characterIds: [characterId],
    rating: { stat: "intellect", difficulty: 2, disclosure: "open" },
    outcomes: { success: "Falta la última página.", failure: "La tinta se ha corrido." },
  });

  await player.recordStream();
  await player.open("El muelle");
  await player.tap("Intentarlo", player.card("Leer el diario"));
  await player.commit(/^Tirar/, 14);
  await expect(player.entries("Falta la última página.")).toBeVisible();
  await player.tap("Intentarlo", player.card("Forzar el arcón"));
  await player.commit(/^Tirar/, 15);
  await expect(player.entries("Dentro hay un catalejo.")).toBeVisible();

  await gm.write("¿Qué haces ahora?", { waits: true });
  await gm.draft("Se apaga el faro.");
  await gm.tap("Dejar para más tarde");
  await gm.option("Cuando respondan todos").check();
  await gm.confirm("Dejarlo preparado");
  await gm.tap(/^1 mensaje preparado/);
  await gm.tap("Editar el mensaje preparado");
  await gm.editor.fill("Se enciende el faro.");
  await gm.send("Guardar");
  await player.findsNoTraceOf("La tapa no cede", "La tinta", "enciende");

  await site.restart();
  await player.open("El muelle");
  await player.write("Espero.");
  await expect(player.entries("Se enciende el faro.")).toBeVisible();
});
