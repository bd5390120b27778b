import fc from "fast-check";
import { expect, test } from "vitest";
import { picturesIn } from "../../referee/text/document.ts";
import { PNG, storyFile, type UmbriaPost, umbriaPage } from "./testkit/files.ts";
import { read } from "./testkit/read.ts";

const page = (posts: UmbriaPost[], name = "escena.html") => storyFile(name, umbriaPage("El muelle", posts));
const dated = (...dates: string[]) => page(dates.map((date, index) => ({ id: index + 1, date })));

test("a page gives its scene, and each post's author, date and formatting", async () => {
  const { scenes, skipped } = await read([page([{ id: 1, author: " Íñigo ", html: "<p>—Ven, <b>ya</b>.</p>" }])]);
  const content = [{ text: "—Ven, " }, { text: "ya", marks: [{ type: "bold" }] }, { text: "." }];
  expect(scenes).toMatchObject([
    {
      name: "El muelle",
      posts: [{ author: "Íñigo", at: Date.UTC(2024, 2, 7, 20, 5), document: { content: [{ content }] } }],
    },
  ]);
  expect(skipped).toEqual([]);
});

test.each([
  ["Windows-1252", (html: string) => Buffer.from(html.replace("utf-8", "iso-8859-1"), "latin1")],
  ["Windows-1252 that does not say so", (html: string) => Buffer.from(html.replace(/<meta.*?>/, ""), "latin1")],
  ["UTF-8 that says otherwise", (html: string) => Buffer.from(html.replace("utf-8", "iso-8859-1"))],
  ["UTF-16", (html: string) => Buffer.from(`\ufeff${html}`, "utf16le")],
])("a page in %s reads the same, whatever it is called", async (_, encode) => {
  const html = umbriaPage("El muelle", [{ id: 1, html: "¿Qué, señor?" }]);
  expect((await read([storyFile("a.txt", encode(html))])).texts).toEqual(["¿Qué, señor?"]);
});

test("dates follow the clocks of the zone, through the hour that is skipped and the one that comes twice", async () => {
  const { dates } = await read([
    dated("31/3/2024, 2:30", "01/07/24 9:05", "27/10/2024, 2:50", "27/10/2024, 2:10", "27/10/2024, 3:00"),
  ]);
  expect(dates.map((date) => date.slice(5, 16))).toEqual([
    "03-31T01:30",
    "07-01T07:05",
    "10-27T00:50",
    "10-27T01:10",
    "10-27T02:00",
  ]);
});

test.each(["31/2/2024, 10:00", "3/13/2024, 10:00", "8/3/2024, 25:00", "Ayer"])(
  "%s is no date, and its post is kept",
  async (date) => {
    const { dates, remarks } = await read([dated("7/3/2024, 21:05", date)], "America/Mexico_City");
    expect(dates).toEqual(["2024-03-08T03:05:00.000Z", "2024-03-08T03:05:00.000Z"]);
    expect(remarks).toEqual([["bad-date", date]]);
  },
);

