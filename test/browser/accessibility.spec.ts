import type { Accounts, Invited, ResetLink } from "../../src/contract/site/api.ts";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { audit, auditEnlarged } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("the main screens pass axe in both themes, and fit their width at twice the text size", async ({
  site,
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña", DESKTOP), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  await player.page.goto("/");
  await auditEnlarged(player, "Signing in", "Aquí se entra por invitación");

  const characterId = await seedPlayer(gm, player, BREZNA);
  const post = { sceneId, speaker: { kind: "narrator" }, document: prose("La pared rezuma sal.") } as const;
  await gm.api.does("write-post", { ...post, note: "Sin prisa." });
  await gm.api.does("write-post", { ...post, audience: [characterId] });
  await gm.api.does("create-npc", { npc: npc() });
  await gm.api.does("intrude", { sceneId, characterId, intrusion: { teaser: "Algo cruje…", text: "El suelo cede." } });
  const rating = { stat: "might", difficulty: 4, disclosure: "open" } as const;
  await gm.api.does("offer-task", { sceneId, title: "Trepar", characterIds: [characterId], rating });

  await player.goHome();
  await auditEnlarged(player, "Home", "Algo cruje…");
  await player.openGame();
  await auditEnlarged(player, "The game", "El muelle");
  await player.open("Reglas");
  await auditEnlarged(player, "The rules", "Criterio de Tirada");
  await player.open("Personajes");
  await player.link("Brezna").click();
  await auditEnlarged(player, "A sheet", "Espada");
  await player.link("Editar").click();
  await auditEnlarged(player, "Editing a sheet", "Reservas y Ventaja");

  await player.open("El muelle");
  await player.tap("Intentarlo", player.main);
  await auditEnlarged(player, "Committing to a task", "A tu favor");
  site.dice.push(3);
  await player.confirm("Tirar");
  await auditEnlarged(player, "A scene", "Quedarme el 3");
  await player.draft("Hola", { note: "Nota" });
  await auditEnlarged(player, "Writing", "Publicar");

  await gm.open("El muelle");
  await audit(gm, "The GM's desk", "Vigía");
  await gm.tap("Acción");
  await audit(gm, "Offering a task", "Qué hay que hacer");
  await gm.open("Ajustes");
  await audit(gm, "Settings", "Reglas de la casa");
});

test("so do the screens outside a game", async ({ site, people }) => {
  const [owner, guest] = [await people.gm("Dueña"), await people.player("Uno")];
  await owner.page.goto(site.setupUrl);
  await auditEnlarged(owner, "Setting up", "Crear la cuenta");
  await seedGame(owner);
  await owner.page.goto("/account");
  await auditEnlarged(owner, "The account", "Cerrar sesión");

  const invitation = await owner.api.post<Invited>(`/games/${(await owner.api.view()).id}/invitations`, {});
  await guest.page.goto(invitation.url);
  await auditEnlarged(guest, "An invitation", "El Faro Hundido");
  const { accounts }: Accounts = await (await owner.page.request.get("/api/accounts")).json();
  await guest.page.goto((await owner.api.post<ResetLink>(`/accounts/${accounts[0]?.id}/reset-link`, {})).url);
  await auditEnlarged(guest, "A new password", "Dueña");
  await guest.page.goto("/rules#task.level");
  await auditEnlarged(guest, "The rules, signed out", "Criterio de Tirada");
  await guest.page.goto("/nowhere");
  await auditEnlarged(guest, "No such page", "Esta página no existe");
});

test("so do the GM's tools and a fight, on phones", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.open("Personajes");
  await auditEnlarged(gm, "The characters", "Estibadora");
  await gm.open("PNJ y objetos");
  await gm.tap("Nuevo PNJ u objeto");
  await auditEnlarged(gm, "A new NPC", "Oculto a los jugadores");

  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await auditEnlarged(gm, "The GM's tools", "Empezar un combate");
  await gm.pick("Empezar un combate");
  await gm.fill({ Nombre: "Cangrejo" }, gm.drawer);
  await gm.confirm("Empezar el combate");
  site.dice.push(15);
  await player.api.does("roll-initiative", { decisionId: await player.api.owes("initiative"), commitment: {} });

  await player.open("El muelle");
  await player.answer("Atacar");
  await auditEnlarged(player, "An attack", "Sin armas");
  await player.commit(/^Tirar/, 2);
  await player.answer("Quedarme el 2");
  await auditEnlarged(player, "A fight", "Cangrejo");

  await gm.tap("Turno de los PNJ", gm.foot);
  await auditEnlarged(gm, "The NPC turn", "Pasar el turno");
  await gm.tap("Cangrejo: sin acción");
  await auditEnlarged(gm, "An NPC's action", "Otro ataque u otra acción");
  await gm.confirm("Cerrar");
  await gm.tap(/^La mesa/);
  await auditEnlarged(gm, "The desk on a phone", "Oponentes");
  await gm.confirm("Cerrar");
  await gm.onCard("Brezna falla contra Cangrejo", "Anular");
  await auditEnlarged(gm, "A correction", "Motivo");
});
