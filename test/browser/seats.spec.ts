import { expect } from "@playwright/test";
import type { Invited } from "../../src/contract/site/api.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import type { People } from "./testkit/people.ts";
import { PASSWORD } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

async function seedTable(people: People) {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, one, BREZNA);
  const gameId = (await gm.api.view()).id;
  const narrate = async (text: string, audience: "everyone" | string[] = "everyone", where = sceneId) => {
    const post = { sceneId: where, speaker: { kind: "narrator" }, audience, document: prose(text) } as const;
    return (await gm.api.does("write-post", post)).id ?? "";
  };
  return { gm, one, gameId, sceneId, characterId, narrate };
}

test("what a link skips stays unread, and the scene's end leads back to it", async ({ people }) => {
  const { one, gameId, sceneId, narrate } = await seedTable(people);
  const ids: string[] = [];
  for (let wave = 1; wave <= 24; wave++) ids.push(await narrate(`Rompe la ola ${wave}.`));
  const unread = async () => (await (await one.api.get("/unread")).json()).unread[sceneId] ?? 0;
  const followLink = () => one.page.goto(`/games/${gameId}/scenes/${sceneId}?entry=${ids.at(-1)}`);

  await followLink();
  await expect(one.button(/^Leer lo que me salté/)).toBeInViewport();
  const left = await unread();
  expect(left).toBeGreaterThan(12);
  expect(left).toBeLessThan(24);
  await audit(one, "skipped", "Dar todo por leído");
  await one.tap(/^Leer lo que me salté/);
  await expect(one.entries("la ola 1.")).toBeInViewport();
  await expect.poll(unread).toBeLessThan(left);

  await one.tap(/^Ir al final/);
  await one.tap("Dar todo por leído");
  await expect(one.button("Dar todo por leído")).toBeHidden();
  expect(await unread()).toBe(0);
});

test("an open page loses a withdrawn whisper's count and hit, and gains a revealed scene's count", async ({
  people,
}) => {
  const { gm, one, characterId, narrate } = await seedTable(people);
  const entryId = await narrate("Tu brújula miente.", [characterId]);
  await gm.api.does("create-scene", { scene: { name: "La cripta", hidden: true } });
  const crypt = await gm.api.idOf("La cripta");
  await narrate("Huele a sal.", "everyone", crypt);
  await one.page.setViewportSize({ width: 1280, height: 800 });
  await one.open("Buscar");
  await one.fill({ "Palabras que buscas": "brújula" });
  const place = (name: string) => one.page.getByRole("navigation").getByRole("link", { name });
  await expect(one.entries("miente")).toBeVisible();
  await expect(place("El muelle")).toContainText("1 nuevo");

  await gm.api.does("remove-recipient", { entryId, readerId: characterId });
  await expect(one.entries("miente")).toBeHidden();
  await expect(place("El muelle")).not.toContainText("nuevo");
  await gm.api.does("edit-scene", { sceneId: crypt, scene: { name: "La cripta" } });
  await expect(place("La cripta")).toContainText("1 nuevo");
});

test("a used invitation leads its member to the game, also from another device", async ({ people, site }) => {
  const [gm, one, elsewhere] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Otra")];
  await seedGame(gm);
  const { url } = await gm.api.post<Invited>(`/games/${(await gm.api.view()).id}/invitations`, {});
  await one.signUp(url);
  await site.faults.expecting(/status of 410/, async () => {
    await one.page.goto(url);
    await expect(one.page.getByRole("heading", { level: 1 })).toHaveText("El Faro Hundido");
    await elsewhere.page.goto(url);
    await elsewhere.tap("Ya tengo cuenta");
    await elsewhere.fill({ Nombre: "Uno", Contraseña: PASSWORD });
    await elsewhere.tap("Entrar");
    await expect(elsewhere.page.getByRole("heading", { level: 1 })).toHaveText("El Faro Hundido");
  });
});

test("the page of a game that I have left stops asking for it", async ({ people, site }) => {
  const { one, gameId } = await seedTable(people);
  await one.api.does("leave-game", {});
  await one.page.clock.install();
  await site.faults.expecting(/status of 404/, async () => {
    await one.page.goto(`/games/${gameId}`);
    await expect(one.page.getByRole("alert")).toBeVisible();
  });
  const asked: string[] = [];
  one.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await one.page.clock.runFor(60_000);
  await one.setTabHidden(false);
  await one.page.evaluate(() => fetch("/healthz").then(({ ok }) => ok));
  expect(asked.filter((path) => path.includes(gameId))).toEqual([]);
});
