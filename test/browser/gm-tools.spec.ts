import { expect } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, DRUMO, OSKIL, TAVIRA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("the GM sets the ground, offers a climb, gives a find and travels without leaving the scene", async ({
  site,
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Terreno y gravedad");
  await gm.field("Gravedad").selectOption("low");
  await gm.confirm("Guardar");

  await test.step("a task with no title takes that of its kind", async () => {
    await gm.tap("Acción");
    await gm.field("Tipo de acción").selectOption({ label: "Trepar" });
    for (const choice of ["3", "Abierta"]) await gm.option(choice).check();
    await gm.confirm("Ofrecer la acción");
    await player.open("El muelle");
    await expect(player.card("Trepar")).toBeVisible();
    await player.answer("Intentarlo");
    site.dice.push(14);
    await player.confirm("Tirar");
  });

  await test.step("a tap just off a chip goes to that chip, in whichever row it is", async () => {
    const card = player.entries("Gravedad baja −1");
    await card.scrollIntoViewIfNeeded();
    const chips = await card.locator("[class*=chips] > button").evaluateAll((all) =>
      all.map((chip) => {
        const { left, top, bottom } = chip.getBoundingClientRect();
        return { top, hit: [top - 2, bottom + 2].every((y) => document.elementFromPoint(left + 20, y) === chip) };
      }),
    );
    expect(new Set(chips.map(({ top }) => top)).size).toBeGreaterThan(1);
    expect(chips.filter(({ hit }) => !hit)).toEqual([]);
  });

  await gm.tap(/^La mesa/);
  await gm.tap("Opciones de Brezna");
  await gm.pick("Dar objetos");
  await gm.fill({ Nombre: "Semilla que canta" }, gm.drawer);
  await gm.tap("Dar", gm.drawer);
  await expect.poll(() => player.api.everything()).toContain("Semilla que canta");

  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Planear un viaje");
  await gm.fill({ Kilómetros: 32 });
  await gm.confirm("Hacer el viaje");
  await expect(gm.entries("32 km")).toHaveCount(1);
});

test("an NPC's long notes are cut short until they are asked for", async ({ people }) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.api.does("create-npc", { npc: npc({ description: "Alto.", notes: "Teme a la sal.\n".repeat(60) }) });
  await gm.open("PNJ y objetos");
  await gm.link(npc().name).click();
  const edit = gm.button(/^Editar/);
  await expect(edit).toBeInViewport();
  await audit(gm, "NPCs", "Leer todo");
  await gm.tap("Leer todo");
  await expect(edit).not.toBeInViewport();
  await gm.tap("Ver menos");
  await expect(edit).toBeInViewport();
});

test("no two characters of a party share a colour", async ({ people }) => {
  const gm = await people.gm("Dueña");
  const sceneId = await seedGame(gm);
  for (const sheet of [BREZNA, OSKIL, TAVIRA, DRUMO, { ...DRUMO, name: "Dormu" }]) {
    const player = await people.player(sheet.name);
    const id = await seedPlayer(gm, player, sheet);
    await player.api.does("write-post", { sceneId, speaker: { kind: "character", id }, document: prose("Aquí.") });
    await player.page.close();
  }
  await gm.open("El muelle");
  const avatars = gm.main.locator("[class*=avatar]");
  await expect(avatars).toHaveCount(5);
  const colours = await avatars.evaluateAll((all) => all.map((avatar) => getComputedStyle(avatar).backgroundColor));
  expect(new Set(colours).size).toBe(5);
});
