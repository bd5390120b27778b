import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { FIRST_VISIT } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import type { Player } from "./testkit/player.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

/** The foot is one line of buttons, and leaves the story three quarters of the screen. */
async function hasRoom({ page, main, foot }: Person): Promise<void> {
  const story = ((await main.boundingBox())?.height ?? 0) / (page.viewportSize()?.height ?? Number.NaN);
  console.log(`The story has ${Math.round(100 * story)}% of the screen`);
  expect(story).toBeGreaterThanOrEqual(0.75);
  expect((await foot.boundingBox())?.height).toBeLessThan(2 * 44);
}

const fold = ({ main }: Person, text: string): Locator => main.locator("details").filter({ hasText: text });

test("a round of four PCs and a pet against a boss and eight minions reads as a story", async ({
  site,
  people,
}, info) => {
  const gm = await people.gm("Dueña", FIRST_VISIT);
  const sceneId = await seedGame(gm);
  const join = async (name: string): Promise<{ player: Player; id: string }> => {
    const player = await people.player(name, FIRST_VISIT);
    return { player, id: await seedPlayer(gm, player, { ...BREZNA, name }) };
  };
  const party = [await join("Teo"), await join("Bruma"), await join("Oria"), await join("Lunes")] as const;
  const [teo, bruma, oria, lunes] = party;
  type Pc = typeof teo;
  await gm.api.does("create-npc", { npc: { ...plainNpc("Brea", 2), known: true } });
  const petId = await gm.api.idOf("Brea");
  await gm.api.does("set-companion", { npcId: petId, characterId: bruma.id });
  const groups = [
    { npc: plainNpc("La Madre", 5), count: 1, distance: "immediate" as const },
    { npc: { ...plainNpc("Cría", 2), health: 3, maxHealth: 3 }, count: 8, distance: "immediate" as const },
  ];
  await gm.api.does("start-fight", { sceneId, characterIds: party.map(({ id }) => id), foes: { groups } });

  async function rolls({ player: { api } }: Pc, die: number, send: () => Promise<unknown>): Promise<void> {
    site.dice.push(die);
    await send();
    const reroll = (await api.view()).decisions.find(({ kind, mine }) => mine && kind === "reroll");
    if (reroll) await api.does("answer-reroll", { decisionId: reroll.id, answer: "keep" });
  }
  async function defends(pc: Pc, ...dice: number[]): Promise<void> {
    const { api } = pc.player;
    for (const die of dice) {
      await rolls(pc, die, async () => api.does("defend", { decisionId: await api.owes("defence"), commitment: {} }));
    }
  }
  async function attacks(pc: Pc, foe: string, die: number): Promise<void> {
    const weapon = { kind: "attack", name: BREZNA.attacks[0]?.name ?? "" } as const;
    const attack = { weapon, targetIds: [await gm.api.idOf(foe)] };
    await rolls(pc, die, () => pc.player.api.does("attack", { sceneId, characterId: pc.id, attack, commitment: {} }));
  }
  const writes = ({ player, id }: Pc, text: string): Promise<unknown> =>
    player.api.does("write-post", { sceneId, speaker: { kind: "character", id }, document: prose(text) });

  for (const pc of party) {
    const { api } = pc.player;
    await rolls(pc, 5, async () =>
      api.does("roll-initiative", { decisionId: await api.owes("initiative"), commitment: {} }),
    );
  }
  const targets = [teo, teo, bruma, bruma, oria, oria, { id: petId }, lunes, oria];
  const actions = await Promise.all(
    targets.map(async ({ id }, index) => ({
      kind: "attack" as const,
      npcId: await gm.api.idOf(index < 8 ? `Cría ${index + 1}` : "La Madre"),
      characterIds: [id],
    })),
  );
  const document = prose("El agua hierve. Las crías saltan todas a la vez, y detrás se alza la Madre.");
  const post = { speaker: { kind: "narrator" as const }, document };
  await gm.api.does("npc-turn", { decisionId: await gm.api.owes("npc-turn"), post, actions });

  const reader = oria.player;
  const { page, main } = reader;
  const path = `/games/${(await gm.api.view()).id}/scenes/${sceneId}`;
  await page.goto(path);
  await expect(fold(reader, "La Madre y Cría × 8 entran en combate")).toBeVisible();
  await expect(fold(reader, "Teo, Bruma, Oria y Lunes van después")).toBeVisible();
  await expect(reader.button("Defenderme", main), "what she must answer stays open").toHaveCount(3);
  await page.screenshot({ path: info.outputPath("owed.png") });
  await hasRoom(reader);
  await reader.tap(/^Te atacan 3 veces/, reader.foot);
  await expect(reader.drawer).toContainText("La Madre");
  await reader.tap("Cerrar", reader.drawer);
  await reader.tap("Más respuestas y mi estado");
  await expect(reader.button("Proteger a un aliado", reader.foot)).toBeVisible();
  await page.screenshot({ path: info.outputPath("details.png") });
  await reader.tap("Más respuestas y mi estado");

  // Before rolling, after it, between two rolls, and last of all.
  await writes(teo, "Teo mete el escudo entre los dientes de la primera y busca el hueco.");
  await defends(teo, 9, 14);
  await defends(bruma, 15, 3);
  await attacks(teo, "Cría 1", 12);
  await attacks(bruma, "Cría 3", 2);
  const { api } = bruma.player;
  await rolls(bruma, 13, async () => api.does("companion-defend", { decisionId: await api.owes("companion-defence") }));
  const deed = { kind: "attack", targetId: await gm.api.idOf("Cría 7") } as const;
  await rolls(bruma, 17, () => api.does("companion-act", { sceneId, npcId: petId, deed }));
  await writes(bruma, "Bruma resbala, traga agua y aun así silba. Su perra ya estaba en el aire.");
  await defends(oria, 11, 12, 4);
  await writes(oria, "Oria no aparta la vista de la Madre, ni cuando el agua se tiñe.");
  await attacks(oria, "La Madre", 16);
  await defends(lunes, 10);
  await attacks(lunes, "Cría 8", 14);
  const lines = main.locator("h2, summary");
  await expect(lines.last(), "rolls need no prose").toContainText("Lunes derriba a Cría 8");
  await writes(lunes, "Lunes cuenta las que quedan en voz alta, por si sirve de algo.");
  await expect(lines).toContainText([
    "Asalto 1",
    "Narración",
    "Cría × 8 atacan a Teo, Bruma, Oria, Brea y Lunes · La Madre ataca a Oria",
    /^Teo$/,
    /Teo esquiva 2 ataques.*Teo derriba a Cría 1/,
    /^Bruma$/,
    /Bruma esquiva 1 de 2.*Bruma falla contra Cría 3.*Brea/,
    /^Oria$/,
    /Oria esquiva 1 de 3\s· \d de daño.*Oria alcanza a La Madre/,
    /^Lunes$/,
    /Lunes esquiva/,
  ]);

  const [first, last] = [await reader.card("Asalto 1").boundingBox(), await lines.last().boundingBox()];
  const height = (last?.y ?? Number.NaN) + (last?.height ?? 0) - (first?.y ?? 0);
  console.log(`The round takes ${height} px`);
  expect(height).toBeLessThanOrEqual(1100);
  await reader.card("Asalto 1").evaluate((divider) => divider.scrollIntoView());
  await page.screenshot({ path: info.outputPath("round.png") });
  await hasRoom(reader);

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
    await page.screenshot({ path: info.outputPath("open.png") });
    const entryId = (await card.locator("..").getAttribute("data-entry")) ?? "";
    await fold(reader, "Teo esquiva").locator("summary").click();
    await expect(card).toBeHidden();
    await gm.page.goto(`${path}?entry=${entryId}`);
    await expect(gm.card("Teo derriba a Cría 1")).toBeInViewport();
    await expect(gm.button("Turno de los PNJ", gm.foot)).toBeVisible();
    await hasRoom(gm);
    await gm.page.screenshot({ path: info.outputPath("gm.png") });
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
    expect(await book()).toMatch(/<summary>.*Cría × 8 atacan a Teo/s);
    await page.goto(path);
    await reader.tap("Cómo leer");
    await reader.option("Solo la historia").check();
    await page.screenshot({ path: info.outputPath("choice.png") });
    await page.reload();
    await expect(lines).toHaveText(["Narración", "Teo", "Bruma", "Oria", "Lunes"]);
    const story = await book();
    expect(story).toContain("Lunes cuenta las que quedan");
    expect(story).not.toContain("esquiva");
  });
});