test("overlapping pages give one story with the same keys, in any order and either way up", async () => {
  const posts = Array.from({ length: 12 }, (_, index) => ({
    id: 95 + index,
    date: `7/3/2024, 21:0${Math.floor(index / 5)}`,
  }));
  const { scenes } = await read([page(posts)]);
  const pages = [posts.slice(0, 4), posts.slice(4, 8), posts.slice(6), posts.slice(2, 7), posts.slice(0, 4)];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(pages, { minLength: 5 }), fc.boolean(), async (some, newestFirst) => {
      const files = some.map((each, index) => page(newestFirst ? each.toReversed() : each, `${index}.html`));
      expect(await read(files)).toMatchObject({ scenes, skipped: [] });
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("posts of one minute keep their page's order whatever their ids, and identical ones are both kept", async () => {
  const [first, second] = [page([{ id: 7 }, { id: 3 }, { id: 9 }]), page([{ id: 9 }, { id: 1 }, { id: 2, html: "1" }])];
  expect((await read([second, first])).texts).toEqual(["7", "3", "9", "1", "1"]);
});

test("of a post that was edited between two saves, the other version is reported", async () => {
  const files = [page([{ id: 1, html: "Ven" }], "a.html"), page([{ id: 1, html: "Ven ya" }], "b.html")];
  for (const each of [files, files.toReversed()])
    expect(await read(each)).toMatchObject({ texts: ["Ven ya"], remarks: [["other-version", "Ven"]] });
});

test("text outside the known parts, or hidden within them, is reported and not published", async () => {
  const beside = '<div class="notas"><b>Notas</b><div class="texto">Miente</div><img alt="d20: 17"></div>Para: Oskil';
  const { texts, skipped } = await read([page([{ id: 1, html: "Hola<p hidden>Trampa</p>", beside }])]);
  expect(texts).toEqual(["Hola"]);
  const post = {
    reason: "outside-text",
    file: "escena.html",
    scene: "El muelle",
    author: "Brezna",
    at: Date.UTC(2024, 2, 7, 20, 5),
  };
  expect(skipped).toEqual([
    { ...post, text: "Trampa" },
    { ...post, text: "Notas Miente Para: Oskil d20: 17" },
  ]);
});

test("a tag left open swallows no later post, and a page that is cut off says so", async () => {
  const html = umbriaPage("El muelle", [{ id: 1, html: "<div><div><div>1" }, { id: 2 }]).replace("</body></html>", "");
  expect(await read([storyFile("a.html", html)])).toMatchObject({ texts: ["1", "2"], remarks: [["cut-off", "2"]] });
});

test.each(["Mis cosas/escena_files/Mapa añil.png", "escena_files\\mapa an\u0303il.PNG", "Mapa añil.png"])(
  "a picture is found as %s",
  async (name) => {
    const html = '<img src="./escena_files/Mapa%20a%C3%B1il.png" alt="Mapa">';
    const { posts, pictures, skipped } = await read([storyFile(name, PNG), page([{ id: 1, html }])]);
    expect(posts.flatMap(({ document }) => picturesIn(document).map((id) => pictures.get(id)?.name))).toEqual([name]);
    expect(skipped).toEqual([]);
  },
);

test("a picture within the page is kept, one on the web is a link, and another page's is not taken for a missing one", async () => {
  const sources = [
    `data:image/png;base64,${PNG.toString("base64")}`,
    "https://example.org/1.png",
    "escena_files/1.png",
  ];
  const { posts, pictures, remarks } = await read([
    page(sources.map((src, id) => ({ id, html: `<img src="${src}">` }))),
    storyFile("otra_files/1.png", Buffer.concat([PNG, PNG])),
  ]);
  expect([...pictures.values()].map(({ bytes }) => bytes)).toEqual([PNG]);
  expect(posts.map(({ document }) => document.content[0])).toMatchObject([
    { type: "picture" },
    { content: [{ marks: [{ type: "link", attrs: { href: sources[1] } }] }] },
    { content: [{ text: "[1.png]" }] },
  ]);
  expect(remarks).toEqual([["missing-file", sources[2]]]);
});

test("a page saved as one file brings its pictures", async () => {
  const html = umbriaPage("El muelle", [{ id: 1, html: 'Añil<img src="https://example.org/m.png" alt="Mapa">' }]);
  const quoted = html
    .replace("utf-8", "windows-1252")
    .replace(/[=ñí]/g, (sign) => `=${sign.charCodeAt(0).toString(16)}`);
  const part = (type: string, encoding: string, address: string, body: string) =>
    `--B\nContent-Type: ${type}\nContent-Transfer-Encoding: ${encoding}\nContent-Location: ${address}\n\n${body}\n`;
  const saved = [
    'From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related;\n\ttype="text/html";\n\tboundary="B"\n\n',
    part("text/html", "quoted-printable", "https://example.org/escena", quoted),
    part("image/png", "base64", "https://example.org/m.png", PNG.toString("base64")),
    "--B--\n",
  ];
  const { texts, pictures } = await read([storyFile("a.mhtml", saved.join("").replaceAll("\n", "\r\n"))]);
  expect(texts).toEqual(["Añil\nMapa"]);
  expect([...pictures.values()].map(({ bytes }) => Buffer.from(bytes))).toEqual([PNG]);
});

test("a post keeps what stands beside it in any copy, and each part of one with a secret is marked", async () => {
  const long = { id: 2, html: `<p>[private=Oskil]Huye[/private]</p><p>${"ola ".repeat(12_495)}</p>` };
  const beside = "<div>Sólo para: <b>Oskil</b></div>";
  const { posts } = await read([page([{ id: 1 }, long], "a.html"), page([{ id: 1, beside }], "b.html")]);
  expect(posts.map(({ aside, secret }) => [aside, secret])).toEqual([
    ["Sólo para: Oskil", undefined],
    [undefined, true],
    [undefined, true],
  ]);
});

test.each([
  ["cover the same days", [1, 3], [2, 4], "", "", true],
  ["follow one another", [1, 2], [3, 4], "", "", false],
  ["overlap", [1, 2, 3], [2, 3, 4], "", "", false],
  ["have two addresses", [1, 2], [3, 4], "muelle", "muelle-2", true],
  ["have one address", [1, 2], [3, 4], "muelle", "muelle?__Pg=2", false],
])("two pages with one name that %s", async (_, one, other, onePath, otherPath, doubted) => {
  const saved = (name: string, ids: number[], path: string) => {
    const html = umbriaPage(
      "El muelle",
      ids.map((id) => ({ id, date: `${id}/3/2024, 21:05` })),
    );
    const note = path && `<!-- saved from url=(0040)https://foro.example/partida/${path} -->`;
    return storyFile(name, html.replace("<html", `${note}<html`));
  };
  const { skipped } = await read([saved("b.html", other, otherPath), saved("a.html", one, onePath)]);
  expect(skipped.map(({ reason, file }) => [reason, file])).toEqual(doubted ? [["same-name", "b.html"]] : []);
});
