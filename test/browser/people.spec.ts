import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { SEAT_LOST } from "./testkit/faults.ts";
import { chooseFile, download } from "./testkit/files.ts";
import { test } from "./testkit/fixtures.ts";
import type { Gm } from "./testkit/gm.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import { PASSWORD } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const WHISPER = "La llave está en el pozo.";

/** A GM and two players. Brezna has been whispered to. */
async function seedTable(people: People) {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  const sceneId = await seedGame(gm);
  const breznaId = await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  await gm.api.does("write-post", {
    sceneId,
    speaker: { kind: "narrator" },
    audience: [breznaId],
    document: prose(WHISPER),
  });
  return { gm, one, two, sceneId };
}

async function onMember(gm: Gm, name: string, choice: string) {
  await gm.tap(`Opciones de ${name}`);
  await gm.pick(choice);
}

/** Sends the drawer's invitation, and returns its link. */
async function linkFrom(gm: Gm) {
  await gm.tap("Crear invitación", gm.drawer);
  const url = await gm.field("Enlace").inputValue();
  await gm.confirm("Cerrar");
  return url;
}

test("removing a player offers a replacement first, who answers what the character owed", async ({ people }) => {
  const { gm, two, sceneId } = await seedTable(people);
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.api.does("offer-task", { sceneId, title: "Trepar", characterIds: [await gm.api.idOf("Brezna")], rating });
  await gm.open("Jugadores");
  await onMember(gm, "Uno", "Quitar de la partida");
  await gm.tap("Elegir quién lleva a Brezna", gm.drawer);
  await gm.option("Dos").check();
  await gm.tap("Ceder el personaje", gm.drawer);
  await expect(gm.drawer).toContainText("¿Quitar a Uno de la partida?");
  await expect(gm.button("Elegir quién lleva a Brezna", gm.drawer)).toBeHidden();
  await gm.confirm("Quitar a Uno");
  await two.open("El muelle");
  await expect(two.foot).toContainText("Trepar");
});

test("a removed player's page stops and says why, and a newcomer inherits the character's whispers", async ({
  people,
  site,
}) => {
  const { gm, one } = await seedTable(people);
  await one.open("El muelle");
  await gm.open("Jugadores");
  await onMember(gm, "Dos", "Marcar como ausente");
  await gm.confirm("No esperar a Dos");
  await expect(gm.main.getByText("ausente", { exact: true })).toBeVisible();
  await audit(gm, "players", "En la mesa");
  await gm.tap("Opciones de Uno");
  await audit(gm, "a player's options", "Ceder la dirección");
  await gm.pick("Quitar de la partida");
  await audit(gm, "removing", "Nadie llevará a Brezna");
  await gm.confirm("Cancelar");
  await expect(one.entries(WHISPER)).toBeVisible();

  await onMember(gm, "Uno", "Quitar de la partida");
  await site.faults.expecting(SEAT_LOST, async () => {
    await gm.confirm("Quitar a Uno");
    await audit(one, "removed", "El DJ te ha quitado");
  });
  await expect(one.entries(WHISPER)).toBeHidden();
  await expect(gm.main.getByRole("region", { name: "Puestos libres" })).toContainText("Uno");

  await onMember(gm, "Uno", "Cambiar quién lleva a Brezna");
  await gm.option("Van con el personaje").check();
  await audit(gm, "handing over", "leerá todo");
  const url = await linkFrom(gm);
  const newcomer = await people.player("Tres");
  await newcomer.page.goto(url);
  await expect(newcomer.page.getByText("Llevarás a Brezna.")).toBeVisible();
  await newcomer.signUp(url);
  await expect(gm.main).toContainText("Usada por Tres");
  await newcomer.open("El muelle");
  await expect(newcomer.entries(WHISPER)).toBeVisible();
  await newcomer.has({ might: 14 });
});

test("a character handed to a member brings its whispers to their open page, and takes them from its player's", async ({
  people,
  site,
}) => {
  const { gm, one, two } = await seedTable(people);
  await one.open("El muelle");
  await two.open("El muelle");
  await expect(one.entries(WHISPER)).toBeVisible();
  await gm.open("Personajes");
  await gm.link("Brezna").click();
  await gm.tap("Cambiar quién lleva a Brezna");
  await expect(gm.button("Ceder el personaje")).toBeDisabled();
  await gm.option("Dos").check();
  await gm.option("Van con el personaje").check();
  // The page that was showing the whisper asks for its place again.
  await site.faults.expecting(/status of 404/, async () => {
    await gm.confirm("Ceder el personaje");
    await expect(two.entries(WHISPER)).toBeVisible();
    await expect(one.entries(WHISPER)).toBeHidden();
  });
});

