import { expect } from "@playwright/test";
import type { Document } from "../../src/contract/story/document.ts";
import { prose } from "../../src/server/testkit/samples.ts";
import { auditEnlarged } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const FILLER = Array.from({ length: 30 }, (_, wave) => `Rompe la ola ${wave} contra el muelle, y nadie la mira.`);
const LINE = "—La campana de bronce —dijo la Farera— suena «tres» veces cuando alguien miente.";

/** A line far down a long text. */
function buried(line: string): Document {
  return { type: "doc", content: [...FILLER, line, ...FILLER].flatMap((text) => prose(text).content) };
}

test("a hit lands on its line in a post, a folded card, a page, an item and the notes", async ({ people, site }) => {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, one, BREZNA);
  const document = buried(`Amanece. ${LINE} Luego calla.`);
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document });
  site.dice.push(4);
  await one.api.does("roll-dice", { sceneId, characterId, dice: "1d6", label: "Tañer la campana" });
  const page = { kind: "place", name: "El faro", document: buried("Arriba cuelga una campana.") } as const;
  await gm.api.does("create-page", { ...page, readers: [characterId] });
  const text = [...FILLER, "Imita una campana."].join(" ");
  await gm.api.does("give-goods", { toId: characterId, items: [{ kind: "oddity", name: "Caracola", level: 1, text }] });
  await one.open("Mis notas");
  await one.field("Mis notas").fill([...FILLER, "¿Quién fundió la campana?", ...FILLER].join("\n"));
  await expect(one.page.getByRole("banner").getByRole("status")).toHaveText("Guardado");

  await one.open("Buscar");
  const words = one.field("Palabras que buscas");
  await words.fill("campana");
  await auditEnlarged(one, "hits", "5 resultados");
  await expect(one.entries("Tañer").getByRole("heading")).toHaveText("Brezna saca 4");
  const found = one.main.locator("[data-found]");
  for (const [hit, line] of [
    ["Farera", LINE],
    ["Tañer", "Tañer la campana"],
    ["Arriba cuelga", "Arriba cuelga una campana."],
    ["Caracola", "Imita una campana."],
  ] as const) {
    await one.entries(hit).click();
    await expect(found).toContainText(line);
    await expect(found).toBeInViewport();
    const marked = await one.page.evaluate(() => {
      const [range] = [...(CSS.highlights.get("found") ?? [])] as Range[];
      const { top = 0, bottom = 0 } = range?.getBoundingClientRect() ?? {};
      return { text: String(range), onScreen: top > 0 && bottom < innerHeight };
    });
    expect(marked).toEqual({ text: line.replace(/^—|\.$/g, ""), onScreen: true });
    await one.page.screenshot({ path: test.info().outputPath(`${hit}.png`) });
    await one.page.goBack();
  }
  await one.entries("fundió").click();
  await expect(found).toHaveValue(/fundió/);
  await expect.poll(() => one.main.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1000);
  await auditEnlarged(one, "a line of the notes", "Solo tú las lees");
  await one.page.goBack();

  // Longer than a search may be, and cut at both ends.
  await words.fill("");
  await one.page.keyboard.insertText(`${LINE.slice(7)} Luego calla.\n${FILLER.join("\n")}`);
  await expect(one.main.getByRole("article")).toHaveCount(1);
  await one.page.clock.setFixedTime(Date.now() + 800 * 24 * 3_600_000);
  await words.fill("bronce");
  await expect(one.entries("Farera")).toContainText(/\b20\d\d\b/);
});
