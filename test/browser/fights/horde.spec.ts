import { expect } from "@playwright/test";
import { plainNpc } from "../../../src/referee/sheets/plain-npc.ts";
import { test } from "../testkit/fixtures.ts";
import { BREZNA, DRUMO, OSKIL, TAVIRA } from "../testkit/party.ts";
import type { Person } from "../testkit/person.ts";
import { seedGame, seedPlayer } from "../testkit/seed.ts";

test("a boss and eight minions take few taps, and their next turn starts from the last on any device", async ({
  people,
}) => {
  const gm = await people.gm("Dueña");
  const sceneId = await seedGame(gm);
  const party = [BREZNA, OSKIL, TAVIRA, DRUMO];
  for (const sheet of party) await seedPlayer(gm, await people.player(sheet.name), sheet);
  const shot = (name: string, { page }: Person = gm) =>
    page.screenshot({ path: test.info().outputPath(`${name}.png`) });

  await test.step("The boss is given her attacks once", async () => {
    await gm.page.goto(`/games/${(await gm.api.view()).id}/npcs`);
    await gm.button("Nuevo PNJ u objeto").first().click();
    await gm.fill({ Nombre: "La Madre", "Notas, solo para ti": "Huye con menos de 8." }, gm.drawer);
    await gm.unfold("Pegar su ficha");
    const block =
      "Nivel: 5\nSalud: 22\nDaño: 3\nCombate: Muerde a quien se acerca. Regenera 2 puntos de salud por asalto.";
    await gm.field("Ficha de la criatura").fill(block);
    const bite = gm.drawer.getByRole("group", { name: "Ataque 1" });
    await expect(gm.field("Nombre del ataque", bite)).toHaveValue("Mordisco");
    await gm.tap("Añadir un efecto", bite);
    await gm.tap("Daño sin tirada", bite);
    await gm.tap("Añadir un ataque");
    const tail = gm.drawer.getByRole("group", { name: "Ataque 2" });
    await gm.field("Nombre del ataque", tail).fill("Coletazo");
    await tail.getByText("Área y otros efectos").click();
    await tail.getByRole("checkbox", { name: /^Ataque de área/ }).check();
    await gm.confirm("Crear");
  });

  const characterIds = await Promise.all(party.map(({ name }) => gm.api.idOf(name)));
  const foes = {
    existing: [{ npcId: await gm.api.idOf("La Madre"), distance: "immediate" as const }],
    groups: [{ npc: plainNpc("Cría", 1), count: 8, distance: "immediate" as const }],
  };
  await gm.api.does("start-fight", { sceneId, characterIds, foes });
  gm.site.dice.push(2, 2, 2, 2);
  await gm.api.does("close-window", { sceneId, round: 0 });
  await gm.open("El muelle");
  const card = (name: string, { foot }: Person = gm) => foot.getByRole("group", { name, exact: true });

  const first = await gm.countTaps(async () => {
    await gm.tap("Turno de los PNJ", gm.foot);
    await gm.editor.click();
    await gm.page.keyboard.type("El agua hierve.");
    await gm.tap("Mordisco", card("La Madre"));
    await gm.tap("Cambiar", card("La Madre"));
    await gm.tap("Oskil", card("La Madre"));
    await gm.tap("Atacan", card("Cría"));
    await expect(card("La Madre")).toContainText("Huye con menos de 8.");
    await expect(card("Cría")).toContainText("Repartidos: Brezna 3, Tavira 2, Drumo 2, Oskil 1");
    await shot("first");
    await gm.tap("Publicar el turno");
    await expect(gm.editor).toBeHidden();
  });
  expect(first).toBeLessThanOrEqual(10);

  for (const name of ["Cría 1", "Cría 5"])
    await gm.api.does("edit-npc", { npcId: await gm.api.idOf(name), changes: { health: 0 }, reason: "Cae" });
  gm.site.dice.push(...Array<number>(9).fill(12));
  await gm.api.does("close-window", { sceneId, round: 1 });
  const other = await people.elsewhere(gm);
  await other.open("El muelle");
  const again = await other.countTaps(async () => {
    await other.tap("Turno de los PNJ", other.foot);
    await other.editor.click();
    await other.page.keyboard.type("Vuelven a saltar.");
    await expect(card("La Madre", other)).toContainText("A Oskil");
    await expect(card("Cría", other)).toContainText("Repartidos: Brezna 2, Tavira 2, Drumo 1, Oskil 1");
    await shot("again", other);
    await other.tap("Publicar el turno");
    await expect(other.editor).toBeHidden();
  });
  expect(again).toBeLessThanOrEqual(3);
  const { decisions, characters } = await gm.api.view();
  expect(decisions.filter(({ kind }) => kind === "defence")).toHaveLength(7);
  const poisoned = characters.filter(({ effects }) => effects.some(({ effect }) => effect.kind === "harm"));
  expect(poisoned.map(({ name }) => name)).toEqual(["Oskil"]);

  await test.step("An attack typed in the turn is kept for the whole group", async () => {
    await gm.tap("Preparar el turno de los PNJ", gm.foot);
    await gm.tap("Cambiar", card("Cría"));
    await gm.tap("Ataque con opciones", card("Cría"));
    await gm.fill({ "Con qué (opcional)": "Picotazo" }, gm.drawer);
    await gm.confirm("Guardar en el turno");
    await shot("keep");
    await gm.tap("Guardar «Picotazo» en su ficha");
    await expect(gm.button("Picotazo", card("Cría"))).toHaveAttribute("aria-pressed", "true");
    const { npcs } = await gm.api.view();
    expect(npcs.filter(({ secrets }) => secrets?.attacks?.[0]?.name === "Picotazo")).toHaveLength(8);
  });
});
