import { npc, prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("the main screens pass axe in both themes, and fit their width", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña", DESKTOP), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  await player.page.goto("/");
  await audit(player, "Signing in", "Aquí se entra por invitación");

  const characterId = await seedPlayer(gm, player, BREZNA);
  const post = { sceneId, speaker: { kind: "narrator" }, document: prose("La pared rezuma sal.") } as const;
  await gm.api.does("write-post", { ...post, note: "Sin prisa." });
  await gm.api.does("write-post", { ...post, audience: [characterId] });
  await gm.api.does("create-npc", { npc: npc() });
  await gm.api.does("intrude", { sceneId, characterId, intrusion: { teaser: "Algo cruje…", text: "El suelo cede." } });
  const rating = { stat: "might", difficulty: 4, disclosure: "open" } as const;
  await gm.api.does("offer-task", { sceneId, title: "Trepar", characterIds: [characterId], rating });

  await player.goHome();
  await audit(player, "Home", "Algo cruje…");
  await player.openGame();
  await audit(player, "The game", "El muelle");
  await player.open("Reglas");
  await audit(player, "The rules", "Criterio de Tirada");
  await player.open("Personajes");
  await player.link("Brezna").click();
  await audit(player, "A sheet", "Espada");
  await player.link("Editar").click();
  await audit(player, "Editing a sheet", "Reservas actuales");

  await player.open("El muelle");
  await player.tap("Intentarlo", player.main);
  await audit(player, "Committing to a task", "A tu favor");
  site.dice.push(3);
  await player.confirm("Tirar");
  await audit(player, "A scene", "Quedarme el 3");
  await player.draft("Hola", { note: "Nota" });
  await audit(player, "Writing", "Publicar");

  await gm.open("El muelle");
  await audit(gm, "The GM's desk", "Vigía");
  await gm.tap("Acción");
  await audit(gm, "Offering a task", "Qué hay que hacer");
  await gm.open("Ajustes");
  await audit(gm, "Settings", "Reglas de la casa");
});
