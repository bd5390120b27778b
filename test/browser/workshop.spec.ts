import { expect } from "@playwright/test";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { OSKIL } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

async function carried(player: Person) {
  const { characters } = await player.api.view();
  return characters.flatMap(({ items }) => items ?? []).map(({ known, depleted }) => ({ ...known, depleted }));
}

test("a success pays its XP and delivers the item, on the terms that the GM set", async ({ people }) => {
  const [gm, oskil] = [await people.gm("Dueña", { ...DESKTOP, locale: "en-GB" }), await people.player("Dos")];
  await seedGame(gm);
  const characterId = await seedPlayer(gm, oskil, OSKIL);
  const material = { kind: "material", level: 1 } as const;
  const items = ["Cobre", "Cristal"].map((name) => ({ ...material, name }));
  await gm.api.does("add-items", { characterId, items });
  await gm.api.does("create-scene", { scene: { name: "Charla", kind: "talk" } });

  await oskil.open("Taller");
  await audit(oskil, "An empty workshop", "No hay proyectos abiertos");
  await oskil.tap("Nuevo proyecto");
  await expect(oskil.drawer.locator("option:checked", { hasText: /El muelle|Charla/ })).toHaveText("El muelle");
  await oskil.field("Clase").selectOption("cypher");
  await oskil.fill({ Nombre: "Bengala" });
  await expect(oskil.drawer).toContainText(/dificultad 6.*Lleva material de nivel 1.*30 días.*3 PX/);
  await audit(oskil, "Proposing a project", "Hace falta");
  await oskil.confirm("Proponer al DJ");

  await gm.page.goto("/");
  await gm.link("Review the project").click();
  await gm.tap("Review the project", gm.page.getByRole("complementary"));
  await gm.drawer.getByText("Materials and conditions").click();
  await gm.fill({ "XP on success": 1, "Time per attempt": 3, "Tool required": "Soplete", Note: "Con cuidado." });
  await audit(gm, "Approving a project", "Must carry: Soplete");
  await gm.confirm("Approve");
  await audit(gm, "The GM's workshop", "Con cuidado.");
  await audit(oskil, "A player's workshop", "Nota del DJ: Con cuidado.");

  await oskil.goHome();
  await oskil.link("Ir al taller").click();
  await oskil.tap("Empezar");
  await expect(oskil.drawer.getByRole("alert")).toContainText("Soplete");
  await gm.api.does("add-items", { characterId, items: [{ kind: "other", name: "Soplete", level: 1 }] });
  await oskil.tap("Cristal de nivel 1");
  await oskil.effort(2).check();
  await audit(oskil, "An attempt", "3 días");
  await oskil.commit("Tirar y gastar 4 de Intelecto", 12);
  await audit(oskil, "An attempt's result", "Oskil fabrica: Bengala");

  await oskil.open("El muelle");
  await expect(oskil.card("Oskil fabrica: Bengala")).toContainText("Paga 1 PX");
  await oskil.has({ xp: 0, intellect: 12 });
  await audit(oskil, "A finished project", "Terminado");
  expect((await carried(oskil)).map(({ name }) => name)).toEqual(["Cobre", "Soplete", "Bengala"]);
});

test("an artifact is repaired and tinkered with, and projects are denied and abandoned", async ({ people }) => {
  const [gm, oskil] = [await people.gm("Dueña"), await people.player("Dos")];
  await seedGame(gm);
  const characterId = await seedPlayer(gm, oskil, OSKIL);
  const lamp = { kind: "artifact", name: "Farol", level: 1, text: "Alumbra.", depleted: true } as const;
  await gm.api.does("add-items", { characterId, items: [lamp, { kind: "material", name: "Cobre", level: 1 }] });
  for (const person of [gm, oskil]) await person.open("Taller");
  const tinker = async (aim: string) => {
    await oskil.tap("Nuevo proyecto");
    await oskil.option("Modificar").check();
    await oskil.fill({ "Qué debe llegar a hacer": aim });
    await expect(oskil.drawer).toContainText(/dificultad 7.*El tiempo lo decide el DJ/);
    await oskil.confirm("Proponer al DJ");
  };

  await test.step("a repair takes half the time, and no XP", async () => {
    await oskil.tap("Nuevo proyecto");
    await oskil.option("Reparar").check();
    await expect(oskil.drawer).toContainText(/dificultad 6.*Lleva material de nivel 1.*15 días/);
    await oskil.confirm("Proponer al DJ");
    await gm.tap("Revisar el proyecto");
    await gm.confirm("Aprobar");
    await oskil.tap("Empezar");
    await oskil.commit("Tirar", 18);
    expect(await carried(oskil)).toMatchObject([{ name: "Farol", depleted: false }]);
  });

  await test.step("the GM has to give tinkering a time", async () => {
    await tinker("Que señale el norte.");
    await gm.tap("Revisar el proyecto");
    await gm.fill({ Dificultad: 8 });
    await gm.tap("Aprobar");
    await expect(gm.field("Tiempo por intento")).toHaveAttribute("aria-invalid", "true");
    await gm.fill({ "Tiempo por intento": 2 });
    await gm.confirm("Aprobar");
    await gm.tap("Cambiar condiciones");
    await gm.fill({ Dificultad: 5 });
    await gm.confirm("Guardar");
    await expect(oskil.main).toContainText(/dificultad 5.*2 días/);
    await oskil.tap("Empezar");
    await oskil.commit("Tirar", 15);
    expect(await carried(oskil)).toMatchObject([{ text: "Alumbra.\n\nQue señale el norte." }]);
  });

  await test.step("one project is denied, and another given up", async () => {
    await tinker("Que apague el sol.");
    await gm.tap("Denegar");
    await gm.fill({ "Motivo (opcional)": "Imposible." });
    await gm.confirm("Denegar el proyecto");
    await tinker("Que cante.");
    await oskil.tap("Abandonar");
    await oskil.confirm("Abandonar el proyecto");
    await oskil.open("El muelle");
    await expect(oskil.entries("Que apague el sol.")).toContainText(/Nota del DJ: Imposible\..*Denegado/);
    await expect(oskil.entries("Que cante.")).toContainText("Abandonado");
    await oskil.has({ xp: 1 });
  });
});
