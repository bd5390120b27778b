import { expect, test } from "@playwright/test";
import { deskShows } from "./figures.ts";
import { DRUMO_ADDRESS, type Story } from "./story.ts";

const POUNCE = "Los tres saltan a la vez desde las redes.";
const AIM = "Oskil alza la mano, que ya chisporrotea.";

export async function thursday({ site, gm, brezna, oskil, tavira, drumo }: Story) {
  await drumo.page.goto("about:blank");
  await site.hoursPass(24);
  const present = [brezna, oskil, tavira];
  for (const person of [gm, ...present]) await person.open("El muelle");

  await test.step("26. Brezna is ordered to shield Oskil", async () => {
    await brezna.tap("Actuar");
    await brezna.pick("Órdenes permanentes");
    await expect(brezna.field(/^Tirar mi iniciativa/)).toBeChecked();
    await brezna.field("Proteger a alguien").selectOption({ label: "Interponerme por Oskil" });
    await brezna.confirm("Guardar las órdenes");
  });

  await test.step("27. One form brings in three alike foes, whose level gives their health and damage", async () => {
    await gm.tap("Más herramientas del DJ");
    await gm.pick("Empezar un combate");
    await gm.fill({ Nombre: "Rasgador", Cuántos: 3 }, gm.drawer);
    await gm.option("3").check();
    await expect(gm.field("Salud")).toHaveValue("9");
    await expect(gm.field("Daño")).toHaveValue("3");
    await expect(gm.option(/^inmediata/i)).toBeChecked();
    site.dice.push(15, 4, 12, 7);
    await gm.confirm("Empezar el combate");
    await gm.seesHealth({ "Rasgador 1": 9, "Rasgador 2": 9, "Rasgador 3": 9 });
  });

  await test.step("28. The orders roll initiative, and two go before the foes", async () => {
    const rolls = { "Brezna se adelanta": 15, "Tavira se adelanta": 12, "Drumo va después": 7, "Oskil va después": 4 };
    for (const [heading, die] of Object.entries(rolls)) {
      await expect(oskil.field(`Dado: ${die}`, oskil.card(heading))).toBeVisible();
      await expect(oskil.card(heading)).toContainText("Orden permanente");
    }
    await expect(oskil.button("Atacar", oskil.foot)).toBeHidden();
    await expect(oskil.page.getByRole("banner")).toContainText("Primeras acciones");
  });

  await test.step("29. A plain attack is two taps, and only the GM sees what health is left", async () => {
    const taps = await tavira.countTaps(async () => {
      await tavira.answer("Atacar");
      await tavira.commit("Tirar", 17);
    });
    expect(taps).toBe(2);
    await expect(tavira.card("Tavira alcanza a Rasgador 1")).toContainText("5 de daño");

    await brezna.answer("Atacar");
    await brezna.aimAt("Rasgador 2");
    await brezna.commit("Tirar", 11);
    await expect(brezna.card("Brezna alcanza a Rasgador 2")).toContainText("4 de daño");
    await gm.seesHealth({ "Rasgador 1": 4, "Rasgador 2": 5, "Rasgador 3": 9 });

    await tavira.tap(/^La mesa/);
    const foes = tavira.drawer.getByRole("region", { name: "Oponentes" });
    await expect(foes).toContainText("Rasgador 3");
    await expect(foes).not.toContainText(/salud|nivel/);
    await tavira.confirm("Cerrar");
    for (const player of present) await player.findsNoTraceOf('"health":{', '"level":3');
  });

  await test.step("30. One post tells the foes' turn and makes their three attacks", async () => {
    await gm.postTurn(POUNCE, { "Rasgador 1": "Oskil", "Rasgador 2": "Tavira", "Rasgador 3": "Drumo" });
    await expect(tavira.entries(POUNCE)).toHaveCount(1);
    for (const attack of ["1 ataca a Oskil", "2 ataca a Tavira", "3 ataca a Drumo"]) {
      await expect(tavira.card(`Rasgador ${attack}`)).toBeVisible();
    }
  });

  await test.step("31. The order takes Oskil's blow, and Brezna's action with it", async () => {
    const card = gm.card("Brezna se interpone ante Oskil");
    for (const step of ["Orden permanente", "3 de daño (3 + 1 − 1 de Armadura)", "gasta su acción"]) {
      await expect(card).toContainText(step);
    }
    await brezna.has({ might: 9 });
    await oskil.has({ might: 8 });
    await expect(brezna.button("Atacar", brezna.foot)).toBeHidden();
  });

  await test.step("32. A defence with Effort is rerolled, and the Effort is paid once", async () => {
    await tavira.answer("Defenderme");
    await tavira.effort(1).check();
    await tavira.commit("Tirar y gastar 2 de Velocidad", 3);
    await tavira.has({ speed: 12, xp: 2 });
    site.dice.push(14);
    await tavira.answer("Repetir · 1 PX");
    const card = tavira.card("Tavira esquiva");
    await expect(tavira.field("Dado: 14", card)).toBeVisible();
    await expect(tavira.field("Dado descartado: 3", card)).toBeVisible();
    await tavira.has({ might: 10, speed: 12, xp: 1 });
  });

  await oskil.draft(AIM);
  await oskil.tap("Cerrar y guardar el borrador");
  await oskil.answer("Atacar");
  await oskil.aimAt("Rasgador 2");
  await oskil.setTabHidden(true);

  await test.step("33. The same visit goes on to her action, which fells her attacker", async () => {
    await tavira.answer("Atacar");
    await expect(tavira.option("Rasgador quedan 3")).toBeChecked();
    await expect(tavira.drawer).toContainText("Rasgador 2");
    await tavira.commit("Tirar", 18);
    await expect(tavira.card("Tavira derriba a Rasgador 2")).toContainText("6 de daño");
    await expect(tavira.foot).toContainText("Turno jugado");
  });

  await test.step("34. A stale page aims at the fallen foe, which costs nothing", async () => {
    await site.faults.expecting(/status of 409/, async () => {
      await oskil.tap("Tirar", oskil.drawer);
      await expect(oskil.drawer.getByRole("alert")).toContainText("ya ha caído");
    });
    await oskil.setTabHidden(false);
    await expect(oskil.option("Rasgador 2 ha caído")).toBeChecked();
  });

  await test.step("35. Edge pays for the ray, an 8 misses, and his text is still there", async () => {
    await oskil.option(/^Rasgador 1/).check();
    await expect(oskil.drawer).toContainText("menos 1 de Ventaja");
    await oskil.commit("Tirar", 8);
    await oskil.answer("Quedarme el 8");
    await expect(oskil.field("Dado: 8", oskil.card("Oskil falla contra Rasgador 1"))).toBeVisible();
    await oskil.has({ intellect: 12, xp: 1 });
    await oskil.tap(/^Escribir/);
    await expect(oskil.editor).toHaveText(AIM);
    await oskil.send();
  });

  await test.step("36. Everyone sees who is awaited, and until when; he is reminded once", async () => {
    for (const person of [gm, ...present]) {
      await expect(person.main).toContainText(/Esperando a Drumo\. Plazo: mañana, 0?9:\d\d/);
    }
    const reminders = [];
    for (const hours of [19, 2, 1, 1]) {
      await site.hoursPass(hours);
      reminders.push((await site.mailFor(DRUMO_ADDRESS)).filter((mail) => mail.includes("se acaba tu plazo")).length);
    }
    expect(reminders).toEqual([0, 1, 0, 0]);
  });

  await test.step("37. An outage across the deadline is given back, and at the new one Drumo's defaults apply once", async () => {
    await site.restart(() => site.hoursPass(2));
    await gm.open("El muelle");
    await expect(gm.main).toContainText(/Esperando a Drumo\. Plazo: hoy, 11:\d\d/);
    await site.hoursPass(0.5);
    await expect(gm.entries("Rasgador 3 alcanza a Drumo")).toHaveCount(0);
    site.dice.push(1);
    await site.hoursPass(0.5);
    await site.restart();
    for (const person of [gm, ...present]) await person.open("El muelle");
    const defence = gm.entries("Rasgador 3 alcanza a Drumo");
    await expect(defence).toHaveCount(1);
    await expect(gm.field("Dado: 1", defence)).toBeVisible();
    await expect(defence).toContainText("Por defecto");
    await expect(gm.entries("Drumo se pone en guardia")).toHaveCount(1);
    await deskShows(gm, "Drumo", [9, 10, 10, 1]);
    // The round took the one post of step 30, and now asks for the next.
    await expect(gm.button("Turno de los PNJ", gm.foot)).toBeVisible();
  });
}
