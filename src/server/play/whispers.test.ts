import { expect, test } from "vitest";
import type { Audience } from "../../contract/common/primitives.ts";
import { verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { type Member, openTable } from "../testkit/table.ts";
import { quoting } from "../testkit/writing.ts";

const speaker = { kind: "member" } as const;

async function quotes(member: Member, entryId: string, sceneId: string, audience: Audience = "everyone") {
  const { body } = await member.tries("write-post", { sceneId, audience, speaker, document: quoting(entryId) });
  return body.code ?? "sent";
}

test("a whisper is quoted only to those who read it, in any scene and also by editing", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const other = await gm.makes("create-scene", { scene: { name: "Otra" } });
  const entryId = await gm.writes(sceneId, "Secreto", [one.characterId]);
  for (const scene of [sceneId, other]) {
    expect(await quotes(one, entryId, scene)).toBe("quote-wider");
    expect(await quotes(one, entryId, scene, [two.characterId])).toBe("quote-wider");
    expect(await quotes(one, entryId, scene, [])).toBe("sent");
    expect(await quotes(gm, entryId, scene, [one.characterId])).toBe("sent");
    expect(await quotes(two, entryId, scene, [])).toBe("quote-gone");
  }
  const edit = { entryId: await one.writes(sceneId, "Hola"), document: quoting(entryId) };
  expect(await verdict(one.tries("edit-post", edit))).toBe("409 quote-wider");
  // Whoever joins later would read it.
  const toBoth = await gm.writes(sceneId, "Para los dos", [one.characterId, two.characterId]);
  expect(await quotes(one, toBoth, sceneId)).toBe("quote-wider");
});

test("what is said in a hidden scene, or before a cast, is not quoted beyond it", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const cast = await gm.makes("create-scene", { scene: { name: "Aparte", cast: [one.characterId] } });
  const hidden = await gm.makes("create-scene", { scene: { name: "Oculta", hidden: true } });
  const [open, apart, unseen] = [
    await gm.writes(sceneId, "A"),
    await gm.writes(cast, "B"),
    await gm.writes(hidden, "C"),
  ];
  expect(await quotes(one, open, cast)).toBe("sent");
  expect(await quotes(one, apart, cast)).toBe("sent");
  expect(await quotes(one, apart, sceneId)).toBe("quote-wider");
  expect(await quotes(one, apart, sceneId, [two.characterId])).toBe("quote-wider");
  expect(await quotes(gm, apart, hidden)).toBe("quote-wider");
  expect(await quotes(gm, unseen, hidden)).toBe("sent");
  expect(await quotes(gm, unseen, sceneId)).toBe("quote-wider");
  expect(await quotes(gm, unseen, cast)).toBe("quote-wider");
});

test("a post can still be edited once the post that it quotes is deleted", async () => {
  const { gm, one, sceneId } = await openTable();
  const source = await gm.writes(sceneId, "Efímero");
  const entryId = await one.makes("write-post", { sceneId, speaker, document: quoting(source) });
  await gm.does("delete-post", { entryId: source });
  expect((await one.tries("edit-post", { entryId, document: quoting(source), note: "Errata" })).status).toBe(200);
});

test("a forum's tag for secrets stops a post, and prose rolls nothing", async () => {
  const { one, sceneId } = await openTable();
  const write = (text: string, note = "") => one.tries("write-post", { sceneId, speaker, document: prose(text), note });
  for (const text of ["[private]x[/private]", 'a [NOTE="Quirce"]x', "[Private to Quirce: x]"])
    expect(await verdict(write(text))).toBe("409 secret-tag");
  expect(await verdict(write("Hola", "[note]x[/note]"))).toBe("409 secret-tag");
  for (const text of ["[Nota]: nada", "/roll 1d20 [dice]1d20[/dice] [[1d20]]"])
    expect((await write(text)).body.update.added).toMatchObject([{ kind: "post", document: prose(text) }]);
});

test("a whisper vanishes for the recipient whom its author takes off it", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const before = await two.game();
  const stream = await two.device.stream(two.gameId);
  const entryId = await one.writes(sceneId, "No era para ti", [two.characterId]);
  const removal = { entryId, readerId: two.characterId };
  for (const other of [two, gm]) expect(await verdict(other.tries("remove-recipient", removal))).toBe("403 forbidden");
  await one.does("remove-recipient", removal);

  await stream.until(() => stream.messages.length === 3);
  expect(stream.messages[2]).toEqual({ type: "update", key: null, update: { deleted: [{ id: entryId, sceneId }] } });
  expect(await two.game()).toEqual(before);
  expect((await two.page(sceneId)).entries).toEqual([]);
  expect(await verdict(two.get(`/entries/${entryId}`))).toBe("404 not-found");
  for (const reader of [one, gm]) expect((await reader.page(sceneId)).entries).toMatchObject([{ editedAt: null }]);
});

test.each(["remove-recipient", "delete-post"] as const)(
  "%s takes a whisper out of the replies that quote it, and out of their history",
  async (name) => {
    const { gm, one, two, sceneId } = await openTable();
    const audience = [one.characterId, two.characterId];
    const entryId = await gm.writes(sceneId, "Veneno", audience);
    const content = prose("Veneno").content.filter((block) => block.type === "paragraph");
    const quote = { type: "blockquote" as const, attrs: { entryId, speaker: "" }, content };
    const document = { type: "doc" as const, content: [quote, ...prose("Entendido").content] };
    const reply = { sceneId, speaker, audience, document };
    const [theirs, own] = [await one.makes("write-post", reply), await two.makes("write-post", reply)];
    await two.does("edit-post", { entryId: own, document: prose("Sin cita") });

    await gm.does(name, name === "delete-post" ? { entryId } : { entryId, readerId: two.characterId });
    const told = [await two.page(sceneId), await two.get(`/entries/${own}/history`), await two.get("/search?q=veneno")];
    expect(JSON.stringify(told)).not.toContain("Veneno");
    expect(JSON.stringify(await two.get(`/entries/${theirs}`))).toContain("Entendido");
    expect((await one.get(`/entries/${theirs}/history`)).body).toEqual({ versions: [] });
    expect((await one.tries("edit-post", { entryId: theirs, document })).body.code).toMatch(/^quote-(wider|gone)$/);
  },
);
