import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { Document } from "../../contract/story/document.ts";
import { SEEDED } from "../../rules/testkit/arbitraries.ts";
import { plainText, veiledText } from "../text/document.ts";
import { documentFromHtml, type HtmlOptions } from "./html.ts";
import { outline } from "./testkit/outline.ts";
import { withinNodes } from "./writer.ts";

const picture: HtmlOptions["picture"] = ({ src }) => (src === "kept.png" ? { id: "p1" } : src ? { href: src } : null);

function read(html: string, own = false): Document {
  return documentFromHtml(parseHTML(`<html><body>${html}</body></html>`).document.body, { picture, own });
}

const word = (level: number, marker: string, text: string, tag = "p"): string =>
  `<${tag} style='text-indent:-.25in;\nmso-list:l0 level${level} lfo1'><![if !supportLists]><span><span
  style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></${tag}>`;

test.each([
  ["spaces", "<p> a\n  <b> b </b> c </p>\n<div>d<br> e<br></div>", "p(a bold<b >c) p(dbr()e)"],
  ["kept spaces", "<pre>a  b\nc</pre>", "p(a  bbr()c)"],
  ["Docs' wrapper and empty line", '<b style="font-weight:normal"><p>a</p><br><p>b</p></b>', "p(a) p() p(b)"],
  ["Word's empty line", "<p>a</p><p><b><o:p>&nbsp;</o:p></b></p><p>b</p>", "p(a) p() p(b)"],
  ["styles", '<SPAN STYLE="Font-Weight:700;text-decoration:line-through">a</SPAN>', "p(bold<strike<a>>)"],
  ["links", '<a href="https://a.test">a</a><a href="javascript:b()">b</a>', "p(link:https://a.test/<a>b)"],
  ["headings and a rule", "<h2>a</h2><hr><h5>b</h5>", "h:2(a) hr() h:3(b)"],
  ["what was not shown", '<p>a<i style="display: none">b</i><i hidden>c</i></p><style>p{}</style>', "p(a)"],
  ["white text", 'a<font color="#FFF">b</font><i style="color:red">c</i>', "p(aspoiler<b>italic<c>)"],
  ["black on black", '<span style="background:black;color:rgb(0, 0, 0)">a</span>', "p(spoiler<a>)"],
  ["a dark theme", '<p style="color:rgb(255, 255, 255);background-color:rgb(18, 18, 18)">a</p>', "p(a)"],
  ["details", "<details><summary>a</summary>b</details>", "p(a) p(spoiler<b>)"],
  [
    "a forum's folded spoiler",
    '<div class="spoiler"><div class="spoiler-title">a</div><div style="display:none">b<i hidden>c</i></div></div>',
    "p(a) p(spoiler<b>)",
  ],
  ["two lists", "<ol start=4><li>a<li>b</ol><ul><li>c</ul><p>d", "ol:4(li(p(a))li(p(b))) ul(li(p(c))) p(d)"],
  ["Docs' list in a list", "<ul><li><p>a</p></li><ol><li><p>b</p></li></ol></ul>", "ul(li(p(a)ol:1(li(p(b)))))"],
  [
    "a fourth level",
    "<ul><li>a<ul><li>b<ul><li>c<ul><li>d</li></ul></li></ul></li></ul></li></ul>",
    "ul(li(p(a)ul(li(p(b)ul(li(p(c)))ul(li(p(d)))))))",
  ],
  [
    "a picture in a list",
    '<ol><li>a<img src="kept.png" alt="m"></li><li>b</li></ol>',
    "ol:1(li(p(a))) picture:p1:m() ol:2(li(p(b)))",
  ],
  ["a picture as a link", 'a<img src="https://a.test/m" alt="m">b<img>', "p(a link:https://a.test/m<m> b)"],
  [
    "Word's list",
    word(1, "4.", "a") + word(2, "a.", "b") + word(2, "b.", "c") + word(3, "o", "d") + word(1, "5.", "e"),
    "ol:4(li(p(a)ol:1(li(p(b))li(p(c)ul(li(p(d))))))li(p(e)))",
  ],
  ["Word's parted list", `${word(1, "1.", "a")}<p>b</p>${word(1, "2.", "c")}`, "ol:1(li(p(a))) p(b) ol:2(li(p(c)))"],
  ["Word's numbered heading", word(2, "1.1", "a", "h2"), "h:2(1.1 a)"],
  [
    "spanned cells",
    "<table><tr><th colspan=99>a</th></tr><tr><td rowspan=2>b</td><td>c</td></tr><tr><td>d</td></tr></table>",
    "table(tr(th(p(a))th(p()))tr(td(p(b))td(p(c)))tr(td(p())td(p(d))))",
  ],
  [
    "a list in a cell",
    "<table><tr><td>a</td><td><ol><li>b</li></ol></td></tr></table>",
    "table(tr(td(p(a))td(p(1. b))))",
  ],
  ["a single cell", "<table><tr><td>a</td></tr></table>", "p(a)"],
  [
    "a table in a table",
    "<table><tr><td>a</td><td><table><tr><td>b</td><td>c</td></tr></table></td></tr></table>",
    "p(a) table(tr(td(p(b))td(p(c))))",
  ],
  ["thirteen columns", `<table><tr>${"<td><p>a</p></td>".repeat(13)}</tr></table>`, `p(a${" | a".repeat(12)})`],
  [
    "a quote in a quote",
    '<blockquote data-author="Irsa">a<blockquote><cite>Tovel escribió:</cite>b</blockquote>c</blockquote>',
    "quote:Irsa(p(a)) quote:Tovel(p(b)) quote:Irsa(p(c))",
  ],
])("%s", (_name, html, expected) => {
  expect(outline(read(html))).toBe(expected);
});

