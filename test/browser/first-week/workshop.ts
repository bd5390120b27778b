import { expect, test } from "@playwright/test";
import type { Story } from "./story.ts";

/** It starts with Brezna at 9 Might, Oskil at 12 Intellect with 1 XP, and nobody in a fight. */
export async function workshop({ site, gm, brezna, oskil, tavira }: Omit<Story, "people" | "drumo">) {
  const raft = "Tavira quiere fabricar: Balsa";
  const flare = "Oskil quiere fabricar: Bengala";

  async function supply(project: string) {
    await gm.tap("Dar el material", gm.card(project));
    await gm.confirm(/^Dar/);
  }

  await test.step("46. A recovery roll is made once, however often its button is tapped", async () => {
    await brezna.open("El muelle");
    await brezna.tap("Actuar");
    await brezna.tap(/^Recuperar/, brezna.drawer);
    site.dice.push(4);
    await brezna.button(/^Tirar 1d6 \+ 1/, brezna.drawer).dblclick();
    await expect(brezna.drawer).toBeHidden();
    await brezna.has({ might: 14 });
    await brezna.open("Personajes");
    await brezna.link("Brezna").click();
    await expect(brezna.main).toContainText("Recuperaciones: 1 de 4");
  });

  await test.step("47. A raft cannot be begun until the GM has supplied its materials", async () => {
    await tavira.open("Taller");
    await tavira.tap("Nuevo proyecto");
    await tavira.fill({ Nombre: "Balsa", Nivel: 2 });
    await tavira.field("Oficio").selectOption({ label: "Carpintería · competente" });
    await expect(tavira.drawer).toContainText(/dificultad 2.*Falta material de nivel 1 y 2.*1 hora/);
    await tavira.confirm("Proponer al DJ");

    await gm.open("Taller");
    await gm.tap("Revisar el proyecto", gm.card(raft));
    await gm.confirm("Aprobar");
    await tavira.tap("Empezar", tavira.card(raft));
    await expect(tavira.drawer.getByRole("alert")).toContainText("Falta material de nivel 1, 2.");
    await expect(tavira.button("Aún no se puede")).toBeDisabled();
    await supply(raft);
    await expect(tavira.drawer).toContainText("Lleva material de nivel 1 y 2");
  });

  await test.step("48. After a failure it takes new material, the time again and Effort", async () => {
    await expect(tavira.effort(0)).toHaveAccessibleName(/objetivo 3/);
    await tavira.commit("Tirar", 2);
    await tavira.tap("Quedarme el 2");
    await expect(tavira.card(raft)).toContainText(/Falta material de nivel 2.*1 hora.*Continuar pide Esfuerzo/);
    await supply(raft);
    await tavira.tap("Continuar", tavira.card(raft));
    await tavira.commit("Hacerlo y gastar 3 de Intelecto");
    await expect(tavira.main).toContainText("No hay proyectos abiertos");

    await tavira.open("El muelle");
    await expect(tavira.card("Tavira no logra fabricar: Balsa")).toContainText("Gasta material de nivel 1 y 2");
    await expect(tavira.card("Tavira fabrica: Balsa")).toContainText("Gasta material de nivel 2");
    await expect(tavira.card(raft)).toContainText("Terminado");
    await tavira.has({ intellect: 7 });
    await tavira.open("Personajes");
    await tavira.link("Tavira").click();
    await expect(tavira.main.getByRole("listitem").filter({ hasText: "Balsa" })).toContainText(/nivel 2/i);
  });

  await test.step("49. A failed cypher costs no XP, and the GM leaves the clock where it is", async () => {
    await gm.tap("Nuevo proyecto");
    await gm.option("Oskil").check();
    await gm.field("Clase").selectOption("cypher");
    await gm.fill({ Nombre: "Bengala", "PX si sale bien": 1 });
    await expect(gm.field("Dificultad")).toHaveValue("6");
    await gm.confirm("Abrir el proyecto");
    await supply(flare);

    await oskil.open("El muelle");
    await oskil.tap("Empezar", oskil.card(flare));
    await oskil.effort(2).check();
    await expect(oskil.effort(2)).toHaveAccessibleName(/objetivo 12/);
    await oskil.commit("Tirar y gastar 4 de Intelecto", 9);
    const failed = oskil.card("Oskil no logra fabricar: Bengala");
    await expect(failed).toContainText("Aparta 1 PX");
    await oskil.tap("Quedarme el 9", failed);
    await expect(failed).toContainText("Conserva 1 PX");
    await oskil.has({ intellect: 8, xp: 1 });

    await gm.link("Ver el calendario").click();
    const date = gm.main.getByText(/^Año 2, día 2,/);
    const before = await date.innerText();
    await gm.tap("Hacer pasar el tiempo");
    await gm.option("Se queda como está").check();
    await gm.confirm("Hacer pasar el tiempo");
    await expect(gm.button("Hacer pasar el tiempo")).toBeHidden();
    await expect(date).toHaveText(before);
  });
}
