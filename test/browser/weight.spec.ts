import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { npc, prose } from "../../src/server/testkit/samples.ts";
import { DESKTOP, FIRST_VISIT } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";
import { WEB_ROOT } from "./testkit/site.ts";

const BUDGET = 170_000;

for (const [where, device] of Object.entries({ "on a phone": {}, "at a desk": DESKTOP })) {
  test(`a scene with a fight ${where} loads at most 170 kB of gzipped JavaScript before the editor`, async ({
    people,
  }) => {
    const fresh = { ...device, ...FIRST_VISIT };
    const [gm, player] = [await people.gm("Dueña", fresh), await people.player("Uno", fresh)];
    const sceneId = await seedGame(gm);
    const characterId = await seedPlayer(gm, player, BREZNA);
    await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Baja la marea.") });
    const task = { sceneId, title: "Trepar", stat: "might" } as const;
    await gm.api.does("offer-task", { ...task, characterIds: [characterId], rating: { stat: "might", difficulty: 4 } });
    await player.api.does("propose-task", { ...task, characterId, commitment: {} });
    await gm.api.does("create-npc", { npc: npc() });
    const foes = { existing: [{ npcId: await gm.api.idOf(npc().name), distance: "immediate" as const }] };
    await gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes });

    for (const [person, lastToLoad] of [
      [player, ["Intentarlo", /^Tirar iniciativa/]],
      [gm, ["Otras condiciones", "Preparar el turno de los PNJ"]],
    ] as const) {
      const paths = new Set<string>();
      person.page.on("request", (request) => paths.add(new URL(request.url()).pathname));
      await person.page.goto(`/games/${(await gm.api.view()).id}/scenes/${sceneId}`);
      for (const button of lastToLoad) await expect(person.button(button).first()).toBeVisible();
      if (device === DESKTOP) {
        await expect(person.link("Reglas")).toBeVisible();
        await expect(person.page.getByRole("complementary").getByRole("button").first()).toBeVisible();
      }

      const scripts = [...paths].filter((path) => path.endsWith(".js"));
      const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(WEB_ROOT, path))).length, 0);
      console.log(`${person === gm ? "The GM" : "A player"} ${where}: ${bytes} bytes in ${scripts.length} scripts`);
      expect(scripts).not.toEqual([]);
      expect.soft(bytes).toBeLessThanOrEqual(BUDGET);
    }
  });
}
