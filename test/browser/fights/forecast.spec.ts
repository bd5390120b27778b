import { expect } from "@playwright/test";
import { forecastFight, lineUp, TACTICS } from "../../../src/forecast/index.ts";
import { audit, auditEnlarged } from "../testkit/audit.ts";
import { test as bare } from "../testkit/fixtures.ts";
import type { Gm } from "../testkit/gm.ts";
import { BREZNA, OSKIL, TAVIRA } from "../testkit/party.ts";
import { seedGame, seedPlayer } from "../testkit/seed.ts";
import { test } from "./skirmish.ts";

/** The cells of one event's row, a tactic each. */
const chances = ({ page }: Gm, event: string) => page.getByRole("row", { name: event }).getByRole("cell");

bare(
  "the GM tries foes on her phone before a fight, and her form and the game stay as they were",
  async ({ people, site }) => {
    const gm = await people.gm("Dueña");
    await seedGame(gm);
    for (const sheet of [BREZNA, OSKIL, TAVIRA]) await seedPlayer(gm, await people.player(sheet.name), sheet);
    await gm.open("El muelle");
    const before = await gm.api.everything();
    site.dice.push(7);

    await gm.tap("Más herramientas del DJ");
    await gm.pick("Empezar un combate");
    await gm.option("4").check();
    await gm.fill({ Cuántos: "tres" }, gm.drawer);
    await gm.tap("Pronóstico");
    await expect(gm.drawer.getByRole("alert")).toContainText("entero");
    await gm.fill({ Cuántos: 4 }, gm.drawer);
    await audit(gm, "form", "Pronóstico");

    await gm.tap("Pronóstico");
    const forecast = gm.page.getByRole("dialog", { name: "Pronóstico" });
    await expect(forecast).toContainText("3 personajes contra 4 oponentes");
    await expect(chances(gm, "Gana el grupo")).toHaveText(TACTICS.map(() => /^[<>]?\d+\s% \d+–\d+\s%$/));
    await expect(forecast.getByRole("list", { name: "Asaltos" }).getByRole("listitem").first()).toContainText(
      /asaltos?: /,
    );
    await expect(forecast).toContainText(/La mitad acaba en \d+ días o menos.*aún no tiene asaltos medidos/);
    await auditEnlarged(gm, "chances", "Gana el grupo");
    const losses = forecast.getByRole("list", { name: "Puntos de Reserva" }).getByRole("listitem");
    await expect(losses).toHaveText([/^Brezna [\d,]+ ± [\d,]+ de 34/, /^Oskil /, /^Tavira /]);
    const thrifty = await losses.first().innerText();
    await forecast.getByRole("radio", { name: "A por todas" }).check();
    await expect(losses.first()).not.toHaveText(thrifty, { useInnerText: true });
    await forecast.getByText("No cuenta con dispositivos").scrollIntoViewIfNeeded();
    await auditEnlarged(gm, "losses", "No cuenta con dispositivos");

    await gm.tap("Cerrar", forecast);
    await expect(gm.field("Cuántos")).toHaveValue("4");
    await gm.fill({ Armadura: 20, Daño: 0 }, gm.drawer);
    await gm.tap("Pronóstico");
    await expect(chances(gm, "No termina")).toHaveText(TACTICS.map(() => /^>99/));
    await audit(gm, "stalemate", "tras 50 asaltos se corta");

    expect(site.dice.splice(0)).toEqual([7]);
    expect(await gm.api.everything()).toBe(before);
  },
);

test("a running fight's forecast follows the table, and is the GM's alone", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab", level: 5, damage: 7 }, { name: "Eel", level: 4, damage: 5 });
  await table.seat(gm, brezna);
  await gm.tap("Fight options", gm.foot);
  await gm.pick("Forecast");

  // The worker's figures are those that Node gets from the same view.
  const { won } = forecastFight(lineUp(await gm.api.view(), table.sceneId), "no-effort");
  await expect(chances(gm, "The party wins").first()).toContainText(`${Math.round(100 * won.share)}% `);
  await audit(gm, "desk", "3 characters against 2 foes");

  const surrender = async (name: string) => {
    const actions = [{ kind: "surrender" as const, npcId: await gm.api.idOf(name) }];
    await gm.api.does("npc-act", { sceneId: table.sceneId, actions });
  };
  await surrender("Crab");
  await expect(gm.drawer).toContainText("3 characters against 1 foe.");
  await expect(chances(gm, "The party wins").first()).toContainText(">99%");
  await surrender("Eel");
  await expect(gm.drawer).toContainText("Nothing to forecast");

  await expect(brezna.main).toContainText("Eel surrenders");
  await expect(brezna.button("Fight options")).toHaveCount(0);
  await expect(brezna.page.getByText(/forecast/i)).toHaveCount(0);
  await brezna.tap("Act", brezna.foot);
  await expect(brezna.drawer).not.toContainText(/forecast/i);
});
