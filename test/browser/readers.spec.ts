import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a friend reads along until she is made a player, and is then nudged", async ({ people }) => {
  const [gm, one, friend] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Lea")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await one.open("El muelle");
  await one.write("Hola");

  await gm.open("Jugadores");
  await gm.main.getByText("Solo leer").click();
  await friend.signUp(await gm.invite("Lea"));
  await expect(friend.page.getByText("Estás leyendo · dirige Dueña")).toBeVisible();
  await expect(friend.page.getByRole("link", { name: /Crear personaje|Biblioteca|Ajustes/ })).toHaveCount(0);
  await friend.open("El muelle");
  await expect(friend.foot).toHaveText("Estás leyendo esta partida.");

  await one.onPost("Hola", "Cambiar quién habla");
  await one.tap(/Uno/, one.drawer);
  await one.confirm("Cambiar");
  await expect(friend.entries("Hola")).toContainText("Uno");

  await gm.tap("Opciones de Lea");
  await gm.pick("Sentar a la mesa");
  await gm.confirm("Sentar a la mesa");
  await expect(friend.button("Escribir")).toBeVisible();

  await friend.goHome();
  await gm.tap("Dar un toque a Lea");
  await expect(gm.main).toContainText("Toque enviado");
  await friend.goHome();
  await expect(friend.link(/El DJ te echa de menos/)).toBeVisible();
});
