import { expect } from "@playwright/test";
import type { Sheet } from "../../src/contract/characters/sheet.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { momentOf } from "../../src/rules/index.ts";
import { BLANK_ITEMS } from "../../src/web/kit/fields/entries.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, TAVIRA } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const BEAST = { ...plainNpc("Rasgador", 3), known: true, levelRevealed: true };

const ARMED: Sheet = {
  ...BREZNA,
  attacks: [
    { ...BLANK_ITEMS.attacks, name: "Mazo", weight: "heavy", damage: 6 },
    { ...BLANK_ITEMS.attacks, name: "Honda", kind: "ranged", damage: 4, range: "short" },
  ],
};

async function table(people: People, sheet: Sheet) {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  return { gm, player, sceneId, characterId: await seedPlayer(gm, player, sheet) };
}

/** Brezna has won the initiative against a level 3 beast, in a scene whose surroundings the GM set in its form. */
async function fight(people: People, around: Record<string, string>, distance: "immediate" | "short" | "long") {
  const seated = await table(people, ARMED);
  const { gm, player, sceneId, characterId } = seated;
  await gm.open("El muelle");
  await gm.tap("Ajustes de la escena");
  for (const [field, label] of Object.entries(around)) await gm.field(field).selectOption({ label });
  await gm.confirm("Guardar");
  const foes = { groups: [{ npc: BEAST, count: 1, distance }] };
  await gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes });
  gm.site.dice.push(16);
  await player.api.does("roll-initiative", { decisionId: await player.api.owes("initiative"), commitment: {} });
  await player.open("El muelle");
  const anotherAction = () => gm.api.does("grant", { sceneId, characterId, what: "action" });
  return { ...seated, anotherAction };
}

async function act(player: Person, ...choices: string[]) {
  await player.tap("Actuar");
  for (const choice of choices) await player.tap(new RegExp(`^${choice}`), player.drawer);
}

async function shows(player: Person, ...chips: string[]) {
  for (const chip of chips) await expect(player.button(chip, player.drawer)).toBeVisible();
}

test("gravity.low takes 2 from a heavy weapon, and carries a shot farther", async ({ people }) => {
  const { player, anotherAction } = await fight(people, { Gravedad: "Baja" }, "immediate");
  await expect(player.page.getByRole("banner")).toContainText("Gravedad baja");
  await act(player, "Atacar");
  await shows(player, "Gravedad baja: daño −2");
  await audit(player, "Attacking in low gravity", "Gravedad baja: daño −2");
  await player.commit("Tirar", 10);
  await expect(player.entries("Gravedad baja: daño −2")).toContainText("4 de daño");

  await anotherAction();
  await act(player, "Atacar");
  await player.option(/^Honda/).check();
  await shows(player, "Gravedad baja: llega a distancia larga");
  await player.commit("Tirar", 10);
  await expect(player.entries("Gravedad baja: llega a distancia larga")).toContainText("Honda");
});

test("gravity.high halves a move, hinders a long one twice and shortens a shot", async ({ people }) => {
  const { player, anotherAction } = await fight(people, { Gravedad: "Alta" }, "short");
  await act(player, "Moverse");
  await shows(player, "Recorre 7,5 m");
  await player.confirm("Acercarme");
  await expect(player.entries("se mueve y queda a distancia corta")).toContainText("7,5 m");

  await anotherAction();
  await act(player, "Movimiento largo");
  await shows(player, "Recorre 15 m", "Gravedad alta, al moverse +1", "Gravedad alta +1");
  await expect(player.effort(0)).toHaveAccessibleName(/objetivo 18/);
  await player.commit("Tirar", 18);

  await anotherAction();
  await act(player, "Atacar");
  await player.option(/^Honda/).check();
  await shows(player, "Gravedad alta +1", "Gravedad alta: llega a distancia inmediata");
  await player.commit("Tirar", 12);
  await expect(player.card("Brezna alcanza a Rasgador")).toContainText("objetivo 12");
});

test("gravity.push is the only way to move in zero gravity, and leaves her adrift until she holds on", async ({
  people,
}) => {
  const { gm, player } = await fight(people, { Gravedad: "Cero" }, "short");
  await act(player);
  await expect(player.button(/^Impulsarse/)).toBeVisible();
  await expect(player.button(/^(Moverse|Movimiento largo)/)).toBeHidden();
  await player.tap(/^Impulsarse/);
  await player.fill({ Metros: "2,5" });
  await player.field(/^Acaba en algo/).uncheck();
  await shows(player, "Gravedad cero +1");
  await audit(player, "Pushing off", "1,25 m por asalto");
  await player.commit("Tirar", 12);
  await expect(player.card("Brezna lo consigue")).toContainText("dificultad 3 → 4");

  await gm.tap(/^La mesa/);
  await shows(gm, "A la deriva, 1,25 m por asalto");
  await act(player, "Agarrarse a algo");
  await expect(player.card("Brezna se agarra a algo")).toBeVisible();
});

test("terrain.water quarters a move, and a character's own gravity counts on top of it", async ({ people }) => {
  const { gm, player } = await fight(people, { Terreno: "Agua" }, "long");
  await expect(player.entries("Cambia el entorno")).toContainText("Agua profunda");
  await act(player, "Movimiento largo");
  await shows(player, "Recorre 7,5 m", "Agua profunda +1");

  await gm.tap(/^La mesa/);
  await gm.tap("Opciones de Brezna");
  await gm.tap(/^Gravedad propia/);
  await gm.option("Baja").check();
  await gm.tap("Guardar");
  await shows(player, "Agua profunda +1", "Gravedad baja −1");
});