test("the site's own ids are kept in a paste, and not believed in a file", () => {
  const html = `<blockquote data-tirada-entryid="e1" data-tirada-speaker="Irsa"><span data-tirada-page="g1">a</span><span
    data-tirada-spoiler><span data-tirada-id="c1">@Tovel</span></span></blockquote><figure data-tirada-id="p2"></figure>`;
  expect(outline(read(html, true))).toBe("quote:e1:Irsa(p(page:g1<a>spoiler<mention:c1:Tovel()>)) picture:p2:()");
  expect(outline(read(html))).toBe("quote:Irsa(p(aspoiler<@Tovel>))");
});

test("markup may nest deeper than calls can", () => {
  expect(outline(read(`${"<blockquote><b>".repeat(6000)}a`))).toBe("quote(p(bold<a>))");
});

test.each(["<p>a</p>", "a<br>"])("more of %s than a document holds keep their words and their cover", (part) => {
  const document = Document.parse(withinNodes(read(`${part.repeat(10_001)}<font color=white>b</font>`)));
  expect(plainText(document).replace(/\s/g, "")).toBe(`${"a".repeat(10_001)}b`);
  expect(veiledText(document)).not.toContain("b");
});

const TAGS = "p div b h1 h6 ul ol li table tr td th blockquote details summary pre a span".split(" ");
const ATTRIBUTES = ["", "", "", "colspan=7", "rowspan=3", "start=99999", "value=0", "href=x:y", "class=spoiler"];
const WORD_ITEMS = [1, 2, 5].map((level) => `style="mso-list:l0 level${level}"`);

const { markup } = fc.letrec<{ markup: string; element: string }>((tie) => ({
  markup: fc
    .array(
      fc.oneof(
        { maxDepth: 6 },
        fc.constantFrom(" WORD ", " WORD ", "<br>", "<hr>", "<img src=kept.png>", "<q hidden>unseen</q>"),
        { arbitrary: tie("element"), weight: 2 },
      ),
      { maxLength: 4 },
    )
    .map((parts) => parts.join("")),
  element: fc
    .tuple(
      fc.constantFrom(...TAGS, "table tr td", "table tr td", "ol li"),
      fc.constantFrom(...ATTRIBUTES, ...WORD_ITEMS),
      fc.array(tie("markup"), { minLength: 1, maxLength: 2 }),
    )
    .map(([path, attribute, parts]) => {
      const [tag, ...around] = path.split(" ").reverse();
      const inner = parts.map((part) => `<${tag} ${attribute}>${part}</${tag}>`).join("");
      return around.reduce((html, outer) => `<${outer}>${html}</${outer}>`, inner);
    }),
}));

test("any markup gives a valid document with each displayed word once", () => {
  const property = fc.property(markup, (template) => {
    const words: string[] = [];
    const html = template.replace(/WORD/g, () => `w${words.push(`w${words.length + 1}`)}`);
    const text = plainText(Document.parse(read(html)));
    expect((text.match(/w\d+/g) ?? []).sort()).toEqual(words.sort());
    if (!html.includes("class=spoiler")) expect(text).not.toContain("unseen");
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
