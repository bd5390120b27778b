import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import { PASSWORD } from "./testkit/person.ts";
import type { Player } from "./testkit/player.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a GM with no players gets from the first link to a roll in 7 taps and 4 fields, without scrolling", async ({
  people,
  site,
}) => {
  const gm = await people.gm("Marta");
  const follow = async (name: string): Promise<void> => {
    await expect(gm.button(name)).toBeInViewport({ ratio: 1 });
    await gm.tap(name);
  };
  await gm.page.goto(site.setupUrl);
  site.dice.push(17);
  const taps = await gm.countTaps(async () => {
    await gm.fill({ Nombre: gm.name, Contraseña: PASSWORD });
    await follow("Crear la cuenta");
    await follow("Nueva partida");
    await gm.fill({ "Nombre de la partida": "La Campana de Ámbar" });
    await follow("Crear la partida");
    await follow("Abrir una escena");
    await gm.fill({ Nombre: "El campanario" });
    await follow("Crear la escena");
    await follow("Tirar dados");
    await follow("Tirar 1d20");
  });
  expect(taps).toBe(7);
  await expect(gm.main.getByRole("article")).toContainText("17");
  await audit(gm, "A scene with no cast", "necesitan personajes");

  await gm.link("Invitar").click();
  await gm.tap("Crear invitación");
  await audit(gm, "A link to loopback", "solo se abre en este equipo");
});

/** A player who has been offered a climb, after these posts. */
async function offeredClimb(people: People, ...posts: string[]): Promise<Player> {
  const [gm, player] = [await people.gm("Marta"), await people.player("Iker")];
  const sceneId = await seedGame(gm);
  const characterIds = [await seedPlayer(gm, player, BREZNA)];
  for (const text of posts) {
    await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose(text) });
  }
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.api.does("offer-task", { sceneId, title: "Subir", characterIds, rating });
  return player;
}

test("the home page leads to an answer by way of the story that is still unread", async ({ people }) => {
  const player = await offeredClimb(people, "La campana suena sola.", "La escalera cruje. ".repeat(80));
  await player.goHome();
  await player.link("Intentarlo").click();
  await expect(player.entries("La campana suena sola.")).toBeInViewport();
  await expect(player.button("Intentarlo", player.foot)).toBeInViewport();
});

test("the words of a roll outlast a refusal and a reload, and are posted once", async ({ people, site }) => {
  const player = await offeredClimb(people);
  const words = player.field("Cuéntalo (opcional)");
  await player.open("El muelle");
  await player.answer("Intentarlo");
  await words.fill("Subo. [private]Con miedo.[/private]");
  await site.faults.expecting(/4\d\d/, async () => {
    await player.tap("Tirar", player.drawer);
    await expect(words).toHaveAttribute("aria-invalid", "true");
  });
  await expect(words).toHaveValue("Subo. [private]Con miedo.[/private]");

  await words.fill("Subo sin mirar abajo.");
  await player.page.reload();
  await player.answer("Intentarlo");
  await expect(words).toHaveValue("Subo sin mirar abajo.");
  await audit(player, "Words kept for a roll", "Lo dejaste escrito");
  await player.commit("Tirar", 12);
  await expect(player.main.getByRole("article")).toContainText(["Subir", "Subo sin mirar abajo.", "12"]);
  expect(await player.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Subo");
});