test("standard actions know their stat, their difficulty and the skills that apply", async ({ people }) => {
  const { gm, player } = await table(people, TAVIRA);
  await gm.api.does("create-npc", { npc: { ...BEAST, level: 5 } });
  await gm.api.does("create-npc", { npc: plainNpc("Acechador", 6) });
  for (const person of [gm, player]) await person.open("El muelle");

  await test.step("action.jump: 6 m after a short run ends at 5", async () => {
    await act(player, "Acción estándar");
    await audit(player, "The standard actions", "Manejar un aparato");
    await player.pick("Saltar");
    await player.fill({ Metros: "1.500" });
    await expect(player.drawer).toContainText("No se sabe si son miles o decimales");
    await expect(player.button("Indica los metros")).toBeDisabled();
    await player.fill({ Metros: " 6,0 m" });
    await player.field("Cómo salta").selectOption({ label: "Tras una carrera corta" });
    await shows(player, "Carrerilla, recurso −1");
    await player.commit("Tirar", 15);
    await expect(player.entries("Saltar · 6 m · Tras una carrera corta")).toContainText("6 → 5 · objetivo 15");
  });

  await test.step("action.sneak: stealth, half speed and dim light ease a level 5 to 2", async () => {
    await act(player, "Acción estándar", "Moverse con sigilo");
    await player.field("Con qué o con quién").selectOption({ label: "Rasgador" });
    for (const pill of ["A media velocidad −1", "Poca luz"]) await player.tap(pill);
    await audit(player, "Sneaking", "Velocidad · dificultad 5");
    await player.commit("Tirar", 6);
    await expect(player.entries("A media velocidad −1")).toContainText("5 → 2 · objetivo 6");
  });

  await test.step("action.perceive: it is proposed, and the GM takes a hidden creature's level", async () => {
    await act(player, "Acción estándar", "Percibir");
    await player.confirm("Proponer");
    await gm.field("Tomar el nivel de").selectOption({ label: "6 · Acechador (oculto)" });
    await audit(gm, "Rating a standard action", "Tomar el nivel de");
    gm.site.dice.push(18);
    await gm.tap("Resolver con dificultad 6");
    await expect(player.card("Tavira lo consigue")).toContainText("Percibir");
    await expect(gm.card("Tavira lo consigue")).toContainText("objetivo 18");
    await player.findsNoTraceOf("Acechador", "objetivo 18");
  });

  await test.step("action.climb: the GM offers a wall of 3, and a fall of 7.5 m deals 2", async () => {
    await gm.offerAction({ title: "Subir al faro", to: "Tavira", action: "Trepar", guide: "3 · Muro de piedra" });
    await expect(player.button("Trepar", player.card("Subir al faro"))).toBeVisible();
    await gm.tap(/^La mesa/);
    await gm.tap("Opciones de Tavira");
    await gm.tap(/^Causar daño/, gm.drawer);
    await gm.drawer.getByText("Es una caída").click();
    await gm.fill({ "Altura en metros": "7,5" });
    await gm.drawer.locator("[type=submit]").click();
    await expect(player.card("Tavira sufre daño")).toContainText("Caída de 7,5 m");
    await player.has({ might: 8 });
  });
});

test("travel.journey can leave the clock until the GM lets its time pass", async ({ people }) => {
  const { gm, player } = await table(people, BREZNA);
  await gm.api.does("set-clock", { clock: momentOf({ year: 2, day: 2, hour: 0, minute: 0 }) });
  await gm.api.does("create-scene", { scene: { name: "Charla", kind: "talk" } });
  await gm.open("Viaje y calendario");
  await gm.tap("Planear un viaje");
  await expect(gm.field("Escena en la que se anota").locator("option:checked")).toHaveText("El muelle");
  await gm.fill({ Kilómetros: 80 });
  await gm.drawer.getByText("Monturas, vehículo y más").click();
  await gm.tap("Brezna", gm.drawer.getByRole("group", { name: "Quiénes van en montura" }));
  await gm.option("Más tarde").check();
  await audit(gm, "Planning a journey", "64 km al día, 9,6 km/h: 1 día, 1 hora y 40 minutos");
  await gm.confirm("Hacer el viaje");
  await player.open("El muelle");
  await audit(player, "A journey's card", "Viaje: 1 día");
  await player.open("Viaje y calendario");
  await expect(player.main).toContainText("Año 2, día 2, 0:00");
  await expect(player.main.getByRole("listitem")).toContainText("1 día, 1 hora y 40 minutos");

  const desk = await people.gm("Dueña", {
    ...DESKTOP,
    locale: "en-GB",
    storageState: await gm.page.context().storageState(),
  });
  await desk.open("Travel and calendar");
  await audit(desk, "Travel and calendar", "1 day, 1 hour");
  await desk.tap("Let the time pass");
  await desk.confirm("Let the time pass");
  await expect(player.main).toContainText("Año 2, día 3, 1:40");
  await expect(player.main).toContainText("Nada pendiente");
});
