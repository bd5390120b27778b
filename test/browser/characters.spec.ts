import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import type { Invited } from "../../src/contract/site/api.ts";
import { tokenOf } from "../../src/server/testkit/client.ts";
import { npc } from "../../src/server/testkit/samples.ts";
import { audit, textSetting } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { chooseFile } from "./testkit/files.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import { PASSWORD, type Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const ENGLISH_DESK = { ...DESKTOP, locale: "en-GB", colorScheme: "dark" } as const;

const sample = (name: string) =>
  fileURLToPath(new URL(`../../src/formats/sheets/testkit/${name}.json`, import.meta.url));

async function table(people: People) {
  const [gm, player] = [await people.gm("Dueña", ENGLISH_DESK), await people.player("Uno")];
  return { gm, player, sceneId: await seedGame(gm) };
}

/** A table whose player has no character yet, and is choosing how to make one. */
async function newcomer(people: People) {
  const { gm, player } = await table(people);
  const { url } = await gm.api.post<Invited>(`/games/${(await gm.api.view()).id}/invitations`, {});
  await player.api.post("/join", { token: tokenOf(url), account: { name: player.name, password: PASSWORD } });
  await visit(player, "characters/new");
  return { gm, player };
}

async function visit(person: Person, path: string) {
  await person.page.goto(`/games/${(await person.api.view()).id}/${path}`);
}

async function sheetOf(person: Person, name: string) {
  return (await person.api.view()).characters.find((character) => character.name === name)?.sheet;
}

async function place(person: Person, group: string, stat: string, points: number) {
  const more = person.button(`Un punto más a ${stat}`, person.page.getByRole("group", { name: group }));
  for (let point = 0; point < points; point++) await more.click();
}

