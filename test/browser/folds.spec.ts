import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { FIRST_VISIT } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const fold = ({ main }: Person, text: string): Locator => main.locator("details").filter({ hasText: text });

test("a round's folds are read, opened and left out as the reader likes", async ({ site, people }) => {
  const gm = await people.gm("Dueña", FIRST_VISIT);
  const sceneId = await seedGame(gm);
  const [teo, reader] = [await people.player("Teo"), await people.player("Oria", FIRST_VISIT)];
  const characterId = await seedPlayer(gm, teo, { ...BREZNA, name: "Teo" });
  const readerId = await seedPlayer(gm, reader, { ...BREZNA, name: "Oria" });
  const groups = [{ npc: plainNpc("Cría", 1), count: 3, distance: "immediate" as const }];
  await gm.api.does("start-fight", {
    sceneId,
    characterIds: [characterId, readerId],
    foes: { groups },
    opening: "ambush",
  });
  const targetIds = await Promise.all([1, 2, 3].map((number) => gm.api.idOf(`Cría ${number}`)));
  await gm.api.does("npc-turn", {
    decisionId: await gm.api.owes("npc-turn"),
    post: { speaker: { kind: "narrator" }, document: prose("El agua hierve.") },
    actions: targetIds.map((npcId) => ({ kind: "attack", npcId, characterIds: [characterId] })),
  });

  const { page, main } = reader;
  const path = `/games/${(await gm.api.view()).id}/scenes/${sceneId}`;
  await page.goto(path);
  await reader.tap("Más respuestas y mi estado");
  await expect(reader.button("Proteger a Teo", reader.foot)).toBeVisible();
  await reader.tap("Más respuestas y mi estado");

  const document = prose("Teo mete el escudo entre los dientes de la primera y busca el hueco.");
  await teo.api.does("write-post", { sceneId, speaker: { kind: "character", id: characterId }, document });
  site.dice.push(9, 14, 10, 12);
  for (const _ of targetIds)
    await teo.api.does("defend", { decisionId: await teo.api.owes("defence"), commitment: {} });
  const attack = { weapon: { kind: "attack", name: "Espada" } as const, targetIds: targetIds.slice(0, 1) };
  await teo.api.does("attack", { sceneId, characterId, attack, commitment: {} });
  await expect(fold(reader, "Teo esquiva")).toContainText("Teo derriba a Cría 1");

  await test.step("scrolling past the folds reads their cards", async () => {
    for (const row of await main.locator("[data-entry]").all()) {
      await row.evaluate((element) => {
        element.scrollIntoView({ block: "center" });
        return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      });
    }
    await expect.poll(async () => (await (await reader.api.get("")).json()).unread[sceneId]).toBeUndefined();
  });

  await test.step("a fold opens by keyboard, and by a link to one of its cards", async () => {
    await fold(reader, "Teo esquiva").locator("summary").press("Enter");
    const card = reader.card("Teo derriba a Cría 1");
    await expect(card).toBeVisible();
    const entryId = (await card.locator("..").getAttribute("data-entry")) ?? "";
    await fold(reader, "Teo esquiva").locator("summary").click();
    await expect(card).toBeHidden();
    await gm.page.goto(`${path}?entry=${entryId}`);
    await expect(gm.card("Teo derriba a Cría 1")).toBeInViewport();
    await gm.api.does("void-action", { entryId, reason: "No llegaba" });
    await expect(fold(reader, "Teo esquiva")).toContainText(/Teo derriba a Cría 1.*Anulada/);
  });

  await test.step("the reader's choice is remembered, and the book follows it", async () => {
    await gm.api.does("end-fight", { sceneId });
    async function book(): Promise<string> {
      await page.goto(path.replace(/scenes.*/, "export"));
      const [file] = await Promise.all([page.waitForEvent("download"), reader.tap(/libro/)]);
      return readFileSync(await file.path(), "utf8");
    }
    expect(await book()).toMatch(/<summary>.*Cría × 3 atacan a Teo/s);
    await page.goto(path);
    await reader.tap("Lectura y avisos");
    await reader.option("Solo la historia").check();
    await page.reload();
    await expect(main.locator("h2, summary")).toHaveText(["Narración", "Teo"]);
    const story = await book();
    expect(story).toContain("Teo mete el escudo");
    expect(story).not.toContain("esquiva");
  });
});

test("a folded proposal says that it waits for the GM, and then why she turned it down", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Teo", FIRST_VISIT)];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.tap("Actuar");
  await player.pick("Proponer una acción");
  await player.drawer.getByRole("textbox").first().fill("Volar");
  await player.confirm("Proponer");
  const line = fold(player, "Volar").locator("summary");
  await expect(line).toContainText("Brezna propone: Volar · Esperando al DJ");
  await gm.api.does("drop-proposal", { decisionId: await gm.api.owes("proposal"), note: "No tienes alas." });
  await expect(line).toContainText("Brezna propone: Volar · Rechazada por el DJ · No tienes alas.");
});
