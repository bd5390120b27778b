import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal } from "../../contract/common/refusals.ts";
import type { PackedEntry } from "../../contract/formats/library-file.ts";
import type { LibraryPage } from "../../contract/library/api.ts";
import { isLibraryFile, readLibraryFile } from "../../formats/library/file.ts";
import { createServices } from "../services.ts";
import { type Client, ok, verdict } from "../testkit/client.ts";
import { allRows, inDatabase } from "../testkit/database.ts";
import { PASSWORD, type TestSite } from "../testkit/site.ts";
import { addPlayer, type Member, openTable, startGame } from "../testkit/table.ts";
import { ability, creature, cypher, EVERY_KIND } from "./testkit/entries.ts";
import { addEntries } from "./transfer.ts";

const ALL = { matching: {} };
const namesIn = ({ found }: LibraryPage) => found.map(({ entry }) => entry.details.name);
const seenBy = async (member: Member, query = "") => namesIn(await ok(member.get(`/library?${encodeURI(query)}`)));
const own = (device: Client, query = ""): Promise<LibraryPage> => ok(device.get(`/api/library?${query}`));
const add = async ({ device }: Member, entry: object, more = {}) =>
  (await ok(device.post("/api/library/add", { entry, ...more }))).id;
const change = async ({ device }: Member, change: string, which: object) =>
  (await ok(device.post("/api/library/change", { which, change }))).changed;

async function bring(site: TestSite, { device }: Member, entries: readonly PackedEntry[]) {
  const { account } = await ok(device.get("/api/session"));
  return inDatabase(site, (db) =>
    addEntries(
      createServices(db, Date.now, () => 1),
      account.id,
      entries,
    ),
  );
}

const packOf = (count: number, pack = "Salinas", text = "") =>
  Array.from({ length: count }, (_, at) => ({ entry: ability(`Truco ${at}`, text), pack }));

test("a search ignores case and accents, puts names first, and filters by kind and pack", async () => {
  const { site, gm, one } = await openTable();
  await add(gm, ability("Aliento", "Lanzas un relámpago frío."));
  await add(gm, ability("Doble relámpago"));
  await add(gm, ability("Relámpago"));
  await bring(site, gm, [{ entry: cypher("Frasco de relámpagos"), pack: "Salinas", hidden: false }]);

  expect(await seenBy(one, "q=RELAMPAGO")).toEqual(["Relámpago", "Doble relámpago", "Frasco de relámpagos", "Aliento"]);
  expect(await seenBy(one, "q=frio rel")).toEqual(["Aliento"]);
  expect(await seenBy(one, "q=ampago")).toEqual([]);
  expect(await seenBy(one, "kinds=cypher&kinds=gear")).toEqual(["Frasco de relámpagos"]);
  expect(await seenBy(one, "pack=")).toEqual(["Aliento", "Doble relámpago", "Relámpago"]);
});

test("numenera start hidden and can be shown; creatures and tables cannot", async () => {
  const { gm, one } = await openTable();
  for (const entry of EVERY_KIND) await add(gm, entry);
  await add(gm, creature("Sombra"), { hidden: false });
  const kinds = async () => (await ok(one.get("/library/contents"))).counts.map(({ kind }: { kind: string }) => kind);
  expect(await kinds()).toEqual(["ability", "armor", "gear", "skill", "weapon"]);
  expect(await change(gm, "show", ALL)).toBe(2);
  expect(await change(gm, "hide", { matching: { kinds: ["gear", "skill"] } })).toBe(2);
  expect(await kinds()).toEqual(["ability", "armor", "artifact", "cypher", "weapon"]);
  expect(await seenBy(gm)).toHaveLength(10);
});

test("a game has the library of whoever has the chair, and nobody changes another's", async () => {
  const { gm, one, two } = await openTable();
  const id = await add(gm, ability("De la dueña"));
  await add(one, ability("De Uno"));
  await add(one, creature("Secreto de Uno"));
  expect(await seenBy(one)).toEqual(["De la dueña"]);
  expect(await change(one, "delete", { id })).toBe(0);
  const edit = { id, revision: 0, entry: ability("Robada") };
  expect(await verdict(one.device.post("/api/library/edit", edit))).toBe("404 not-found");

  await gm.does("hand-chair", { memberId: (await one.game()).view.me.id });
  for (const member of [gm, two]) expect(await seenBy(member)).toEqual(["De Uno"]);
  expect(await seenBy(one)).toEqual(["De Uno", "Secreto de Uno"]);
  expect(namesIn(await own(gm.device))).toEqual(["De la dueña"]);
});

test("every game gets what the owner shares, and a GM's own entry takes the place of a shared one", async () => {
  const { site, gm: owner, one } = await openTable();
  const gm = await startGame(one.device);
  const player = await addPlayer(site, gm, "Tres");
  await add(owner, ability("Salto", "Del sitio"));
  await add(owner, creature("Bestia"));
  expect(await seenBy(gm)).toEqual([]);
  await change(owner, "share", ALL);
  await add(owner, creature("Villano"));
  expect([await seenBy(gm), await seenBy(player)]).toEqual([["Bestia", "Salto"], ["Salto"]]);

  await add(gm, ability("salto", "De la mesa"));
  expect(await ok(gm.get("/library"))).toMatchObject({
    total: 2,
    own: 1,
    found: [{ revision: null }, { revision: 0 }],
  });
  expect(await seenBy(player)).toEqual(["salto"]);
  expect(await verdict(gm.device.post("/api/library/change", { which: ALL, change: "share" }))).toBe("403 forbidden");
  expect(await change(gm, "delete", ALL)).toBe(1);
  await change(owner, "unshare", ALL);
  expect(await seenBy(gm)).toEqual([]);
});

