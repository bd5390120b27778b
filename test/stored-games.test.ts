import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../package.json" with { type: "json" };
import { DecisionKind } from "../src/contract/game/views.ts";
import { lapses } from "../src/referee/options/decisions.ts";
import { canVoid } from "../src/referee/options/entries.ts";
import { HOUR } from "../src/server/common/time.ts";
import { openSqlite } from "../src/server/db/addon.ts";
import { textsOf } from "../src/server/moving/testkit/stories.ts";
import type { ServerOptions } from "../src/server/start.ts";
import { ok } from "../src/server/testkit/client.ts";
import { listPages, readPage } from "../src/server/testkit/codex.ts";
import { prose } from "../src/server/testkit/samples.ts";
import { openSite, signIn } from "../src/server/testkit/site.ts";
import { Member } from "../src/server/testkit/table.ts";
import { ROOT, temporaryFolder } from "./testkit/command.ts";
import { dump } from "./testkit/dump.ts";
import { finishGame } from "./testkit/finish-game.ts";
import { OPENING, pauseGame } from "./testkit/paused-game.ts";

const FOLDER = join(ROOT, "test/stored-games");
const STORED = readdirSync(FOLDER).filter((name) => name.endsWith(".sql"));
const KINDS = DecisionKind.options;
const SLOW = { timeout: 120_000 };

/** Serves the database that a release left. Every die is a 12, or the most that it has. */
async function load(name: string, tampering = "", options: Partial<ServerOptions> = {}) {
  const dataDir = temporaryFolder();
  const database = openSqlite(join(dataDir, "tirada.db")).exec(readFileSync(join(FOLDER, name), "utf8") + tampering);
  const gameId = database.prepare<[], string>("select id from games").pluck().get() ?? "";
  database.close();
  const site = await openSite({
    dataDir,
    databaseUrl: undefined,
    dice: (sides) => Math.min(sides, 12),
    rateLimit: 100_000,
    ...options,
  });
  const members = await Promise.all(
    ["Dueña", "Uno", "Dos"].map(async (who) => new Member(await signIn(site, who), gameId)),
  );
  return { site, members, gm: members[0] };
}

async function missingKinds(...gms: Member[]) {
  const open = (await Promise.all(gms.map((gm) => gm.game()))).flatMap(({ view }) => view.decisions);
  return KINDS.filter((kind) => !open.some((decision) => decision.kind === kind));
}

test("this release can pause a game at every kind of decision", SLOW, async () => {
  const { site, gm } = await pauseGame();
  expect(await missingKinds(gm)).toEqual([]);
  if (process.env.STORE_GAME)
    writeFileSync(join(FOLDER, `${version}.sql`), dump(join(site.dataDir, "tirada.db")), { flag: "wx" });
});

test("every kind of decision is open in a stored game", SLOW, async () => {
  const games = await Promise.all(STORED.map((name) => load(name)));
  expect(await missingKinds(...games.map(({ gm }) => gm))).toEqual([]);
});

test("what an NPC said under 0.1.0 appears on its page, and is found", SLOW, async () => {
  // The stored game's one post, as that release wrote one in the voice of the game's NPC.
  const id = "OgYhSuHYO0-rIdHd";
  const [hers, its] = [
    { kind: "member", id: null, name: "Dueña" },
    { kind: "npc", id, name: "Vigía" },
  ].map((speaker) => JSON.stringify(speaker));
  const { gm } = await load("0.1.0.sql", `update entries set body = replace(body, '${hers}', '${its}')`);
  const { found } = await ok(gm.get("/search?q=anda"));
  expect(found).toMatchObject([{ speaker: "Vigía" }]);
  expect((await readPage(gm, id)).appearsIn.scenes).toEqual([
    { sceneId: found[0].sceneId, entryId: found[0].id, count: 1 },
  ]);
});

test("the codex and the imported posts of 0.2.0 are read and found, by their readers alone", SLOW, async () => {
  const { members, gm } = await load("0.2.0.sql");
  const clues = await Promise.all(
    members.map(async (one) => (await listPages(one)).filter(({ kind }) => kind === "clue")),
  );
  expect(clues.map(({ length }) => length)).toEqual([1, 1, 0]);
  expect((await readPage(members[1], clues[1][0].id)).parts).toMatchObject([{ document: prose("Huele a sal") }]);
  const hits = await Promise.all(members.map((one) => ok(one.get("/search?q=linea"))));
  expect(hits.map(({ found }) => found.length)).toEqual([2, 0, 0]);
  expect(await textsOf(gm, hits[0].found[0].sceneId)).toEqual(["Línea 1", "Línea 2"]);
});

