import { expect, test } from "@playwright/test";
import type { Page } from "../../../src/contract/site/api.ts";
import { SEAT_LOST } from "../testkit/faults.ts";
import type { Story } from "./story.ts";

const GOODBYE = "Lo siento, no llego a todo.";
const OLD_WHISPER = "La Farera te conoce de antes.";
const NOTES = "Drumo le debe dinero a Oskil.";
const DRAFT = "Una despedida que nunca envié";
const AFTERWARDS = "La marea se lleva sus huellas.";

/** Steps 50 and 51. It starts with Drumo owing the gift of an XP, and ends with Brezna holding it. */
export async function farewell({ site, people, gm, brezna, drumo }: Omit<Story, "oskil" | "tavira">) {
  const newcomer = await people.player("Cinco");
  const leaver = (await drumo.api.view()).me.id;

  await test.step("50. The GM removes P4, whose open page stops at once and says why", async () => {
    await gm.open("El muelle");
    await gm.write(OLD_WHISPER, { to: ["Drumo"] });
    await drumo.open("Mis notas");
    await drumo.fill({ "Mis notas": NOTES });
    await expect(drumo.page.getByText("Guardado")).toBeVisible();
    await drumo.open("El muelle");
    await drumo.write(GOODBYE);
    await expect(drumo.entries(OLD_WHISPER)).toHaveCount(1);
    await Promise.all([
      drumo.page.waitForResponse((response) => response.request().postData()?.includes(DRAFT) ?? false),
      drumo.draft(DRAFT),
    ]);

    await gm.open("Jugadores");
    await gm.tap(`Opciones de ${drumo.name}`);
    await gm.pick("Quitar de la partida");
    await expect(gm.drawer).toContainText(/Pierde el acceso al momento.*Drumo/);
    await site.faults.expecting(SEAT_LOST, async () => {
      await gm.confirm(`Quitar a ${drumo.name}`);
      await expect(drumo.main.getByRole("alert")).toContainText("el DJ te ha quitado");
    });
    await gm.open("El muelle");
    await gm.write(AFTERWARDS);
    await expect(drumo.page.locator("body")).not.toContainText(new RegExp(`${AFTERWARDS}|${GOODBYE}`));
    expect((await drumo.page.request.get(`/api/games/${(await gm.api.view()).id}`)).status()).toBe(404);
  });

  await test.step("50. A newcomer gets Drumo, without old whispers, notes or drafts", async () => {
    await gm.open("Jugadores");
    await gm.tap(`Opciones de ${drumo.name}`);
    await gm.pick("Cambiar quién lleva a Drumo");
    await gm.option("Alguien nuevo, por invitación").check();
    await gm.option("No van con el personaje").check();
    await gm.tap("Crear invitación", gm.drawer);
    const url = await gm.field("Enlace").inputValue();
    await gm.confirm("Cerrar");

    await newcomer.signUp(url);
    await newcomer.open("Mis notas");
    await expect(newcomer.field("Mis notas")).toHaveValue("");
    await newcomer.open("El muelle");
    await newcomer.tap("Escribir");
    await expect(newcomer.editor).toHaveText("");
    await newcomer.findsNoTraceOf(OLD_WHISPER, NOTES, DRAFT);
  });

  await test.step("51. The newcomer gives the waiting XP to Brezna, and old posts keep their author", async () => {
    await newcomer.openGame();
    await newcomer.tap("Regalar el PX");
    await newcomer.option("Brezna").check();
    await newcomer.fill({ Motivo: "Por no soltar la cuerda" });
    await newcomer.confirm("Dárselo a Brezna");
    await brezna.open("El muelle");
    await brezna.has({ xp: 2 });

    const sceneId = await gm.api.idOf("El muelle");
    const { entries }: Page = await (await newcomer.api.get(`/scenes/${sceneId}/entries?latest=true`)).json();
    const post = entries.find((entry) => JSON.stringify(entry).includes(GOODBYE));
    expect(post?.authorId).toBe(leaver);
    await newcomer.page.goto(`/games/${(await gm.api.view()).id}/scenes/${sceneId}?entry=${post?.id}`);
    await newcomer.tap(/^Opciones del mensaje/, newcomer.entries(GOODBYE));
    await expect(newcomer.button("Responder", newcomer.drawer)).toBeVisible();
    // Drumo's voice is theirs now.
    await expect(newcomer.button("Editar", newcomer.drawer)).toBeVisible();
  });
}
