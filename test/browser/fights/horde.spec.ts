import { expect, type Locator } from "@playwright/test";
import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import { plainNpc } from "../../../src/referee/sheets/plain-npc.ts";
import { FIRST_VISIT } from "../testkit/devices.ts";
import { test } from "../testkit/fixtures.ts";
import { BREZNA, DRUMO, OSKIL, TAVIRA } from "../testkit/party.ts";
import type { Person } from "../testkit/person.ts";
import type { Player } from "../testkit/player.ts";
import { seedGame, seedPlayer } from "../testkit/seed.ts";
import { hasRoom, Waits } from "./measures.ts";

const card = (name: string, { foot }: Person): Locator => foot.getByRole("group", { name, exact: true });
const lines = ({ main }: Person): Locator => main.locator("h2, summary");
const shot = (name: string, { page }: Person): Promise<unknown> =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) });

async function defends(player: Player, ...dice: number[]): Promise<void> {
  await player.answer(dice.length > 1 ? new RegExp(`^Te atacan ${dice.length} veces`) : /te ataca/);
  await player.commit(/^Tirar/, ...dice);
}

/** Aims at a foe or at a group. The form picks the member. */
async function attacks(player: Player, foe: string, die: number): Promise<void> {
  await player.answer(/^Te toca: atacar/);
  await player.option(new RegExp(`^${foe}`)).check();
  await player.commit(/^Tirar/, die);
}

