import { expect, test } from "vitest";
import { type DiscordMessage, discordExport, PNG, storyFile } from "./testkit/files.ts";
import { read } from "./testkit/read.ts";

const channel = (messages: DiscordMessage[], name = "muelle") =>
  storyFile(`${name}.json`, discordExport(name, messages, "7"));

test.each([
  "-Hola -dijo.\n- ¿Y tú?\n—Nada.\n+ 2",
  "Uno\n---\nDos\n===",
  "<b>no</b> <script>x</script> &amp; &#65; a < b",
  "#muelle ~casi~ 2 * 3 * 4 un_nombre_largo",
  "| a | b |\n|---|---|\n[1]: nota",
  ">.< [sic](que no) ![x](y)",
  "2024. Un año\n3) Otro",
  "https://example.org/a__b__c?d=1&e=2",
])("%j loses nothing", async (content) => {
  expect((await read([channel([{ id: 1, content }])])).texts).toEqual([content]);
});

test.each([
  ["**a **", ["bold"]],
  ["*a*", ["italic"]],
  ["***a***", ["bold", "italic"]],
  ["__*a*__", ["italic", "underline"]],
  ["~~a~~", ["strike"]],
  ["||**a**||", ["bold", "spoiler"]],
  ["||a\n\n# b\n> c||", ["spoiler"]],
  ["[a](https://example.org)", ["link"]],
])("all of %j is %j", async (content, types) => {
  const { posts } = await read([channel([{ id: 1, content }])]);
  const inlines = posts[0]?.document.content.flatMap((block) => block.content).filter(({ type }) => type === "text");
  expect(new Set(inlines?.map(({ marks = [] }) => marks.map(({ type }) => type).join()))).toEqual(
    new Set([types.join()]),
  );
});

test("headings, lists and quotes end where Discord ends them", async () => {
  const { posts, texts } = await read([channel([{ id: 1, content: "# A\n> b\nc\n1. d\n2. e\n- f\n>>> g\nh" }])]);
  const types = posts[0]?.document.content.map(({ type }) => type);
  expect(types).toEqual(["heading", "blockquote", "paragraph", "orderedList", "paragraph", "blockquote"]);
  expect(texts).toEqual(["A\nb\nc\n1. d\n2. e\n- f\ng\nh"]);
});

test("codes for emoji, people and times become words", async () => {
  const message = { id: 1, content: "<a:d_20:55> <@!9> <t:1709845500:f>", mentions: [{ id: "9", name: "_oskil_" }] };
  expect((await read([channel([message])])).texts).toEqual([":d_20: @_oskil_ 07/03/2024, 22:05"]);
});

test("a proxy's characters are told apart, a dice bot is heard, and notices are skipped", async () => {
  const bot = (name: string) => ({ id: "5", name, nickname: "Proxy", isBot: true });
  const embeds = [{ title: "Tirada", description: "**17**", fields: [{ name: "Daño", value: "4" }] }];
  const { posts, texts, remarks } = await read([
    channel([
      { id: 1, author: bot("Oskil") },
      { id: 2, author: bot("Yara"), type: "Reply", reference: { messageId: "1" } },
      { id: 3, type: "ChannelPinnedMessage", content: "Pinned a message." },
      { id: 4, author: bot("Dados"), type: "20", content: "", embeds },
      { id: 5, content: "https://example.org/", embeds: [{ url: "https://example.org/", title: "Un sitio" }] },
    ]),
  ]);
  expect(posts.map(({ author }) => author)).toEqual(["Oskil", "Yara", "Dados", "Brezna"]);
  expect(texts).toEqual(["1", "2", "Tirada\n17\nDaño\n4", "https://example.org/"]);
  expect(remarks).toEqual([["notice", "Pinned a message."]]);
});

test("a channel's parts are one scene, under its latest name and with its latest edits", async () => {
  const edited = { id: 2, content: "B", timestampEdited: "2024-03-09T10:00:00+01:00" };
  const { scenes, texts } = await read([
    channel([edited, { id: 3 }], "puerto"),
    channel([{ id: 1 }, { id: 2, content: "Largo" }]),
  ]);
  expect(scenes.map(({ name }) => name)).toEqual(["puerto"]);
  expect(texts).toEqual(["1", "B", "3"]);
});

test("the media folder gives pictures, and other attachments are links or names", async () => {
  const attachments = [
    { url: "medios\\mapa-1A.png", fileName: "mapa.png" },
    { url: "https://example.org/mapa-1A.png", fileName: "SPOILER_otro.png" },
    { url: "medios/reglas-2B.pdf", fileName: "reglas.pdf" },
  ];
  const { posts, remarks } = await read([
    channel([{ id: 1, content: "", attachments }]),
    storyFile("medios/mapa-1A.png", PNG),
    storyFile("reglas-2B.pdf", "%PDF"),
  ]);
  expect(posts[0]?.document.content).toMatchObject([
    { type: "picture", attrs: { alt: "mapa.png" } },
    { content: [{ text: "SPOILER_otro.png", marks: [{ type: "spoiler" }, { type: "link" }] }] },
    { content: [{ text: "[reglas.pdf]" }] },
  ]);
  expect(remarks).toEqual([["missing-file", "medios/reglas-2B.pdf"]]);
});
