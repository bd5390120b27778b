import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a turn of prose goes from the GM to the players and back to her queue", async ({ people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await gm.open("El muelle");
  await gm.draft("El farero os tiende la llave. ¿La aceptáis?", { waits: true });
  await gm.send();
  await expect(gm.main).toContainText("Esperando a Brezna y Oskil. Plazo: mañana");

  await one.goHome();
  await expect(one.card("Esperan tu respuesta")).toContainText("¿La aceptáis?");
  await one.link("Responder").click();
  await one.editor.fill("La cojo.");
  await one.send();
  await expect(one.main).toContainText("Esperando a Oskil. Plazo: mañana");

  await two.goHome();
  await two.tap("Pasar");
  await expect(two.main).toContainText("Nadie te espera ahora mismo.");

  await gm.goHome();
  await expect(gm.card("Te toca seguir en «El muelle»")).toBeVisible();
  await gm.link("Seguir").click();
  await gm.editor.fill("La puerta cede.");
  await gm.tap("Esperar respuesta");
  await gm.send();
  for (const person of [gm, one]) {
    await person.goHome();
    await expect(person.main).toContainText("Nadie te espera ahora mismo.");
  }
});
