import { expect, test } from "@playwright/test";
import { BREZNA, DRUMO, OSKIL, TAVIRA } from "../testkit/party.ts";
import { DRUMO_ADDRESS, type Story } from "./story.ts";

export async function monday({ site, people, gm, brezna, oskil, tavira, drumo }: Story) {
  const party = [
    [brezna, BREZNA],
    [oskil, OSKIL],
    [tavira, TAVIRA],
    [drumo, DRUMO],
  ] as const;

  await test.step("1. The owner starts a game that gives a day to answer", async () => {
    await gm.signUp(site.setupUrl);
    await gm.tap("Nueva partida");
    await expect(gm.drawer).toContainText("Es privada");
    await gm.fill({ "Nombre de la partida": "El Faro Hundido" });
    await gm.confirm("Crear la partida");
    await gm.goTo("Ajustes");
    await expect(gm.field("Nombre de la partida")).toHaveValue("El Faro Hundido");
    await expect(gm.field("Plazo para responder, en horas")).toHaveValue("24");

    await gm.openGame();
    await gm.tap(/día 1\b/i);
    await gm.option("Otra fecha").check();
    await gm.fill({ Año: 1, Día: 310 }, gm.drawer);
    await gm.confirm("Fijar la fecha");
    await expect(gm.button(/día 310\b/i)).toContainText(/año 1\b/i);
  });

  const links = await test.step("2. Four invitations outlive being fetched for a preview", async () => {
    await gm.open("Jugadores");
    const made = {
      brezna: await gm.invite(brezna.name),
      oskil: await gm.invite(oskil.name),
      tavira: await gm.invite(tavira.name),
      drumo: await gm.invite(drumo.name),
    };
    for (const url of Object.values(made)) expect((await fetch(url)).status).toBe(200);
    await gm.page.reload();
    await expect(gm.main.getByText(/^Sin usar/)).toHaveCount(4);
    return made;
  });

  await test.step("3. Only a link that is neither revoked nor used lets anyone in", async () => {
    await brezna.signUp(links.brezna);
    await oskil.signUp(links.oskil);
    await tavira.signUp(links.tavira);
    await gm.tap(`Revocar: ${drumo.name}`);
    await expect(gm.main).toContainText("Revocada");

    const stranger = await people.player("Nadie");
    await site.faults.expecting(/status of 410/, async () => {
      await drumo.page.goto(links.drumo);
      await expect(drumo.main).toContainText("Este enlace se ha revocado");
      await stranger.page.goto(links.brezna);
      await expect(stranger.main).toContainText("Este enlace ya se ha usado");
    });
    await expect(stranger.field("Contraseña")).toBeHidden();
    await stranger.page.close();

    await drumo.signUp(await gm.invite(drumo.name));
    await expect(gm.main.getByText(/^Usada por/)).toHaveCount(4);
  });

  await test.step("4. The sheets are typed in, and a bad Pool costs only that field", async () => {
    for (const [player, sheet] of party) await player.typeSheet(sheet);

    const might = brezna.field("Reserva de Vigor");
    await might.fill("-14");
    await site.faults.expecting(/status of 400/, async () => {
      await brezna.tap("Enviar al DJ");
      await expect(might).toHaveAccessibleDescription("Tiene que ser 1 o más.");
    });
    await might.fill("14");
    await expect(brezna.page.getByRole("alert")).toBeHidden();

    for (const [player, sheet] of party) {
      await player.tap("Enviar al DJ");
      await expect(player.main).toContainText("Pendiente de aprobación");
      expect((await player.api.view()).characters.map((character) => character.sheet)).toEqual([sheet]);
    }
  });

  await test.step("5. One sheet goes back first; then all are approved, get 1 XP and order their initiative", async () => {
    await gm.open("Personajes");
    await gm.link("Oskil").click();
    await expect(gm.button("Aprobar")).toBeVisible();
    await expect(gm.link("Ver la ficha")).toBeHidden();
    await gm.tap("Devolver");
    await gm.fill({ "Qué hay que cambiar": "Dime de dónde viene." });
    await gm.confirm("Devolver la ficha");

    await expect(oskil.main).toContainText("Dime de dónde viene.");
    await oskil.link("Corregir la ficha").click();
    await oskil.tap("Nombre y descripción");
    await oskil.fill({ Descripción: `${OSKIL.description} Viene del delta.` }, oskil.drawer);
    await oskil.confirm("Listo");
    await oskil.tap("Guardar");
    await oskil.tap("Reenviar al DJ");
    await expect(gm.main).toContainText("Viene del delta.");

    await gm.link("Volver").click();
    for (const [player, { name }] of party) {
      await gm.link(name).click();
      await gm.tap("Aprobar");
      await expect(player.main).not.toContainText(/Pendiente de aprobación|Devuelta/);
      await gm.link("Volver").click();
    }
    await gm.tap("Dar PX");
    await gm.tap("Todos");
    await gm.fill({ "PX para cada cual": 1, Motivo: "Por llegar al faro" });
    await gm.confirm("Dar los PX");
    await expect(gm.main.getByText(/· 1 PX$/)).toHaveCount(4);

    for (const [player] of party) {
      await player.tap(/órdenes/i, player.main);
      await player.field(/^Tirar mi iniciativa/).check();
      await player.confirm("Guardar las órdenes");
    }
  });

  await test.step("6. Another player's character shows only its description", async () => {
    await brezna.open("Personajes");
    await brezna.link("Tavira").click();
    await expect(brezna.main).toContainText(TAVIRA.description);
    await expect(brezna.main).not.toContainText("Velocidad");
    await brezna.findsNoTraceOf(TAVIRA.notes, "Carpintería", "Arco");
    await expect(tavira.main).toContainText(TAVIRA.notes);
  });

  await test.step("7. Of four scenes, the players know of the three that are not hidden", async () => {
    await gm.openGame();
    for (const name of ["Reglas", "Off-topic", "El muelle", "La linterna"]) {
      await gm.createScene(name, { hidden: name === "La linterna" });
      await gm.link("Volver").click();
    }
    await gm.goTo("PNJ y objetos");
    await gm.createNpc({ name: "la Farera", level: 4 });

    for (const [player] of party) {
      await player.openGame();
      const scenes = player.page.getByRole("navigation").getByRole("list").first().getByRole("link");
      await expect(scenes).toHaveText(["Reglas", "Off-topic", "El muelle"]);
      await player.findsNoTraceOf("La linterna", await gm.api.idOf("La linterna"));
    }
  });

  await test.step("Drumo's player asks to be told by e-mail, at any hour", async () => {
    await drumo.goHome();
    await drumo.link("Avisarme cuando me toque").click();
    await drumo.fill({ "Correo para los avisos": DRUMO_ADDRESS });
    await drumo.field(/^Horas de silencio/).uncheck();
    await drumo.tap("Guardar los avisos");
    await drumo.confirmAddress(DRUMO_ADDRESS);
  });
}
