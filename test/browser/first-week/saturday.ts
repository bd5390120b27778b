import { expect, test } from "@playwright/test";
import { deskShows } from "./figures.ts";
import type { Story } from "./story.ts";

export async function saturday({ site, gm, brezna, oskil, tavira }: Story) {
  await site.hoursPass(21);
  const present = [brezna, oskil, tavira];
  for (const person of [gm, ...present]) await person.open("El muelle");

  await test.step("38. An absent player's default takes the free intrusion at once, for no XP", async () => {
    await gm.tap(/^La mesa/);
    await gm.tap("Opciones de Drumo");
    await gm.pick("Marcar como ausente");
    await gm.pick("No esperar");
    await expect(gm.drawer.getByText("ausente", { exact: true })).toBeVisible();
    await gm.confirm("Cerrar");
    await gm.tap("2 más de daño en ese golpe", gm.main);
    await expect(oskil.card("Drumo acepta la intromisión por defecto")).toContainText("no da PX");
    await deskShows(gm, "Drumo", [7, 10, 10, 1]);
  });

  await test.step("39. The preview of a lower level turns Oskil's miss into a hit, and changes nothing yet", async () => {
    await gm.onCard("Oskil falla contra Rasgador 1", "Reevaluar");
    await gm.option("2").check();
    await gm.tap("Ver qué cambia");
    await expect(gm.drawer).toContainText("La dificultad pasa de 3 a 2");
    await expect(gm.drawer).toContainText(/El resultado pasa de fallo a éxito/i);
    await expect(oskil.card("Oskil falla contra Rasgador 1")).toBeVisible();
  });

  await test.step("40. The same 8 fells the foe; players read why, but not the level", async () => {
    await gm.fill({ Motivo: "Era una cría" });
    await gm.confirm("Confirmar");
    await expect(oskil.field("Dado: 8", oskil.card("Oskil derriba a Rasgador 1"))).toBeVisible();
    await brezna.has({ might: 9 });
    for (const player of present) {
      const card = player.card("El DJ reevalúa una acción de Oskil");
      await expect(card).toContainText("Era una cría");
      await expect(card).toContainText("Rasgador 1 cae");
      await expect(card).not.toContainText(/dificultad|nivel|salud/);
    }
  });

  await test.step("41. An attack on the wrong character is voided, and stays struck through", async () => {
    await gm.postTurn("El último se revuelve, acorralado.", { "Rasgador 3": "Brezna" });
    await expect(brezna.button("Defenderme", brezna.foot)).toBeVisible();
    await gm.onCard("Rasgador 3 ataca a Brezna", "Anular");
    await gm.fill({ Motivo: "Iba a por Drumo" });
    await gm.confirm("Confirmar");
    const card = brezna.card(/Rasgador 3 ataca a Brezna/);
    await expect(card).toContainText("Anulada");
    await expect(brezna.button("Rasgador 3 ataca a Brezna", card)).toHaveCSS("text-decoration-line", "line-through");
    await expect(brezna.button("Defenderme", brezna.foot)).toBeHidden();
  });

  await test.step("42. It attacks Drumo instead, whose guard makes a 6 enough", async () => {
    await gm.onFight("Acción de PNJ ahora");
    site.dice.push(6);
    await gm.confirm("Drumo");
    const card = gm.card("Drumo esquiva");
    await expect(gm.field("Dado: 6", card)).toBeVisible();
    await expect(card).toContainText("objetivo 6");
    await expect(card).toContainText("Por defecto");
    await deskShows(gm, "Drumo", [7, 10, 10, 1]);
  });

  await test.step("43. Two hold their dice, the third sets them off, and each gets +1", async () => {
    for (const [player, name] of [
      [brezna, "Brezna"],
      [tavira, "Tavira"],
    ] as const) {
      await player.answer("Atacar");
      if (player === brezna) await player.unfold("Atacar en equipo");
      await player.option("En grupo").check();
      await player.commit("Esperar a los demás");
      await expect(oskil.foot).toContainText(`${name} espera para atacar en grupo a Rasgador 3`);
    }
    await oskil.answer("Atacar");
    await oskil.commit("Tirar", 8, 12, 9);
    for (const [heading, die] of [
      ["Brezna alcanza", 8],
      ["Tavira alcanza", 12],
      ["Oskil derriba", 9],
    ] as const) {
      const card = oskil.card(`${heading} a Rasgador 3`);
      await expect(oskil.field(`Dado: ${die}`, card)).toBeVisible();
      await expect(card).toContainText("Ataque en grupo +1");
    }
  });

  await test.step("44. The fight ends, and its wounds stay", async () => {
    for (const player of present) await expect(player.button("Atacar", player.foot)).toBeHidden();
    await gm.tap("Sin enemigos: terminar", gm.foot);
    await gm.confirm("Terminarlo");
    for (const player of present) await expect(player.main).toContainText("Termina el combate");
    await brezna.has({ might: 9, speed: 11, intellect: 9, xp: 1 });
    await oskil.has({ might: 8, speed: 10, intellect: 12, xp: 1 });
    await tavira.has({ might: 10, speed: 12, intellect: 10, xp: 1 });
    await expect(gm.button("Opciones del combate")).toBeHidden();
  });
}
