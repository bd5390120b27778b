import { expect, test } from "vitest";
import { Chance } from "../../../tools/simulation/model/chance.ts";
import { FIXTURES, fixture, ownFile } from "../../formats/sheets/testkit/files.ts";
import { openCampaign } from "../archive/testkit/campaign.ts";
import { exportOf, importInto, pack, unpack } from "../archive/testkit/files.ts";
import { fileWords } from "../store/words.ts";
import { ok } from "../testkit/client.ts";
import { allRows, inDatabase } from "../testkit/database.ts";
import { setUpOwner } from "../testkit/site.ts";
import { Member, startGame } from "../testkit/table.ts";
import { png, upload } from "../testkit/writing.ts";
import { spoiled } from "./testkit/hostile.ts";
import { openQuietSite, watching } from "./testkit/watch.ts";

const SEED = Number(process.env.SEED ?? 1);
const SLOW = { timeout: 180_000 };

function damaged(file: Buffer, chance: Chance): Buffer {
  const at = chance.between(0, file.length - 1);
  return chance.maybe(0.3) ? file.subarray(0, at) : Buffer.from(file).fill(chance.between(0, 255), at, at + 1);
}

test(
  "a spoiled character file is refused, or gives what its command takes; a damaged picture is no fault",
  SLOW,
  async () => {
    const chance = new Chance(SEED);
    const site = await openQuietSite(chance);
    const gm = await startGame(await setUpOwner(site));
    const files = [...FIXTURES.map(fixture), ownFile()];
    const picture = await png();
    const statuses = new Set<number>();

    await watching(site, async (watch) => {
      for (let tries = 0; tries < 80; tries += 1) {
        const text = JSON.stringify(spoiled(chance.pick(files), chance)) ?? " ";
        const file = chance.maybe(0.2) ? damaged(Buffer.from(text), chance) : text;
        const { status, body } = await watch(text, () => gm.device.send("POST", `${gm.path}/previews/import`, file));
        statuses.add(status);
        if (status !== 200 || !chance.maybe(0.3)) continue;
        const { id } = await ok(
          watch(text, () => gm.tries(body.kind === "pc" ? "create-character" : "create-npc", body.body)),
        );
        if (body.kind === "pc") await ok(watch(text, () => gm.tries("remove-character", { characterId: id })));
      }
      for (let tries = 0; tries < 20; tries += 1) await watch("a picture", () => upload(gm, damaged(picture, chance)));
    });
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
  },
);

test(
  "a spoiled game file is refused and leaves no row, or makes a game that can be read and played on",
  SLOW,
  async () => {
    const file = await exportOf((await openCampaign()).gm);
    const records = unpack(file);
    const chance = new Chance(SEED);
    const site = await openQuietSite(chance);
    const owner = await setUpOwner(site);
    const outcomes = new Set<string>();
    await site.server.sweep();

    for (let tries = 0; tries < 60; tries += 1) {
      await inDatabase(site, fileWords);
      const before = await allRows(site);
      const changed = [spoiled(records, chance)].flat();
      const outcome = (await importInto(owner, chance.maybe(0.1) ? damaged(file, chance) : pack(changed))).at(-1);
      await site.server.sweep();
      outcomes.add(outcome.code ?? "imported");
      expect(outcome.code, `try ${tries}`).not.toBe("server-error");
      if (outcome.code) expect(await allRows(site), `try ${tries}`).toEqual(before);
      else await playOn(new Member(owner, outcome.gameId));
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["imported", "export-damaged"]));
  },
);

async function playOn(gm: Member): Promise<void> {
  const { view } = await gm.game();
  for (const id of [view.logId, ...view.scenes.map((scene) => scene.id)]) await gm.page(id);
  for (const path of ["/rolls", "/search?q=viento", "/export"]) await ok(gm.get(path));
  for (const { id } of view.decisions)
    expect((await gm.tries("settle-decision", { decisionId: id })).status).toBeLessThan(500);
}
