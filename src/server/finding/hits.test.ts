import { expect, test } from "vitest";
import type { Hit, WorldHits } from "../../contract/site/finding.ts";
import type { Document } from "../../contract/story/document.ts";
import { ok } from "../testkit/client.ts";
import { writePage } from "../testkit/codex.ts";
import { npc, prose } from "../testkit/samples.ts";
import { type Member, openTable } from "../testkit/table.ts";
import { hits } from "./testkit/search.ts";

function paragraphs(...texts: string[]): Document {
  return { type: "doc", content: texts.flatMap((text) => prose(text).content) };
}

const SPOILED: Document = {
  type: "doc",
  content: [
    ...prose("Nadie duerme.").content,
    {
      type: "paragraph",
      content: [
        { type: "text", text: "El asesino es " },
        { type: "text", text: "el barquero tuerto", marks: [{ type: "spoiler" }] },
      ],
    },
  ],
};

const shown = (hit?: Pick<Hit, "snippet">) =>
  hit?.snippet.map(({ text, matched }) => (matched ? `[${text}]` : text)).join("");

function inWorld(member: Member, q: string, before = "0"): Promise<WorldHits> {
  return ok(member.get(`/search/world?${new URLSearchParams({ q, before })}`));
}

/** Each hit's name and line, with a star if it is secret. */
async function lines(member: Member, q: string): Promise<string[]> {
  const { found } = await inWorld(member, q);
  return found.map(
    ({ subject, line, secret }) => `${subject.kind === "notes" ? "notes" : subject.name}${secret ? "*" : ""}: ${line}`,
  );
}

test("a hit shows the line that matches best, and no word of a spoiler", async () => {
  const { gm, one, sceneId } = await openTable();
  const write = (document: Document) => gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document });
  await write(paragraphs("La puerta cruje.", "Es roja la puerta.", "Llueve. La puerta roja cede. Entráis."));
  const [door] = (await hits(one, "puerta roja")).found;
  expect([door?.line, shown(door)]).toEqual(["La puerta roja cede.", "Llueve. La [puerta] [roja] cede. Entráis."]);

  await write(SPOILED);
  await writePage(gm, "El crimen", "everyone", SPOILED);
  for (const [q, expected] of [
    ["asesino", "El [asesino] es ▒▒▒"],
    ["barquero", "El asesino es [▓▓▓]"],
  ] as const) {
    const found = [...(await hits(one, q)).found, ...(await inWorld(one, q)).found];
    expect(found.map(shown)).toEqual([expected, expected]);
    expect(JSON.stringify(found)).not.toMatch(/barquero|tuerto/);
  }
});

test("a hit in a card brings the card as each reader sees it", async () => {
  const { gm, one, sceneId } = await openTable();
  const characterIds = [one.characterId];
  const rating = { stat: "might", difficulty: 7, disclosure: "secret" } as const;
  await gm.does("offer-task", { sceneId, title: "Izar el ancla", characterIds, rating });
  const cardFor = async (member: Member) => (await hits(member, "ancla")).found[0]?.card;
  expect(await cardFor(gm)).toMatchObject({ terms: { title: "Izar el ancla", difficulty: 7 } });
  expect(await cardFor(one)).toMatchObject({ terms: { title: "Izar el ancla", difficulty: null } });
});

test("a passage copied from a post finds it, wherever the selection starts and ends", async () => {
  const { gm, one, sceneId } = await openTable({ rateLimit: 1e9 });
  const passage = [
    "—¿«Quién» anda ahí? —preguntó la guardiana, sin apartar el candil de la reja—. Son ya las 3:15, y d’Arnau no ha vuelto…",
    'Nadie contestó; sólo el agua (negra, "quieta") lamía los ciento-doce escalones que bajaban hasta la cisterna del 50% de los sueños.',
  ];
  const document = paragraphs("Anochece.", ...passage);
  const id = await gm.makes("write-post", { sceneId, speaker: { kind: "narrator" }, document });
  await gm.writes(sceneId, "La guardiana no ha vuelto de la cisterna.");
  const text = passage.join("\r\n");
  for (let cut = 0; cut < 70; cut += 3) {
    const q = text.slice(cut, text.length - cut);
    expect((await hits(one, q)).found, q).toMatchObject([{ id }]);
  }
});

test("pages, NPCs, items and notes are found by what each member knows of them, names first", async () => {
  const { gm, one, two, sceneId } = await openTable({ rateLimit: 1e9 });
  const { pageId } = await writePage(gm, "Cisterna", "everyone", paragraphs("Está seca.", "Huele a azufre."));
  await gm.does("add-part", { pageId, document: prose("Guarda una llave."), readers: [one.characterId] });
  await gm.does("create-npc", {
    npc: npc({ name: "Zoila la Llavera", description: "Vende azufre.", notes: "Robó la corona.", known: true }),
  });
  await gm.does("create-npc", { npc: npc({ name: "Llavero oculto", description: "", known: false }) });
  const vial = { kind: "cypher", name: "Corona líquida", level: 2, appearance: "Un vial", identified: false } as const;
  await gm.does("give-goods", { sceneId, toId: one.characterId, items: [vial] });
  const gear = [{ name: "Saco", quantity: 1, note: "Lleno de azufre", effects: [] }];
  await gm.does("give-goods", { sceneId, toId: null, gear });
  await ok(one.device.post(`${one.path}/notes`, { text: "Deudas\nPedir la llave a Zoila", revision: 0 }));

  expect(await lines(one, "LLAVE")).toEqual([
    "Zoila la Llavera: ",
    "Cisterna*: Guarda una llave.",
    "notes*: Pedir la llave a Zoila",
  ]);
  expect(await lines(two, "llave")).toEqual(["Zoila la Llavera: "]);
  expect(await lines(two, "azuf")).toEqual([
    "Cisterna: Huele a azufre.",
    "Zoila la Llavera: Vende azufre.",
    "Saco: Lleno de azufre",
  ]);
  expect([await lines(one, "cisterna llave seca"), await lines(two, "cisterna llave seca")]).toEqual([
    ["Cisterna*: Guarda una llave."],
    [],
  ]);
  expect(await lines(gm, "corona")).toEqual(["Zoila la Llavera*: Robó la corona.", "Un vial*: Corona líquida"]);
  expect([await lines(one, "corona"), await lines(two, "vial"), await lines(gm, "deudas")]).toEqual([[], [], []]);
  expect((await inWorld(one, "vial")).found).toMatchObject([{ subject: { holderId: one.characterId } }]);

  const [byName] = (await inWorld(two, "cisterna")).found;
  expect([byName?.line, byName?.snippet[0]?.text]).toEqual(["", expect.stringMatching(/^Está seca/)]);

  for (let number = 1; number <= 11; number += 1) await writePage(gm, `Pozo ${number}`, "everyone");
  const first = await inWorld(one, "pozo");
  expect(first.found).toHaveLength(10);
  expect(await inWorld(one, "pozo", first.next ?? "")).toMatchObject({
    found: [{ subject: { name: "Pozo 11" } }],
    next: null,
  });
});
