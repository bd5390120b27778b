import { expect, test } from "@playwright/test";
import type { Story } from "./story.ts";

const CREAK = { teaser: "Una tabla cede un poco…", text: "La bestia abre un ojo." };
const TUG = { teaser: "Algo tira de tu lanza…", text: "Un alga viva te arrastra al agua." };
const WAVE = { teaser: "El mar se retira de golpe…", text: "La ola se lleva tu morral." };

export async function wednesday({ site, gm, brezna, oskil, tavira, drumo }: Story) {
  await site.restart(() => site.hoursPass(24));
  for (const person of [gm, brezna, oskil, tavira]) await person.open("El muelle");

  await test.step("16. An open difficulty shows target, cost and chance before the die", async () => {
    await gm.offerAction({ title: "Trepar por el faro", to: "Brezna", action: "Trepar", guide: "3 · Muro de piedra" });
    await brezna.answer("Intentarlo");
    await expect(brezna.drawer).toContainText("Vigor · dificultad 3");
    await expect(brezna.button("Terreno difícil +1", brezna.drawer)).toBeVisible();
    await brezna.effort(1).check();
    await expect(brezna.effort(1)).toHaveAccessibleName(/^1 nivel 75\s% objetivo 6\W+2 de Vigor$/);
  });

  await test.step("17. A 5 fails, and its card outlasts the post that tells it", async () => {
    await brezna.commit("Tirar y gastar 2 de Vigor", 5);
    await brezna.answer("Quedarme el 5");
    await brezna.has({ might: 12, xp: 1 });

    const text = "Brezna resbala en las lapas.";
    await brezna.write(text);
    await expect(oskil.entries(text)).toBeVisible();
    await brezna.onPost(text, "Borrar");
    await expect(brezna.drawer).toContainText("¿Borrar este mensaje?");
    await brezna.confirm("Borrar");
    for (const person of [brezna, oskil]) {
      await expect(person.entries(text)).toBeHidden();
      await expect(person.field("Dado: 5", person.card("Brezna no lo consigue"))).toBeVisible();
    }
  });

  await test.step("18. Trying again takes Effort; a 20 refunds it and brings an effect that holds nobody up", async () => {
    await brezna.tap("Reintentar");
    await brezna.effort(0).check();
    await expect(brezna.drawer).toContainText("Para reintentarlo hace falta al menos un nivel de Esfuerzo.");
    await expect(brezna.button("Tirar")).toBeDisabled();
    await brezna.effort(1).check();
    await brezna.commit("Tirar y gastar 2 de Vigor", 20);

    const card = brezna.card("Brezna lo consigue");
    await expect(brezna.field("Dado: 20", card)).toBeVisible();
    await expect(card).toContainText("el 20 lo devuelve");
    await expect(card).toContainText("Efecto mayor");
    await expect(brezna.button("Describir el efecto", card)).toBeVisible();
    await brezna.has({ might: 12 });
    await drumo.goHome();
    await expect(drumo.main).toContainText("no se espera a nadie");
  });

  await test.step("19. A hidden level gives a hint, and no level of Effort gives more away", async () => {
    await gm.open("PNJ y objetos");
    await gm.createNpc({ name: "Aparato del faro", kind: "Objeto", level: 5, hint: "difícil" });
    await gm.createNpc({ name: "Bestia dormida", level: 1, armed: CREAK });
    await gm.open("El muelle");

    await oskil.actAgainst("Aparato del faro", "Identificar numenera", "intellect");
    await expect(oskil.drawer).toContainText("parece difícil");
    for (const levels of [0, 1, 2]) {
      await oskil.effort(levels).check();
      await expect(oskil.drawer).not.toContainText(/%|objetivo|dificultad \d|rutinaria|imposible/i);
    }
  });

  await test.step("20. Two levels cost 4; 1 XP turns a 4 into a 13, and the card keeps both", async () => {
    await oskil.commit("Tirar y gastar 4 de Intelecto", 4);
    await expect(oskil.field("Dado: 4", oskil.card("Oskil no lo consigue"))).toBeVisible();
    await oskil.has({ intellect: 12, xp: 1 });

    site.dice.push(13);
    await oskil.answer("Repetir · 1 PX");
    const card = oskil.card("Oskil lo consigue");
    await expect(oskil.field("Dado: 13", card)).toBeVisible();
    await expect(oskil.field("Dado descartado: 4", card)).toBeVisible();
    await expect(card).not.toContainText("objetivo");
    await expect(gm.card("Oskil lo consigue")).toContainText("objetivo 6");
    await oskil.has({ intellect: 12, xp: 0 });
  });

  await test.step("21. A routine success springs the intrusion that lay on the beast", async () => {
    await tavira.findsNoTraceOf(CREAK.teaser);
    await tavira.actAgainst("Bestia dormida", "Pasar con sigilo", "speed");
    await tavira.commit("Tirar");
    await expect(tavira.entries("Pasar con sigilo")).toContainText("Rutinaria: no se tira");
    await expect(tavira.card("Intromisión del DJ para Tavira")).toContainText(CREAK.teaser);
    await tavira.findsNoTraceOf(CREAK.text);
  });

  await test.step("22. Accepting it earns XP and forces a roll at difficulty 1, which a 2 fails", async () => {
    site.dice.push(2);
    await tavira.answer("Aceptar · 2 PX");
    const intrusion = tavira.card("Tavira acepta la intromisión");
    await expect(intrusion).toContainText(CREAK.text);
    await expect(intrusion).toContainText("Gana 1 PX, y 1 para regalar");
    await tavira.answer("Quedarme el 2");
    await expect(tavira.field("Dado: 2", tavira.card("Tavira no lo consigue"))).toBeVisible();
    await expect(gm.card("Tavira no lo consigue")).toContainText("dificultad 1 · objetivo 3");
    await tavira.has({ speed: 14, xp: 2 });
  });

  await test.step("23. The second XP must go to someone else, with a reason", async () => {
    await tavira.tap("Regalar el PX", tavira.main);
    await expect(tavira.option("Oskil")).toBeVisible();
    await expect(tavira.option("Tavira")).toHaveCount(0);

    await tavira.option("Oskil").check();
    await site.faults.expecting(/status of 400/, async () => {
      await tavira.tap("Dárselo a Oskil");
      await expect(tavira.field("Motivo")).toHaveAccessibleDescription("Falta rellenar esto.");
    });
    await tavira.fill({ Motivo: "Por guardar el secreto" });
    await tavira.confirm("Dárselo a Oskil");
    await expect(oskil.card("Tavira da 1 PX a Oskil")).toContainText("Por guardar el secreto");
    await oskil.has({ xp: 1 });
    await tavira.has({ xp: 2 });
  });

  await test.step("24. Refusing an intrusion costs the last XP, and its text stays the GM's", async () => {
    await gm.intrude("Drumo", TUG);
    await drumo.goHome();
    await expect(drumo.card("Intromisión del DJ")).toContainText(TUG.teaser);
    await drumo.tap("Rechazar · 1 PX");
    await expect(drumo.card("Intromisión del DJ")).toBeHidden();

    await drumo.open("El muelle");
    await expect(drumo.card("Drumo rechaza la intromisión")).toContainText(TUG.teaser);
    await drumo.has({ xp: 0 });
    await drumo.findsNoTraceOf(TUG.text);
    await expect(gm.card("Drumo rechaza la intromisión")).toContainText(TUG.text);
  });

  await test.step("25. With no XP the next one simply happens, and its player leaves for good", async () => {
    await gm.intrude("Drumo", WAVE);
    const card = drumo.card("Drumo no puede rechazar la intromisión");
    await expect(card).toContainText(WAVE.text);
    await expect(drumo.button(/^Rechazar/)).toBeHidden();
    await expect(drumo.button("Regalar el PX", card)).toBeVisible();
    await drumo.has({ xp: 1 });
  });
}
