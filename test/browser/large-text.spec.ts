import { expect, type Locator } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { textSetting } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

function boxOf(locator: Locator): Promise<DOMRect> {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON());
}

test("at twice the text size, a long name stays whole and the way to the end lies under the story", async ({
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.api.does("create-npc", { npc: npc({ name: "Contramaestre" }) });
  const speaker = { kind: "npc", id: await gm.api.idOf("Contramaestre") } as const;
  for (let wave = 1; wave <= 12; wave++)
    await gm.api.does("write-post", { sceneId, speaker, document: prose(`Rompe la ola ${wave}.`) });
  await player.open("El muelle");
  await (await textSetting(player.page))(32);

  const name = await boxOf(player.main.getByRole("heading", { name: "Contramaestre" }).first());
  expect(name.height, "one line of 32 px").toBeLessThan(64);

  for (const width of [360, 1280]) {
    await player.page.setViewportSize({ width, height: 740 });
    await expect(async () => {
      const [jump, story] = [await boxOf(player.button(/^Ir al final/)), await boxOf(player.main)];
      expect([jump.left, jump.right, jump.bottom].map(Math.round)).toEqual([0, width, Math.round(story.bottom)]);
    }).toPass({ timeout: 5000 });
  }
});

test("at twice the text size, a new foe's name has the width of its health", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Empezar un combate");
  await (await textSetting(gm.page))(32);

  const [name, health] = [await boxOf(gm.field("Nombre", gm.drawer)), await boxOf(gm.field("Salud", gm.drawer))];
  expect(name.width).toBe(health.width);
});