test("four PCs and a pet fight a boss and eight minions to the end, in few taps and little room", async ({
  site,
  people,
}) => {
  test.slow();
  const gm = await people.gm("Dueña", FIRST_VISIT);
  const sceneId = await seedGame(gm);
  const game = `/games/${(await gm.api.view()).id}`;
  const scene = `${game}/scenes/${sceneId}`;
  async function join(sheet: Sheet): Promise<Player> {
    const player = await people.player(sheet.name, FIRST_VISIT);
    const characterId = await seedPlayer(gm, player, sheet);
    const fallback = { kind: "attack", name: sheet.attacks[0]?.name ?? "" } as const;
    const orders = { initiative: false, defend: null, protect: null, intercept: false, fallback, intrusions: null };
    await player.api.does("set-orders", { characterId, orders });
    return player;
  }
  const party = [await join(BREZNA), await join(OSKIL), await join(TAVIRA), await join(DRUMO)] as const;
  const [brezna, oskil, tavira, drumo] = party;
  await gm.api.does("create-npc", { npc: { ...plainNpc("Brea", 3), known: true } });
  const npcId = await gm.api.idOf("Brea");
  await gm.api.does("set-companion", { npcId, characterId: await gm.api.idOf("Tavira") });
  await tavira.api.does("order-companion", { npcId, orders: { defend: false, fallback: "attack" } });

  const waits = new Waits(gm);
  const visit = (player: Player, plays: () => Promise<void>): Promise<void> =>
    test.step(`${player.name}'s visit`, async () => {
      await player.page.goto(scene);
      await waits.visit(player.name, plays);
      // An open page draws everybody else's rolls, which takes time. The last to come reads the round.
      if (player !== drumo) await player.page.goto("about:blank");
    });

  await test.step("The boss is given her attacks once", async () => {
    await gm.page.goto(`${game}/npcs`);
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

  await test.step("The encounter is prepared, and starts with no wait for initiative", async () => {
    await gm.tap("Preparar un encuentro");
    await gm.fill({ "Nombre del encuentro": "El nido", Nombre: "Cría", Cuántos: 8 }, gm.drawer);
    await gm.option("2").check();
    await gm.fill({ Salud: 3 }, gm.drawer);
    await gm.tap("La Madre", gm.drawer);
    await shot("encounter", gm);
    await gm.confirm("Guardar");
    await gm.tap("Empezar");
    await gm.pick("El muelle");
    await gm.option("Tirar por todos").check();
    site.dice.push(5, 5, 5, 5);
    await gm.confirm("Empezar el combate");
    await expect(gm.button("Turno de los PNJ", gm.foot)).toBeVisible();
    await hasRoom(gm);
  });

  await waits.visit(gm.name, async () => {
    const taps = await gm.countTaps(async () => {
      await gm.tap("Turno de los PNJ", gm.foot);
      await gm.editor.click();
      await gm.page.keyboard.insertText("El agua hierve. Las crías saltan todas a la vez, y detrás se alza la Madre.");
      await gm.tap("Mordisco", card("La Madre", gm));
      await gm.tap("Cambiar", card("La Madre", gm));
      await gm.tap("Oskil", card("La Madre", gm));
      await gm.tap("Atacan", card("Cría", gm));
      await expect(card("La Madre", gm)).toContainText("Huye con menos de 8.");
      await expect(card("Cría", gm)).toContainText("Repartidos: Brezna 2, Tavira 2, Drumo 2, Brea 1, Oskil 1");
      await shot("first", gm);
      await gm.send("Publicar el turno");
    });
    console.log(`The first turn takes ${taps} taps`);
    expect(taps).toBeLessThanOrEqual(10);
  });

  // They write before rolling, between two rolls, and last of all.
  await visit(brezna, async () => {
    await expect(lines(brezna)).toContainText([/La Madre y Cría × 8.* en combate/, /Tavira y Drumo van después/]);
    await expect(brezna.button("Defenderme", brezna.main), "what she must answer stays open").toHaveCount(2);
    await shot("owed", brezna);
    await hasRoom(brezna);
    await brezna.write("Brezna mete el escudo entre los dientes de la primera y busca el hueco.");
    await defends(brezna, 9, 14);
    await attacks(brezna, "Cría", 12);
  });
  await visit(oskil, async () => {
    await defends(oskil, 4, 12);
    await oskil.write("Oskil no aparta la vista de la Madre, ni cuando el agua se tiñe.");
    await shot("reroll", oskil);
    await oskil.answer(/^¿Repites/);
    await oskil.answer("Quedarme el 4");
    await attacks(oskil, "La Madre", 16);
    const { characters } = await gm.api.view();
    const poisoned = characters.filter(({ effects }) => effects.some(({ effect }) => effect.kind === "harm"));
    expect(poisoned.map(({ name }) => name)).toEqual(["Oskil"]);
  });
  await visit(tavira, async () => {
    await defends(tavira, 15, 8);
    await tavira.answer(/ataca a Brea/);
    site.dice.push(13);
    await tavira.answer("Defenderse con Brea");
    await attacks(tavira, "Cría", 11);
    await tavira.answer(/^Le toca a Brea/);
    await tavira.answer("Atacar");
    await expect(tavira.button(/^Cría/, tavira.drawer)).toHaveText([/^Cría × 6/]);
    await shot("pet", tavira);
    await tavira.commit(/^Cría/, 12);
    await tavira.write("Tavira resbala, traga agua y aun así silba. Su perra ya estaba en el aire.");
  });
  await visit(drumo, async () => {
    await defends(drumo, 10, 7);
    await attacks(drumo, "Cría", 14);
    await expect(lines(drumo).last(), "rolls need no prose").toContainText("Drumo derriba a Cría");
    await drumo.write("Drumo cuenta las que quedan en voz alta, por si sirve de algo.");
  });

  await test.step("The round reads as a story", async () => {
    await expect(lines(drumo)).toContainText([
      "Asalto 1",
      "Narración",
      /La Madre ataca a Oskil.*Cría × 8 atacan a Brezna, Tavira, Drumo, Brea y Oskil/,
      /^Brezna$/,
      /Brezna esquiva 2 ataques.*Brezna derriba a Cría [15]/,
      /^Oskil$/,
      /Oskil esquiva 1 de 2\s· \d de daño.*Oskil alcanza a La Madre/,
      /^Tavira$/,
      /Tavira esquiva 2 ataques.*Tavira derriba a Cría [27].*Brea/,
      /^Drumo$/,
      /Drumo esquiva 2 ataques.*Drumo derriba a Cría [38]/,
    ]);
    const [top, last] = [await drumo.card("Asalto 1").boundingBox(), await lines(drumo).last().boundingBox()];
    const height = (last?.y ?? Number.NaN) + (last?.height ?? 0) - (top?.y ?? 0);
    console.log(`The round takes ${height} px`);
    await drumo.card("Asalto 1").evaluate((divider) => divider.scrollIntoView());
    await shot("round", drumo);
    expect(height).toBeLessThanOrEqual(1100);
    await hasRoom(drumo);
  });

  await waits.visit(gm.name, async () => {
    const other = await people.elsewhere(gm, FIRST_VISIT);
    await other.page.goto(scene);
    await expect(other.foot).toBeVisible();
    const taps = await other.countTaps(async () => {
      await other.tap("Turno de los PNJ", other.foot);
      await other.editor.click();
      await other.page.keyboard.insertText("Vuelven a saltar.");
      await expect(card("La Madre", other)).toContainText("A Oskil");
      await expect(card("Cría", other)).toContainText("Repartidos: Brezna 1, Tavira 1, Drumo 1, Brea 1");
      await shot("again", other);
      await other.send("Publicar el turno");
    });
    console.log(`A repeated turn takes ${taps} taps, on another device`);
    expect(taps).toBeLessThanOrEqual(3);
    await other.page.close();
  });

  await test.step("An attack typed in the turn is kept for the whole group", async () => {
    await gm.tap("Preparar el turno de los PNJ", gm.foot);
    await gm.tap("Cambiar", card("Cría", gm));
    await gm.tap("Ataque con opciones", card("Cría", gm));
    await gm.fill({ "Con qué (opcional)": "Picotazo" }, gm.drawer);
    await gm.confirm("Guardar en el turno");
    await gm.tap("Guardar «Picotazo» en su ficha");
    await expect(gm.button("Picotazo", card("Cría", gm))).toHaveAttribute("aria-pressed", "true");
    await gm.tap("Cerrar y guardar el borrador");
    const { npcs } = await gm.api.view();
    expect(npcs.filter(({ secrets }) => secrets?.attacks?.[0]?.name === "Picotazo")).toHaveLength(8);
  });

  for (const [player, foe] of [
    [brezna, "Cría"],
    [oskil, "La Madre"],
    [drumo, "Cría"],
  ] as const) {
    await visit(player, async () => {
      await defends(player, 16);
      await attacks(player, foe, 16);
    });
  }
  await test.step("Tavira is silent, and her standing order goes for a foe", async () => {
    site.dice.push(16, 16, 16, 16);
    await waits.visit(tavira.name, () => site.hoursPass(25));
    await expect(lines(gm).filter({ hasText: "Tavira alcanza a La Madre" })).toBeVisible();
    expect((await gm.api.view()).npcs.find(({ id }) => id === npcId)?.health).toEqual({ now: 9, max: 9 });
    await expect(lines(gm).filter({ hasText: /La Madre recupera salud\s· solo tú lo ves/ })).toBeVisible();
    await shot("second", gm);
  });

  const round = [[gm.name], party.map(({ name }) => name)];
  expect(waits.all, "two waits a round").toEqual([...round, ...round]);

  await test.step("The rest is played out, and the horde leaves", async () => {
    await gm.onFight("Resolver el resto");
    await gm.confirm("Proponerlo");
    // Three defences, and an attack for each of the five.
    site.dice.push(...Array<number>(8).fill(16));
    for (const player of party) {
      await player.page.goto(scene);
      await player.answer(/^¿Resolvemos el resto/);
      await player.answer("Ver la propuesta");
      await player.confirm("Acepto");
    }
    await expect(gm.main).toContainText("No queda ningún enemigo en pie");
    await shot("won", gm);
    await gm.onFight("Terminar el combate");
    await gm.confirm("Terminarlo");
    await gm.page.goto(`${game}/npcs`);
    await expect(gm.main.getByRole("listitem").getByRole("link")).toHaveText(["Brea", "La Madre"]);
  });
});
