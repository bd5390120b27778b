import { expect } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test as base } from "./testkit/fixtures.ts";
import type { Gm } from "./testkit/gm.ts";
import { BREZNA } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import type { Player } from "./testkit/player.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const test = base.extend<{ table: { gm: Gm; player: Player; sceneId: string; characterId: string } }>({
  table: async ({ people }, use) => {
    const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
    const sceneId = await seedGame(gm);
    await use({ gm, player, sceneId, characterId: await seedPlayer(gm, player, BREZNA) });
  },
});

const onServer = (person: Person) => expect.poll(async () => (await person.api.get("/drafts")).text());
const inBrowser = (person: Person) => person.page.evaluate(() => JSON.stringify(localStorage));
const DRAFT_ROUTES = /\/drafts?(\?|$)/;

test("a draft begun offline is saved with its composer closed, and is posted once", async ({ site, people, table }) => {
  const { player } = table;
  site.faults.excuse(/ERR_FAILED/);
  await player.open("El muelle");
  await player.page.route(DRAFT_ROUTES, (route) => route.abort());
  await player.draft("En el tren");
  await expect(player.foot).toContainText("solo está guardado en este dispositivo");
  await player.tap("Cerrar y guardar el borrador");
  await player.page.unrouteAll();
  await onServer(player).toContain("En el tren");

  const desk = await people.elsewhere(player, DESKTOP);
  await desk.open("El muelle");
  await desk.tap("Escribir (hay un borrador)");
  await expect(desk.editor).toHaveText("En el tren");
  await desk.send();
  await expect(player.button("Escribir")).toBeVisible();
  expect(await inBrowser(player)).not.toContain("En el tren");
});

test("0.1.0's drafts open, and signing out loses none unasked and leaves none behind", async ({ site, table }) => {
  const { player, sceneId } = table;
  const draft = { speaker: { kind: "member" }, audience: "everyone", document: prose("De antes"), note: "" };
  await player.goHome();
  await player.page.evaluate(
    ([slot = "", text = ""]) => localStorage.setItem(slot, text),
    [
      `tirada.draft.${(await player.api.view()).me.id}.${sceneId}`,
      JSON.stringify({ draft, key: "old", unsaved: true, replaces: [] }),
    ],
  );
  await player.open("El muelle");
  await player.tap("Escribir (hay un borrador)");
  await expect(player.editor).toHaveText("De antes");
  await onServer(player).toContain("De antes");

  site.faults.excuse(/ERR_FAILED/);
  await player.page.route(DRAFT_ROUTES, (route) => route.abort());
  await player.editor.fill("De antes, y de ahora");
  await player.page.goto("/account");
  await player.tap("Cerrar sesión");
  await expect(player.drawer).toContainText("De antes, y de ahora");
  await player.confirm("Cancelar");
  await player.page.unrouteAll();
  await player.tap("Cerrar sesión");
  await expect(player.button("Entrar")).toBeVisible();
  expect(await inBrowser(player)).not.toContain("De antes");
});

test("an NPC turn follows the GM with its attacks, and does not outlast its fight", async ({ people, table }) => {
  const { gm, sceneId, characterId } = table;
  await gm.api.does("create-npc", { npc: npc({ name: "Rasgador" }) });
  const foes = { existing: [{ npcId: await gm.api.idOf("Rasgador"), distance: "immediate" as const }] };
  const fight = () => gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes });
  await fight();
  await gm.open("El muelle");
  await gm.tap("Preparar el turno de los PNJ");
  await gm.editor.fill("Ruge.");
  await gm.tap("Rasgador: sin acción");
  await gm.confirm("Brezna");
  await onServer(gm).toContain("actions");

  const other = await people.elsewhere(gm);
  await other.open("El muelle");
  await other.tap("Preparar el turno de los PNJ · 1");
  await expect(other.editor).toHaveText("Ruge.");
  await gm.api.does("end-fight", { sceneId });
  await fight();
  for (const device of [gm, other]) await expect(device.button("Preparar el turno de los PNJ")).toBeVisible();
});

test("an edit does not replace a newer one unasked, nor a sheet's form what arrived meanwhile", async ({ table }) => {
  const { gm, player, characterId } = table;
  await player.open("El muelle");
  await player.write("Primera");
  await player.onPost("Primera", "Editar");
  await player.editor.fill("Desde el móvil");
  const { entries } = await (await player.api.get(`/scenes/${table.sceneId}/entries`)).json();
  await player.api.does("edit-post", { entryId: entries.at(-1).id, document: prose("Desde la mesa") });
  await expect(player.drawer).toContainText("Desde la mesa");
  await expect(player.button("Guardar")).toBeDisabled();
  await player.page.screenshot({ path: test.info().outputPath("newer.png") });
  await player.tap("Seguir con mi texto");
  await player.confirm("Guardar");
  await expect(player.card("Brezna")).toContainText("Desde el móvil");

  await player.page.goto(`/games/${(await player.api.view()).id}/characters/${characterId}/edit`);
  await player.tap("Añadir objeto");
  await player.fill({ Nombre: "Pan" }, player.drawer);
  const gear = [...BREZNA.gear, { name: "Farol", quantity: 1, note: "" }];
  await gm.api.does("edit-character", { characterId, changes: { gear }, reason: "Botín" });
  await expect(player.main).toContainText("La ficha ha cambiado mientras la editabas");
  await expect(player.field("Nombre", player.drawer)).toHaveValue("Pan");
  await player.confirm("Listo");
  await player.tap("Guardar");
  await expect(player.main.getByRole("listitem").filter({ hasText: /^(Pan|Farol)/ })).toHaveCount(2);
});

test("a double tap on a reroll spends 1 XP", async ({ site, table: { gm, player, sceneId, characterId } }) => {
  await gm.api.does("edit-character", { characterId, changes: { xp: 3 }, reason: "Premio" });
  const rating = { stat: "might", difficulty: 5 } as const;
  await gm.api.does("offer-task", { sceneId, title: "Subir", characterIds: [characterId], rating });
  await player.open("El muelle");
  await player.answer("Intentarlo");
  await player.commit("Tirar", 3);
  const reroll = player.button("Repetir · 1 PX").last();
  const { x = 0, y = 0 } = (await reroll.boundingBox()) ?? {};

  // The taps are 200 ms apart by their own times, however long the answer to the first takes here.
  const devtools = await player.page.context().newCDPSession(player.page);
  const tapAt = async (timestamp: number) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  const start = Date.now() / 1000;
  site.dice.push(4);
  await tapAt(start);
  await player.has({ xp: 2 });
  await expect(reroll).toHaveAttribute("aria-busy", "false");
  await tapAt(start + 0.2);
  await player.button("Quedarme el 4").last().click();
  await expect(reroll).toBeHidden();
  await player.has({ xp: 2 });
});

test("Back closes a drawer, keeps what was typed, and then leaves the page in one step", async ({ table: { gm } }) => {
  await gm.open("El muelle");
  const teaser = gm.field("Adelanto");
  await gm.tap("Intromisión");
  await teaser.fill("Algo cruje");
  await gm.page.goBack();
  await expect(gm.drawer).toBeHidden();
  await gm.tap("Acción");
  await gm.confirm("Cerrar");
  await gm.tap("Intromisión");
  await expect(teaser).toHaveValue("Algo cruje");
  await gm.confirm("Cerrar");
  await gm.tap("Intromisión");
  await expect(teaser).toHaveValue("");
  await gm.confirm("Cerrar");
  await gm.page.goBack();
  await expect(gm.page).not.toHaveURL(/scenes/);
});