test("character.create: the guided creator checks its points, with the types that the GM set", async ({ people }) => {
  const { gm, player } = await newcomer(people);
  await visit(gm, "settings");
  await gm.tap("Edit the types");
  await gm.fill({ "Might Pool": 9, "Cypher limit": 4 }, gm.drawer.getByRole("group", { name: "Type 3" }));
  await audit(gm, "Types", "Add a type");
  await gm.confirm("Save");

  await audit(player, "Three ways", "Importar un archivo");
  await player.tap("Crearlo paso a paso");
  await player.fill({ Nombre: "Ilvana", Descriptor: "Tenaz" });
  await player.page.getByRole("radio", { name: "Polivalente" }).check();
  await place(player, "Puntos de Reserva", "Vigor", 4);
  await player.tap("Enviar al DJ");
  await audit(player, "Points left", "Hay que repartir 6, y has repartido 4.");
  await player.page.reload();
  await place(player, "Puntos de Reserva", "Intelecto", 2);
  await place(player, "Ventaja a elegir", "Velocidad", 1);
  await place(player, "Puntos del descriptor y el rasgo", "Velocidad", 2);
  await audit(player, "Points placed", "Los puntos cuadran");
  const setText = await textSetting(player.page);
  await setText(32);
  const title = player.page.getByRole("heading", { level: 1 });
  expect(await title.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const total = await player.main.getByText("Velocidad 12", { exact: true }).first().boundingBox();
  expect(total?.height, "a total is on its name's line").toBeLessThan(64);
  await setText(16);
  await player.tap("Enviar al DJ");
  await expect(player.page.getByRole("heading", { level: 1 })).toHaveText("Ilvana");
  expect(await sheetOf(player, "Ilvana")).toMatchObject({
    type: "Polivalente",
    descriptor: "Tenaz",
    pools: { might: 13, speed: 12, intellect: 12 },
    edge: { might: 0, speed: 1, intellect: 0 },
    cypherLimit: 4,
  });
  await visit(gm, `characters/${await gm.api.idOf("Ilvana")}`);
  await audit(gm, "Review", "Built step by step (All-rounder): the points add up.");

  const decisionId = await gm.api.owes("sheet-review");
  await gm.api.does("review-character", { decisionId, verdict: "returned", note: "Menos Vigor" });
  await player.link("Editar").click();
  await player.tap("Un punto menos a Vigor", player.page.getByRole("group", { name: "Puntos de Reserva" }));
  await place(player, "Puntos de Reserva", "Intelecto", 1);
  await player.fill({ Descriptor: "Sagaz" });
  await audit(player, "A returned sheet", "Los puntos cuadran");
  await player.tap("Guardar");
  await player.tap("Reenviar al DJ");
  expect(await sheetOf(player, "Ilvana")).toMatchObject({
    descriptor: "Sagaz",
    pools: { might: 12, speed: 12, intellect: 13 },
  });
  await expect(gm.main).toContainText("Built step by step (All-rounder): the points add up.");
});

test("character.advance: four steps reach the next tier, and the GM prices a benefit", async ({ people }) => {
  const { gm, player } = await table(people);
  const characterId = await seedPlayer(gm, player, { ...BREZNA, advances: { ...BREZNA.advances, effort: true } });
  await gm.api.does("award-xp", { sceneId: null, characterIds: [characterId], amount: 13, reason: "El faro" });
  for (const person of [gm, player]) await visit(person, `characters/${characterId}`);

  await player.tap("Avanzar");
  await expect(player.option("+1 de Esfuerzo")).toBeDisabled();
  await player.tap("Comprar por 4 PX");
  await expect(player.drawer).toContainText("has repartido 0");
  await place(player, "Puntos de Reserva", "Vigor", 4);
  await expect(player.drawer).not.toContainText("has repartido");
  await audit(player, "A step", "Todo repartido.");
  await player.confirm("Comprar por 4 PX");
  await player.tap("Avanzar");
  await player.option("Una habilidad").check();
  await player.fill({ Habilidad: " trepar" }, player.drawer);
  await player.confirm("Comprar por 4 PX");
  await player.tap("Avanzar");
  await player.option("Otro beneficio").check();
  await player.fill({ Beneficio: "Pulmones de buzo" });
  await expect(player.drawer).toContainText("Con este paso llega al rango 2.");
  await player.confirm("Comprar por 4 PX");

  await gm.tap("Offer a benefit");
  await gm.fill({ Benefit: "Una barca" });
  await gm.confirm("Offer");
  await audit(player, "A benefit", "Una barca");
  await player.tap("Comprar por 2 PX");
  await expect
    .poll(() => sheetOf(player, "Brezna"))
    .toMatchObject({
      tier: 2,
      xp: 0,
      maxPools: { might: 18 },
      skills: [{ name: "Trepar", level: "specialized" }],
      abilities: [{ name: "Pulmones de buzo" }, { name: "Una barca" }],
    });
  await visit(player, `scenes/${(await player.api.view()).logId}`);
  await audit(player, "Growth in the log", "Brezna llega al rango 2");
});

test("character.cypher, character.artifact: items are given, used, identified and handed over", async ({
  site,
  people,
}) => {
  const { gm, player, sceneId } = await table(people);
  const characterId = await seedPlayer(gm, player, { ...BREZNA, cypherLimit: 1, money: 9 });
  await seedPlayer(gm, await people.player("Dos"), OSKIL);
  await gm.api.does("create-npc", { npc: npc({ name: "Costrón", level: 2, known: true }) });
  for (const person of [gm, player]) await visit(person, `characters/${characterId}`);

  await gm.tap("Give items");
  await gm.fill({ Name: "Semilla de niebla", Level: "1d6+2", Quantity: 2, "What it does": "Borra un camino." });
  await gm.drawer.getByRole("checkbox", { name: "Unidentified" }).check();
  await audit(gm, "Giving", "Appearance");
  site.dice.push(3);
  await gm.confirm("Give");
  await gm.tap("Give items");
  await gm.field("Kind").selectOption("material");
  for (const level of ["1", "2"]) await gm.tap(level, gm.drawer);
  await audit(gm, "Giving materials", "Levels");
  await gm.confirm("Give");
  await gm.tap("Give items");
  await gm.field("Kind").selectOption("artifact");
  await gm.fill({ Name: "Farol de sal", Level: 4 });
  await gm.confirm("Give");
  await gm.tap("Write GM's notes");
  await gm.fill({ Notes: "Su brújula miente." }, gm.drawer);
  await gm.confirm("Save");
  await audit(gm, "Inventory", "Over the cypher limit: 2 of 1");
  await audit(player, "Inventory", "Supera su límite de dispositivos: 2 de 1");

  await player.tap("Opciones: Farol de sal");
  await player.tap("Usar", player.drawer);
  await audit(player, "Using", "Usar un objeto");
  site.dice.push(1);
  await player.confirm("Usar");
  await expect(player.main).toContainText("agotado o roto");

  await visit(player, `scenes/${sceneId}`);
  await expect(player.card("Brezna usa Farol de sal")).toContainText("Agotamiento: 1 en d20, se agota");
  await player.tap("Actuar");
  await player.tap("Atacar", player.drawer);
  await player.option(/^Objeto/).check();
  await player.fill({ Daño: 3 }, player.drawer);
  await player.field("Objetivo").selectOption({ label: "Costrón" });
  await audit(player, "An item as a weapon", "Un dispositivo se gasta al usarlo.");
  site.dice.push(12);
  await player.confirm(/^Tirar/);
  await expect(player.entries("Costrón").last()).toContainText("Dispositivo");
  await player.findsNoTraceOf("Semilla de niebla", "Borra un camino", "brújula");

  await gm.tap("Options: Cypher");
  await gm.confirm("Identify");
  await player.tap("Actuar");
  await player.tap("Entregar algo", player.drawer);
  await player.field("Semilla de niebla (nivel 5)").check();
  await player.fill({ Dinero: 4 });
  await audit(player, "Handing over", "Tiene 9.");
  await player.confirm("Entregar");
  await expect(player.card("Brezna entrega algo a Oskil")).toContainText("4 de dinero");
  expect(await sheetOf(gm, "Oskil")).toMatchObject({ money: 4 });

  await gm.tap("Options: Farol de sal");
  await gm.tap("Edit", gm.drawer);
  await gm.field("Depleted or broken").uncheck();
  await gm.confirm("Save");
  await expect(gm.main).not.toContainText("depleted or broken");
  await gm.tap("Options: Farol de sal");
  await gm.tap("Take away", gm.drawer);
  await gm.confirm("Take away");
  await expect(gm.main).not.toContainText("Farol de sal");

  await visit(gm, `scenes/${sceneId}`);
  await gm.entries("Costrón").last().locator("button[title]").click();
  await gm.confirm("Reveal the item");
  await expect(player.entries("Costrón").last()).toContainText("Semilla de niebla");
  const { entries } = await (await gm.api.get(`/scenes/${sceneId}/entries?latest=true`)).json();
  const handed = entries.find((entry: { kind: string }) => entry.kind === "inventory");
  await gm.api.does("void-action", { entryId: handed.id, reason: "Era un préstamo" });
  await expect(player.entries("Era un préstamo")).toContainText(/Brezna · dinero: \d+ → \d+/);
  await audit(player, "Cards", "Brezna recupera Semilla de niebla (nivel 5)");
  await visit(gm, `scenes/${(await gm.api.view()).logId}`);
  await audit(gm, "Items in the log", "The GM takes something from Brezna");
});

test("a PC and an NPC are imported and exported, and a sheet prints", async ({ site, people }) => {
  const { gm, player } = await newcomer(people);
  await player.tap("Importar un archivo");
  await expect(player.drawer.locator("input[type=file]")).toBeHidden();
  await chooseFile(player, { name: "big.json", mimeType: "application/json", buffer: Buffer.alloc(5 * 2 ** 20 + 1) });
  await expect(player.drawer.getByRole("alert")).toContainText("5 MB");
  await chooseFile(player, sample("foundry-npc"));
  await expect(player.drawer).toContainText("«Costrón» es un PNJ");
  await expect(player.button("Seguir a la ficha")).toBeDisabled();
  await chooseFile(player, sample("foundry-pc"));
  await audit(player, "A preview", "Cota prestada");
  await expect(player.drawer).not.toContainText(/brújula|Semilla/);
  await player.tap("Seguir a la ficha");
  await player.fill({ Nombre: "Maúlla" });
  await player.page.reload();
  await player.tap("Importar un archivo");
  await chooseFile(player, sample("foundry-pc"));
  await player.confirm("Seguir a la ficha");
  await expect(player.field("Nombre")).toHaveValue("Maúlla");
  site.dice.push(3);
  await player.tap("Enviar al DJ");
  await audit(player, "An imported sheet", "Canica gris");
  await player.findsNoTraceOf("brújula", "Semilla");

  const exported = async (person: Person, link: string) => {
    const [download] = await Promise.all([person.page.waitForEvent("download"), person.link(link).click()]);
    return readFileSync(await download.path(), "utf8");
  };
  const own = await exported(player, "Exportar");
  expect(JSON.parse(own)).toMatchObject({ kind: "pc", sheet: { name: "Maúlla", cypherLimit: 3 } });
  expect(own).not.toMatch(/brújula|Semilla/);

  await visit(gm, `characters/${await gm.api.idOf("Maúlla")}`);
  await expect(gm.main.getByText("Su brújula miente.")).toBeVisible();
  await gm.page.emulateMedia({ media: "print" });
  await expect(gm.main.getByText("Su brújula miente.")).toBeHidden();
  await expect(gm.page.getByRole("navigation")).toBeHidden();
  expect(await gm.main.evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  expect((await gm.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await gm.page.screenshot({ path: test.info().outputPath("Printed.png"), fullPage: true });
  await gm.page.emulateMedia({ media: "screen" });

  await visit(gm, "npcs");
  await gm.tap("Import an NPC");
  await chooseFile(gm, sample("foundry-npc"), "Choose the file");
  await gm.tap("Go on to the sheet");
  await expect(gm.field("Health")).toHaveValue("7");
  await expect(gm.field("Maximum health")).toHaveValue("15");
  await gm.drawer.locator("[type=submit]").click();
  await expect(gm.drawer).toBeHidden();
  await gm.link("Costrón").click();
  expect(JSON.parse(await exported(gm, "Export Costrón")).npc).toMatchObject({ level: 4, health: 7, maxHealth: 15 });
});