test("saving again adds nothing, and neither a namesake nor a stale edit overwrites unasked", async () => {
  const { gm } = await openTable();
  const id = await add(gm, ability("Salto"));
  const higher = ability("SALTO", "Más alto");
  expect(await verdict(gm.device.post("/api/library/add", { entry: higher }))).toBe("409 already-in-library");
  expect(await add(gm, higher, { replace: true })).toBe(id);
  expect(await add(gm, higher)).toBe(id);
  const stale = { id, revision: 0, entry: ability("Brinco") };
  expect(await verdict(gm.device.post("/api/library/edit", stale))).toBe("409 entry-changed");
  expect((await own(gm.device)).found).toMatchObject([{ entry: higher }]);
});

test("an item's level is a number or dice", async () => {
  const { gm } = await openTable();
  const { kind, details } = cypher("Perla");
  const { body } = await gm.device.post("/api/library/add", {
    entry: { kind, details: { ...details, level: "alto" } },
  });
  expect(body.problems).toMatchObject([{ code: "invalid-dice", field: "entry.details.level" }]);
});

test("a pack brought twice adds nothing and keeps what was edited; it is paged, and deleted whole", async () => {
  const { site, gm } = await openTable();
  const namesakes = ["Uno", "Otro", "Uno"].map((text) => ({ entry: ability("Gemela", text), pack: "Salinas" }));
  const pack = [...packOf(248), ...namesakes];
  expect(await bring(site, gm, pack)).toEqual({ added: 250, kept: 1 });
  const [first] = (await own(gm.device, "q=truco+247")).found;
  await ok(gm.device.post("/api/library/edit", { id: first?.id, revision: 0, entry: ability("Retocada") }));
  expect(await bring(site, gm, pack)).toEqual({ added: 0, kept: 251 });

  const names: string[] = [];
  for (let from: number | null = 0; from !== null; ) {
    const page = await own(gm.device, `from=${from}`);
    names.push(...namesIn(page));
    from = page.next;
  }
  const expected = [...packOf(247).map(({ entry }) => entry.details.name), "Gemela", "Gemela", "Retocada"];
  expect(names.sort()).toEqual(expected.sort());

  await add(gm, ability("Propia"));
  expect(
    await verdict(gm.device.post("/api/library/change", { which: { matching: { pak: "x" } }, change: "delete" })),
  ).toMatch(/^400/);
  expect(await change(gm, "delete", { matching: { pack: "Salinas" } })).toBe(250);
  expect(await seenBy(gm)).toEqual(["Propia"]);
});

test("accepting suggestions fills only entries of which nobody has said anything", async () => {
  const { gm } = await openTable();
  const text = "You are trained in swimming. Enabler.";
  const said = ability("Dicha", text, 0);
  await add(gm, ability("Callada", text, 0));
  await add(gm, { ...said, details: { ...said.details, effects: [] } });
  expect([await change(gm, "accept", ALL), await change(gm, "accept", ALL)]).toEqual([1, 0]);
  expect((await own(gm.device)).found.map(({ entry }) => entry.details)).toMatchObject([
    { effects: [{ kind: "skill", amount: 1 }] },
    { effects: [] },
  ]);
});

test("a library's file imports back whole, and into its own library adds nothing", async () => {
  const { site, gm, one } = await openTable();
  for (const entry of EVERY_KIND) await add(gm, entry);
  await bring(site, gm, packOf(120));
  await change(gm, "hide", { matching: { q: "truco 7" } });
  const file = await ok(gm.device.get("/api/library/file"));
  const entries = isLibraryFile(file) ? readLibraryFile(file) : [];
  if (isRefusal(entries)) throw new Error(entries.code);

  expect(await bring(site, gm, entries)).toEqual({ added: 0, kept: 129 });
  expect(await bring(site, one, entries)).toEqual({ added: 129, kept: 0 });
  expect(await ok(one.device.get("/api/library/file"))).toEqual(file);
  expect(entries.map(({ entry }) => entry)).toEqual(expect.arrayContaining(EVERY_KIND));
  expect(await bring(site, one, packOf(120))).toEqual({ added: 0, kept: 120 });

  expect(readLibraryFile({ ...file, version: 2 })).toEqual({ code: "file-newer", params: { version: 2 } });
  const broken = { ...file, entries: [{ entry: ability("Bien") }, { entry: ability("") }] };
  expect(readLibraryFile(broken)).toEqual({ code: "file-invalid", params: { path: "entries.1.entry.details.name" } });
});

test("what passes a library's limits or the site's is refused whole", async () => {
  const { site, gm } = await openTable();
  expect(await bring(site, gm, packOf(LIMITS.libraryEntries + 1))).toMatchObject({ code: "library-full" });
  await add(gm, ability("Grande"));
  await inDatabase(site, (db) => db.updateTable("library_entries").set({ bytes: LIMITS.libraryBytes }).execute());
  expect(await verdict(gm.device.post("/api/library/add", { entry: ability("Otra") }))).toBe("409 library-full");
  await change(gm, "delete", ALL);

  await inDatabase(site, (db) =>
    db.insertInto("site_settings").values({ name: "storage_megabytes", value: 1 }).execute(),
  );
  expect(await bring(site, gm, packOf(1_000, "Salinas", "x".repeat(1_000)))).toMatchObject({
    code: expect.stringMatching(/^site-(nearly-)?full$/),
  });
  expect((await own(gm.device)).total).toBe(0);
});

test("a library goes with its account", async () => {
  const { site, gm, one } = await openTable();
  await add(gm, ability("Queda"));
  await add(one, ability("Se va"));
  await one.device.post("/api/account/delete", { password: PASSWORD });
  expect((await allRows(site)).library_entries).toMatchObject([{ name_words: " queda" }]);
});
