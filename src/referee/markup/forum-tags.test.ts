import fc from "fast-check";
import { expect, test } from "vitest";
import { Document } from "../../contract/story/document.ts";
import { SEEDED } from "../../rules/testkit/arbitraries.ts";
import { plainText, veiledText } from "../text/document.ts";
import { withForumTags } from "./forum-tags.ts";
import { outline } from "./testkit/outline.ts";
import { documentFromText, tableFromText } from "./text.ts";
import { DocumentWriter, textOf } from "./writer.ts";

const read = (text: string): Document => withForumTags(documentFromText(text, []));

test.each([
  ["[B]a [i]b[/i][/b] [u]c[/u]", "p(bold<a >bold<italic<b>> underline<c>)"],
  ["[b]a\r\n\r\nb[/b]", "p(bold<a>) p() p(bold<b>)"],
  ["[b]a [i] b[/u] [risas] [*]", "p([b]a [i] b[/u] [risas] [*])"],
  ["[private=Irsa][s]a[/s][/private]", "p([private=Irsa]strike<a>[/private])"],
  ["a[quote]b[/quote]c", "p(a) quote(p(b)) p(c)"],
  ["[quote=Oskil]\n[b]a[/b]\nb\n[/quote]\nc", "quote:Oskil(p(bold<a>)p(b)) p(c)"],
  [
    '[quote="Irsa"]uno [quote="Tovel"]dos[/quote] tres[/quote]',
    "quote:Irsa(p(uno)) quote:Tovel(p(dos)) quote:Irsa(p(tres))",
  ],
  ['[quote="Irsa, post: 7"]a[/quote][quote author=Tovel Ur date=1]b[/quote]', "quote:Irsa(p(a)) quote:Tovel Ur(p(b))"],
  ["[spoiler]\na\n[spoiler]b[/spoiler]c\n[/spoiler]", "p(spoiler<a>) p(spoiler<bc>)"],
  ["[spoiler=Final]a[/spoiler]", "p(bold<Final:> spoiler<a>)"],
  ["[color=#FFFFFF]a[/color][center][color=red]b[/color][/center]", "p(spoiler<a>) p(b)"],
  ["[url=a.test]a[/url][url=javascript:b]b[/url]", "p(link:https://a.test/<a>b)"],
  ["[img]http://a.test/m[/img]", "p(link:http://a.test/m<http://a.test/m>)"],
  ["[list=1]\n[*]a\n[list][*]b[/*][/list]\n\n[*] c\n[/list]", "ol:1(li(p(a)ul(li(p(b))))li(p(c)))"],
  ["[quote][list][*]a[/list][/quote]", "quote(p(• a))"],
  ["[h2]a[/h2]b[hr]c", "h:2(a) p(b) hr() p(c)"],
  [
    "[table]\n[tr][th]a[/th][/tr]\n[tr][td]b[/td] [td][quote=Irsa]c[/quote][/td][/tr][/table]",
    "table(tr(th(p(a))th(p()))tr(td(p(b))td(p(Irsa: c))))",
  ],
  ["[code][b]a[/b][/code]", "p([b]a[/b])"],
])("%j becomes %s", (text, expected) => {
  expect(outline(read(text))).toBe(expected);
});

test("a tag is read across formatting, and a spoiler covers a mention", () => {
  const writer = new DocumentWriter();
  const mention = { type: "mention", attrs: { id: "c1", label: "Irsa" } } as const;
  writer.line([textOf("[spo"), textOf("iler]a", [{ type: "bold" }]), mention, textOf("[/spoiler]")], { heading: 1 });
  expect(outline(withForumTags(writer.finish()))).toBe("h:1(bold<spoiler<a>>spoiler<mention:c1:Irsa()>)");
});

test("any tags give a valid document with each word once, and no word of a spoiler in the clear", () => {
  const names = "b url quote list * table tr td h1 hr center".split(" ");
  const part = fc.constantFrom(
    " WORD ",
    " WORD ",
    " WORD ",
    "\n",
    ...names.flatMap((name) => [`[${name}]`, `[/${name}]`]),
  );
  const property = fc.property(fc.array(part, { maxLength: 60, size: "max" }), (parts) => {
    const words: string[] = [];
    const text = parts.join("").replace(/WORD/g, () => `w${words.push(`w${words.length + 1}`)}`);
    expect((plainText(Document.parse(read(text))).match(/w\d+/g) ?? []).sort()).toEqual(words.sort());
    expect(veiledText(read(`[spoiler]${text}[/spoiler]`))).not.toMatch(/w\d/);
  });
  fc.assert(property, SEEDED);
});

test("a spreadsheet's text is a table", () => {
  expect(outline(tableFromText("Soga\t2\r\nFarol\t\r\n"))).toBe(
    "table(tr(td(p(Soga))td(p(2)))tr(td(p(Farol))td(p())))",
  );
});

test.each(["a\tb", "a\tb\nc", "\tuno\n\tdos", "1.\tuno\n2.\tdos", "•\tuno\n•\tdos"])("%j is no table", (text) => {
  expect(tableFromText(text)).toBeNull();
});