describe.each(STORED)("the game stored as %s", SLOW, (name) => {
  test("shows everyone the same from its snapshot as from its whole log, and keeps its story", async () => {
    const [stored, replayed] = [await load(name), await load(name, "delete from snapshots where version > 0")];
    for (const [seat, member] of stored.members.entries()) {
      const game = await member.game();
      expect(await replayed.members[seat].game()).toEqual(game);
      const scenes = [game.view.logId, ...game.view.scenes.map(({ id }) => id)];
      const entries = (await Promise.all(scenes.map((id) => member.page(id)))).flatMap((page) => page.entries);
      expect(entries).toContainEqual(expect.objectContaining({ document: prose(OPENING) }));
    }
  });

  test("is finished by answering, and each kind gets its answer", async () => {
    const unanswered = new Set<DecisionKind>();
    const answered = new Set<DecisionKind>();
    // One answer can close another decision, so neither order alone reaches them all.
    for (const order of [KINDS, KINDS.toReversed()]) {
      const { members, gm } = await load(name);
      const { decisions } = (await gm.game()).view;
      const ids = await finishGame(members, order);
      for (const { id, kind } of decisions) (ids.includes(id) ? answered : unanswered).add(kind);
      expect((await gm.game()).view).toMatchObject({ decisions: [], fights: [] });
    }
    expect([...unanswered].filter((kind) => !answered.has(kind))).toEqual([]);
  });

  test("has had no turn played when it is first opened a week later", async () => {
    const { site, gm } = await load(name);
    const later = await load(name, "", { clock: () => site.now + 7 * 24 * HOUR });
    const deadlines = async (member: Member, since: number) =>
      (await member.game()).view.decisions.map(({ id, deadline }) => [id, deadline && deadline - since]);
    expect(await deadlines(later.gm, 7 * 24 * HOUR)).toEqual(await deadlines(gm, 0));
  });

  test("has every action corrected, with blows of today landing on it in between", async () => {
    const { gm } = await load(name);
    const { view } = await gm.game();
    const scenes = [view.logId, ...view.scenes.map(({ id }) => id)];
    const entries = (await Promise.all(scenes.map((id) => gm.page(id)))).flatMap((page) => page.entries);
    const defence = entries.find((entry) => entry.kind === "task" && entry.purpose.kind === "defence");
    const { sceneId, characterId } = defence;
    const standing = async () => {
      const { sheet } = (await gm.game()).view.characters.find(({ id }) => id === characterId);
      return [...Object.values(sheet.pools), sheet.track];
    };
    const rerate = (entryId: string, difficulty: number) =>
      gm.does("rerate-task", { entryId, difficulty, circumstances: [], reason: "Era otra cosa" });

    await gm.does("rule-lethal", { decisionId: await gm.owes("lethal"), kill: false });
    await gm.does("harm", { sceneId, characterIds: [characterId], label: "Caída", harm: { damage: 17 } });
    expect(await standing()).toEqual([0, 0, 0, "dead"]);
    await rerate(defence.id, 0);
    expect(await standing()).toEqual([0, 9, 8, "impaired"]);

    for (const { id } of entries.filter(({ kind }) => kind === "task")) await rerate(id, 1);
    for (const { id } of entries.filter(canVoid).toReversed()) {
      const now = (await Promise.all(scenes.map((scene) => gm.page(scene)))).flatMap((page) => page.entries);
      if (now.some((entry) => entry.id === id && canVoid(entry)))
        await gm.does("void-action", { entryId: id, reason: "No pasó" });
    }
    expect(await standing()).toEqual([0, 9, 8, "impaired"]);
    // Each fight has one foe, of 40 health.
    const foes = (await gm.game()).view.npcs.filter(({ health }) => health.max === 40);
    expect(foes.map(({ health }) => health.now)).toEqual(view.fights.map(() => 40));
  });

  test("is finished after its deadlines have passed", async () => {
    const { site, members, gm } = await load(name);
    const due = (await gm.game()).view.decisions.filter(({ deadline }) => deadline !== null);
    const stillOpen = async (hours: number) => {
      site.now += hours * HOUR;
      await site.server.sweep();
      return (await gm.game()).view.decisions.filter(({ id }) => due.some((each) => each.id === id));
    };
    expect(due).not.toEqual([]);
    // What blocks nobody lapses after seven windows, and the rest after one.
    expect((await stillOpen(25)).filter(({ kind }) => !lapses(kind))).toEqual([]);
    expect(await stillOpen(6 * 24)).toEqual([]);
    await finishGame(members, KINDS);
    expect((await gm.game()).view).toMatchObject({ decisions: [], fights: [] });
  });
});
