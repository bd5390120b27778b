import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, STORY_LIMITS } from "../../contract/common/limits.ts";
import { bulkOf } from "../../referee/text/document.ts";
import { readStories } from "./read.ts";
import { discordExport, PNG, storyFile, umbriaPage } from "./testkit/files.ts";
import { read } from "./testkit/read.ts";

const PAGE = storyFile("escena.html", umbriaPage("El muelle", [{ id: 1 }]));
const json = (...posts: object[]) =>
  JSON.stringify({
    scenes: [{ name: "A", posts: posts.map((post) => ({ author: "Yara", at: "2024-03-07 21:05", ...post })) }],
  });
const simple = (...posts: object[]) => storyFile("a.json", json(...posts));

test("the manual's example reads as it says", async () => {
  const manual = readFileSync(new URL("../../../docs/story-files.md", import.meta.url), "utf8");
  const { texts, dates, skipped } = await read([storyFile("a.json", /```json\n(.*?)```/s.exec(manual)?.[1] ?? "")]);
  expect(texts).toEqual(["La marea baja.\nAlgo brilla.", "—¿Lo ves?", "Es una llave."]);
  expect(dates).toEqual(["2024-03-07T20:05:00.000Z", "2024-03-07T20:30:00.000Z", "2024-03-08T09:00:00.000Z"]);
  expect(skipped).toEqual([]);
});

test("posts of one moment keep the file's order, though only some have ids", async () => {
  expect((await read([simple({ id: 1, text: "a" }, { text: "b" })])).texts).toEqual(["a", "b"]);
});

test("a date that is not in ISO form is refused, and not guessed", async () => {
  const refused = await readStories([simple({ text: "a", at: "07/03/2024" })], "UTC");
  expect(refused).toMatchObject({ reason: "invalid", params: { path: "scenes[0].posts[0].at" } });
});

test("a forum's tags become formatting", async () => {
  const { posts } = await read([simple({ text: "[spoiler]a[/spoiler]" }, { html: "[quote=Oskil]b[/quote]" })]);
  expect(posts.map(({ document }) => document.content)).toMatchObject([
    [{ content: [{ text: "a", marks: [{ type: "spoiler" }] }] }],
    [{ type: "blockquote", attrs: { speaker: "Oskil" } }],
  ]);
});

test("plain text stays as it is", async () => {
  const text = "<b>*a*</b>  &amp;\n\n- b";
  expect((await read([simple({ text })])).texts).toEqual([text]);
});

test("posts without ids keep their keys in another zone and a longer file, and a repeated one is kept", async () => {
  const before = await read([simple({ text: "Sí" }, { text: "Sí" })]);
  const after = await read([simple({ text: "Sí" }, { text: "Sí" }, { text: "No" }), simple({ text: "Sí" })], "UTC");
  expect(after.texts).toEqual(["Sí", "Sí", "No"]);
  expect(after.posts.slice(0, 2).map(({ key }) => key)).toEqual(before.posts.map(({ key }) => key));
});

test("what may make a post a secret is reported", async () => {
  const { remarks } = await read([simple({ text: "Ven", to: ["Oskil"] }, { text: "[private=Oskil]Huye[/private]" })]);
  expect(remarks).toEqual([
    ["outside-text", 'to: ["Oskil"]'],
    ["secret-tag", "[private=Oskil]Huye[/private]"],
  ]);
});

test.each([
  ["words", "palabra ".repeat(15_000)],
  ["one word", `a${"🎲".repeat(30_000)}`],
  ["marks", "<p><b>a</b><i>b</i></p>".repeat(2_100)],
  ["items", `<ul>${`<li>${"a".repeat(99)}</li>`.repeat(600)}</ul>`],
])("a post of too many %s is split, and loses nothing", async (_, html) => {
  const { posts, texts, skipped } = await read([simple({ html })]);
  expect(texts.join("").replace(/[\s•]/g, "")).toBe(html.replace(/<.*?>|\s/g, ""));
  expect(texts.filter((text) => text.length > LIMITS.postCharacters || /\p{Surrogate}/u.test(text))).toEqual([]);
  expect(Math.max(...posts.map(({ document }) => bulkOf(document).nodes))).toBeLessThanOrEqual(LIMITS.postNodes);
  expect(new Set(posts.map(({ key }) => key)).size).toBe(posts.length);
  expect(skipped.map(({ reason }) => reason)).toEqual(["split"]);
});

test("a list of more parts than a post holds stays a list, over several posts", async () => {
  const { posts, skipped } = await read([simple({ html: `<ul>${"<li>a</li>".repeat(4_000)}</ul>` })]);
  expect(posts.map(({ document }) => document.content.map(({ type }) => type))).toEqual([
    ["bulletList"],
    ["bulletList"],
  ]);
  expect(skipped.map(({ reason }) => reason)).toEqual(["split"]);
});

test.each([
  ["empty", " \n"],
  ["unknown", "Hola"],
  ["unknown", "<html><p>Identifícate</p></html>"],
  ["unknown", '{"name":"Brezna"}'],
  ["zip", "PK\x03\x04"],
  ["discord-html", '<div class="chatlog__message"></div>'],
  ["damaged", discordExport("a", [{ id: 1 }]).slice(0, -9)],
  ["no-posts", umbriaPage("A", [])],
  ["too-intricate", `{"scenes":${"[".repeat(50)}`],
])("a file that is %s refuses them all", async (reason, content) => {
  expect(await readStories([PAGE, storyFile("otro.html", content)], "UTC")).toEqual({
    file: "otro.html",
    reason,
    params: {},
  });
});

test("a refusal names the field or the limit", async () => {
  expect(await readStories([simple({ text: "a" }, {})], "UTC")).toMatchObject({
    params: { path: "scenes[0].posts[1].text" },
  });
  const many = Array.from({ length: STORY_LIMITS.files + 1 }, () => PAGE);
  expect(await readStories(many, "UTC")).toMatchObject({
    reason: "too-many-files",
    params: { limit: STORY_LIMITS.files },
  });
});

test("what a browser saves with a page is no fault, but is no story either", async () => {
  const companions = [
    storyFile("cara.jpg", PNG),
    storyFile("estilo.css", "a{}"),
    storyFile("escena_files/aviso.html", "<p>"),
  ];
  const { texts, skipped } = await read([...companions, PAGE, storyFile("foto.png", PNG)]);
  expect(texts).toEqual(["1"]);
  expect(skipped).toMatchObject([{ reason: "unused-file", file: "foto.png" }]);
  expect(await readStories(companions.slice(0, 2), "UTC")).toMatchObject({ file: "cara.jpg", reason: "no-story" });
});
