import { parse } from "content-disposition";
import { expect, test } from "vitest";
import { changed, fixture } from "../../formats/sheets/testkit/files.ts";
import { ok, verdict } from "../testkit/client.ts";
import { npc } from "../testkit/samples.ts";
import { addPlayer, type Member, openTable } from "../testkit/table.ts";

function upload(member: Member, content: string | object, type = "application/json") {
  const payload = typeof content === "string" ? content : JSON.stringify(content);
  return member.device.send("POST", `${member.path}/previews/import`, payload, { "content-type": type });
}

/** A newcomer who has handed in the sample PC. Its cypher's level is a plain 5. */
async function broughtIn() {
  const table = await openTable();
  const player = await addPlayer(table.site, table.gm, "Tres");
  const file = changed(fixture("foundry-pc"), { "items.9.system.basic.level": 5 });
  const { body } = await ok(upload(player, file));
  return { ...table, player, body, path: `/characters/${await player.makes("create-character", body)}/file` };
}

test("a preview reads the bytes under any content type, and changes nothing", async () => {
  const { gm, one } = await openTable();
  const before = await gm.game();
  for (const type of ["application/json", "application/octet-stream", "text/plain"]) {
    expect(await ok(upload(one, `\uFEFF${JSON.stringify(fixture("foundry-pc"))}`, type))).toMatchObject({
      kind: "pc",
      source: "foundry",
      body: { sheet: { name: "Maúlla Teixo" } },
      secrets: { gmNotes: true, items: [0] },
    });
  }
  expect(await gm.game()).toEqual(before);
});

test("a file may be larger than a command, up to 5 MB, and each refusal has its code", async () => {
  const { one } = await openTable();
  const text = JSON.stringify(fixture("foundry-npc"));
  expect(await verdict(upload(one, text.padEnd(5_000_000)))).toBe("200");
  expect(await verdict(upload(one, text.slice(0, -1)))).toBe("400 file-cut-off");
  expect(await verdict(upload(one, ""))).toBe("400 file-empty");
  // The length alone is enough, so the body need not be sent.
  const announced = { "content-length": String(5 * 1024 * 1024 + 1) };
  expect(await one.device.send("POST", `${one.path}/previews/import`, "{", announced)).toMatchObject({
    status: 413,
    body: { problems: [{ code: "file-too-large", params: { megabytes: 5 } }] },
  });
});

test("the GM's file of a character imports as the same sheet, items and notes", async () => {
  const { gm, body, path } = await broughtIn();
  const again = await ok(upload(gm, await ok(gm.get(path))));
  expect([again.source, again.body, again.notices]).toEqual(["tirada", body, []]);
});

test("a player's file has none of the GM's secrets, and imports as the same sheet", async () => {
  const { site, gm, player, body, path } = await broughtIn();
  const file = await ok(player.get(path));
  expect(JSON.stringify(file)).not.toMatch(/brújula|Semilla|Borra un camino|gmNotes/);
  expect(file.items[0]).toEqual({
    withheld: ["name", "level", "text", "effects", "occultic", "depletion"],
    kind: "cypher",
    quantity: 1,
    appearance: "Canica gris",
    identified: false,
    depleted: false,
  });

  const heir = await addPlayer(site, gm, "Cuatro");
  const again = await ok(upload(heir, file));
  expect(again.body.items).toMatchObject([{ name: "Canica gris", level: 1, identified: false }, body.items[1]]);
  expect(again.notices).toMatchObject([{ code: "unidentified", name: "Canica gris" }]);
  heir.characterId = await heir.makes("create-character", again.body);
  expect(await heir.sheet()).toEqual(body.sheet);
});

test("another's file is forbidden, and that of a character one cannot see is missing", async () => {
  const { one, two, path } = await broughtIn();
  expect(await verdict(one.get(`/characters/${two.characterId}/file`))).toBe("403 forbidden");
  expect(await verdict(one.get(path))).toBe("404 not-found");
  expect(await verdict(one.get("/characters/missing/file"))).toBe("404 not-found");
});

test("an NPC's file imports as the same NPC, unknown to the players", async () => {
  const { gm } = await openTable();
  const armed = { teaser: "Cruje", text: "Cede el suelo", difficulty: null };
  const details = npc({ health: 4, armor: 2, levelRevealed: true, hint: "hard", notes: "Miente", armed });
  const file = await ok(gm.get(`/npcs/${await gm.makes("create-npc", { npc: details })}/file`));
  const { body, notices } = await ok(upload(gm, file));
  expect([body.npc, notices]).toEqual([{ ...details, known: false, levelRevealed: false }, []]);
  expect(await verdict(gm.tries("create-npc", body))).toBe("200");
  expect(await verdict(gm.get("/npcs/missing/file"))).toBe("404 not-found");
});

test.each([
  ["Maúlla Teixo", "Maúlla-Teixo-tirada.json"],
  ['../"Ana";\r\nX: 雨', "Ana-X-雨-tirada.json"],
  ["🦀", "tirada.json"],
])("%j downloads as %s", async (name, filename) => {
  const { gm } = await openTable();
  const { headers } = await gm.get(`/npcs/${await gm.makes("create-npc", { npc: npc({ name }) })}/file`);
  const header = headers["content-disposition"] ?? "";
  expect(header).toMatch(/^[ -~]+$/);
  expect(parse(header)).toMatchObject({ type: "attachment", parameters: { filename } });
});
