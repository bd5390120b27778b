import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a post past the limit on requests is refused in words, and stays to be sent later", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.draft("Con calma.");

  const cookie = (await player.page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  site.faults.excuse(/status of 429/);
  const ask = async () => (await fetch(`${site.url}/api/accounts`, { headers: { cookie } })).status;
  for (let statuses: number[] = []; !statuses.includes(429); )
    statuses = await Promise.all(Array.from({ length: 50 }, ask));

  await player.tap("Publicar");
  await expect(player.page.getByText("Demasiados intentos. Espera un poco")).toBeVisible();
  await expect(player.editor).toHaveText("Con calma.");

  // The counts are in memory, so this stands for the minute's wait.
  await site.restart();
  await player.send();
  await expect(player.card("Brezna")).toContainText("Con calma.");
});
