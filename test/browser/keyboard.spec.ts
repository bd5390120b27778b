import { expect, type Locator } from "@playwright/test";
import { npc } from "../../src/server/testkit/samples.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const SKIP = "Saltar al pie de la página";

/** Tabs to a control, in at most so many presses, and presses a key on it. The focus must show. */
async function press(control: Locator, key: string, tabs: number): Promise<void> {
  const { keyboard } = control.page();
  await expect(control).toBeVisible();
  const focused = () => control.evaluate((element) => element.matches(":focus-visible"));
  for (let left = tabs; left > 0 && !(await focused()); left -= 1) await keyboard.press("Tab");
  expect(await focused(), `${control} is within ${tabs} tabs`).toBe(true);
  await expect(control).toBeInViewport();
  await keyboard.press(key);
}

test("a round of a fight is played by keyboard alone", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña", DESKTOP), await people.player("Uno", DESKTOP)];
  const sceneId = await seedGame(gm);
  const characterIds = [await seedPlayer(gm, player, BREZNA)];
  await gm.api.does("create-npc", {
    npc: npc({ name: "Rasgador", level: 3, damage: 3, armor: 0, health: 9, maxHealth: 9 }),
  });
  const existing = [{ npcId: await gm.api.idOf("Rasgador"), distance: "immediate" as const }];
  await gm.api.does("start-fight", { sceneId, characterIds, foes: { existing } });
  for (const { page, api } of [gm, player]) await page.goto(`/games/${(await api.view()).id}/scenes/${sceneId}`);

  await test.step("Initiative", async () => {
    site.dice.push(4);
    await press(player.button(SKIP), "Enter", 25);
    await press(player.button(/iniciativa/i, player.foot), "Enter", 3);
    await press(player.button("Tirar", player.drawer), "Enter", 10);
    await press(player.button("Quedarme el 4", player.foot), "Enter", 3);
  });

  await test.step("The GM's post", async () => {
    await press(gm.button(SKIP), "Enter", 25);
    await press(gm.button("Turno de los PNJ", gm.foot), "Enter", 1);
    await press(gm.editor, "S", 5);
    await gm.page.keyboard.type("alta desde las redes.");
    await press(gm.button("Rasgador: sin acción"), "Enter", 10);
    await press(gm.button("Brezna", gm.drawer), "Enter", 3);
    await press(gm.button("Publicar el turno"), "Enter", 20);
    await expect(player.entries("Salta desde las redes.")).toBeVisible();
  });

  await test.step("A defence, with Effort", async () => {
    site.dice.push(7);
    await press(player.button("Defenderme", player.foot), "Enter", 3);
    await press(player.effort(0), "ArrowRight", 10);
    await press(player.button("Tirar y gastar 3 de Velocidad"), "Enter", 10);
    await expect(player.card("Brezna esquiva")).toBeVisible();
  });

  await test.step("An attack", async () => {
    site.dice.push(11);
    await press(player.button("Atacar", player.foot), "Enter", 3);
    await press(player.button("Tirar", player.drawer), "Enter", 15);
    await expect(gm.card("Brezna alcanza a Rasgador")).toContainText("4 de daño");
    await press(player.button("Escribir"), "Enter", 3);
    await expect(player.editor).toBeFocused();
  });
});