test("the GM hands over the chair, stops seeing secrets, and can then leave", async ({ people, site }) => {
  const { gm, two } = await seedTable(people);
  await gm.api.does("create-scene", { scene: { name: "La cripta", hidden: true } });
  const desk = await people.elsewhere(gm, DESKTOP);
  await desk.open("El muelle");
  await expect(desk.entries(WHISPER)).toBeVisible();
  await two.open("El muelle");
  await gm.open("Jugadores");
  await expect(gm.button("Dejar la partida")).toBeHidden();
  await onMember(gm, "Dos", "Ceder la dirección");
  await audit(gm, "handing the chair", "Solo Dos podrá devolverte");
  await site.faults.expecting(/status of 404/, async () => {
    await gm.confirm("Ceder la dirección");
    await expect(two.entries(WHISPER)).toBeVisible();
    await expect(desk.entries(WHISPER)).toBeHidden();
  });
  await expect(two.button("Intromisión")).toBeVisible();
  await expect(desk.page.getByText("La cripta")).toBeHidden();

  await gm.tap("Dejar la partida");
  await audit(gm, "leaving", "solo podrás volver con una invitación");
  await site.faults.expecting(SEAT_LOST, async () => {
    await gm.tap("Dejar la partida", gm.drawer);
    await expect(gm.page).toHaveURL("/");
    await audit(desk, "left, on another device", "Ya no estás en esta partida");
  });
  await expect(gm.main).not.toContainText("El Faro Hundido");
});

test("deleting an account takes its password, and leaves its posts in the story", async ({ people, site }) => {
  const { one, two } = await seedTable(people);
  await one.open("El muelle");
  await one.write("Me quedo en el muelle.");
  await one.draft("Sin terminar");
  await one.page.goto("/account");
  await one.tap("Borrar mi cuenta");
  await audit(one, "deleting", "Sales de todas tus partidas: El Faro Hundido.");
  const password = one.field("Tu contraseña, para confirmar");
  await site.faults.expecting(/status of 4/, async () => {
    await password.fill("no es esta");
    await one.tap("Borrar la cuenta");
    await expect(password).toHaveAttribute("aria-invalid", "true");
  });
  await password.fill(PASSWORD);
  await one.confirm("Borrar la cuenta");
  await expect(one.field("Contraseña")).toBeVisible();
  expect(await one.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Sin terminar");
  const again = await one.page.request.post("/api/session", { data: { name: one.name, password: PASSWORD } });
  expect(again.ok()).toBe(false);
  await two.open("El muelle");
  await expect(two.card("Brezna")).toContainText("Me quedo en el muelle.");
});

test("a seat of an imported game is claimed by invitation, once", async ({ people, site }) => {
  const { gm } = await seedTable(people);
  await gm.open("Exportar");
  const path = await download(gm, "Descargar la partida");
  await gm.goHome();
  await gm.tap("Importar una partida");
  await chooseFile(gm, path);
  await gm.link("Invitar a los jugadores").click();
  await audit(gm, "empty seats", "Puestos libres");
  await onMember(gm, "Uno", "Invitar a su puesto");
  await audit(gm, "inviting to a seat", "ocupará el lugar de Uno");
  const url = await linkFrom(gm);
  await onMember(gm, "Uno", "Invitar a su puesto");
  const spare = await linkFrom(gm);

  const [back, late] = [await people.player("Una"), await people.player("Tarde")];
  await back.signUp(url);
  await expect(gm.main.getByRole("region", { name: "En la mesa" })).toContainText("UnaBrezna");
  await back.open("El muelle");
  await expect(back.entries(WHISPER)).toBeVisible();
  await site.faults.expecting(/status of 409/, async () => {
    await late.page.goto(spare);
    await expect(late.page.getByRole("alert")).toContainText("Ese puesto ya lo ocupa otra persona");
  });
});
