import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { picturesIn, plainText } from "../src/referee/text/document.ts";
import { importInto } from "../src/server/archive/testkit/files.ts";
import { openSqlite } from "../src/server/db/addon.ts";
import { Client, ok, tokenOf, verdict } from "../src/server/testkit/client.ts";
import { openSite, PASSWORD, setUpOwner, signIn } from "../src/server/testkit/site.ts";
import { Member } from "../src/server/testkit/table.ts";
import { ROOT, temporaryFolder } from "./testkit/command.ts";

// Release 0.1.0 stored and exported this game. Ysolt went from Uno to Dos and then to Tres, each time without her old
// whispers, and the GM took her off "retirado", which that release went on showing to Tres. Later the chair changed hands
// and came back. Neither file is ever written again.

const stored = (extension: string) => readFileSync(join(ROOT, `test/stored-whispers/0.1.0.${extension}`));
const PLAYERS = ["Uno", "Dos", "Tres"];
const READ = [
  ["a Uno"],
  ["a los dos", "retirado", "Lo que dijo\nrespuesta"],
  ["con Tres", "a los dos", "al DJ", "mapa"],
];

async function postsOf(member: Member) {
  const { entries } = await member.page((await member.game()).view.scenes[0].id, "?latest=true");
  return entries.filter((entry) => entry.kind === "post");
}

const textsOf = async (member: Member) => (await postsOf(member)).map(({ document }) => plainText(document).trim());

async function openDatabase() {
  const dataDir = temporaryFolder();
  const database = openSqlite(join(dataDir, "tirada.db")).exec(stored("sql").toString());
  const gameId = database.prepare<[], string>("select id from games").pluck().get() ?? "";
  database.close();
  const site = await openSite({ dataDir, databaseUrl: undefined });
  const members: Member[] = [];
  for (const name of ["Dueña", ...PLAYERS]) members.push(new Member(await signIn(site, name), gameId));
  return members;
}

async function importExport() {
  const site = await openSite();
  const owner = await setUpOwner(site);
  const gm = new Member(owner, (await importInto(owner, gzipSync(stored("jsonl")))).at(-1).gameId);
  const { view } = await gm.game();
  const members = [gm];
  for (const name of PLAYERS) {
    const memberId = view.members.find((member) => member.name === name)?.id;
    const token = tokenOf((await ok(owner.post(`${gm.path}/invitations`, { memberId }))).url);
    const device = new Client(site);
    await ok(device.post("/api/join", { token, account: { name, password: PASSWORD } }));
    members.push(new Member(device, gm.gameId));
  }
  return members;
}

test.each([
  ["database", openDatabase],
  ["export", importExport],
])("each player reads the same whispers of a 0.1.0 %s, but for one that was withdrawn", async (_, open) => {
  const [gm, ...players] = await open();
  const [, two, three] = players;
  expect(await Promise.all(players.map(textsOf))).toEqual(READ);
  const posts = await postsOf(three);
  const [pictureId] = posts.flatMap(({ document }) => picturesIn(document));
  expect([
    await verdict(three.get(`/pictures/${pictureId}`)),
    await verdict(two.get(`/pictures/${pictureId}`)),
  ]).toEqual(["200", "404 not-found"]);

  // The old whispers can be taken back, with their quotes, and handed on.
  const [quirce, ysolt] = posts[1].audience;
  await gm.does("remove-recipient", { entryId: posts[0].id, readerId: ysolt });
  await gm.does("remove-recipient", { entryId: posts[1].id, readerId: quirce });
  expect([await textsOf(two), await textsOf(three)]).toEqual([["retirado", "[…]\nrespuesta"], READ[2].slice(1)]);
  await gm.does("hand-character", {
    characterId: ysolt,
    memberId: (await players[0].game()).view.me.id,
    whispers: true,
  });
  expect(await textsOf(players[0])).toEqual(["antes", "con Dos", "a los dos", "al DJ", "a Uno", "mapa"]);
});

test("a 0.1.0 database keeps its unread counts, and closes the invitations from before the chair changed hands", async () => {
  const [gm, ...players] = await openDatabase();
  const sceneId = (await gm.game()).view.scenes[0].id;
  expect(await Promise.all(players.map(async (player) => (await player.game()).unread[sceneId]))).toEqual([1, 2, 3]);
  const { invitations } = await ok(gm.get("/invitations"));
  expect(invitations.filter(({ status }: { status: string }) => status !== "used")).toMatchObject([
    { label: "De ahora", status: "open" },
    { label: "", status: "revoked" },
  ]);
});
