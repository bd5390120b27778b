import { STORY_LIMITS } from "../../contract/common/limits.ts";
import { type HtmlNode, within } from "../../referee/markup/element.ts";
import { bodyOf, type Element, leftOut, parseHtml, textsIn } from "./body.ts";
import { besidesDate, readDayFirst } from "./dates.ts";
import { fileNameOf } from "./folder.ts";
import { type Body, keyOf, type Reading, type Remark, type SourcePost, type SourceScene, tidy } from "./source.ts";

// A scene of Comunidad Umbría, as a browser saves it. docs/story-files.md says how little is known of its markup.

const SITE = "https://www.comunidadumbria.com/";

/** A page does not say which scene it is but by its name, so pages with one name are one scene. */
export function readUmbria(html: string, reading: Reading): SourceScene[] {
  const page = parseHtml(html);
  for (const loaded of page.querySelectorAll("[src], link[href]"))
    reading.folder.expect(loaded.getAttribute("src") ?? loaded.getAttribute("href") ?? "");
  const name =
    textOf(page.querySelector("h3#escena")) ||
    textOf(page.querySelector("title")) ||
    fileNameOf(reading.file).replace(/(?<=.)\.\w+$/, "");

  const wraps = page.querySelectorAll(".wrapMensaje");
  // A tag that a post leaves open puts the next posts inside it, so each is taken out of the page first.
  for (const wrap of wraps.toReversed()) wrap.remove();
  const posts = wraps.map((wrap) => postOf(wrap, reading));
  const last = posts.at(-1);
  if (last && /<\/head>/i.test(html) && !/<\/(?:body|html)>/i.test(html))
    posts[posts.length - 1] = { ...last, remarks: [...last.remarks, { reason: "cut-off", text: last.words }] };
  return [{ key: keyOf("umbria", name), name, address: addressOf(html), posts }];
}

function addressOf(html: string): string | undefined {
  const noted = /<!-- saved from url=\(\d+\)https?:\/\/(?:www\.)?([^\s#]+)/.exec(html)?.[1];
  return noted?.replace(/[?&]__Pg=\d*/i, "").replace(/\/$/, "");
}

function textOf(node: HtmlNode | null | undefined): string {
  return node ? tidy([...textsIn(node)].join("")) : "";
}

function childOf(parent: Element | null | undefined, name: string): Element | undefined {
  return parent?.children.find(({ classList }) => classList.contains(name));
}

function postOf(wrap: Element, reading: Reading): SourcePost {
  const message = childOf(wrap, "mensaje") ?? wrap.querySelector(".mensaje") ?? wrap;
  // Only a child is the text: a box of notes may well have a `.texto` of its own.
  const text = childOf(message, "texto");
  text?.remove();
  const [date = "", speaker] = ["fecha", "pj"].map((name) => {
    const part = childOf(message, name) ?? message.querySelector(`.${name}`);
    part?.remove();
    return textOf(part);
  });
  const avatar = wrap.querySelector("img.fotoAvatar");
  avatar?.remove();
  const author = speaker || tidy(avatar?.getAttribute("title") || avatar?.getAttribute("alt") || "");
  const when = readDayFirst(date, reading.timeZone);

  const words = textOf(text);
  const { blocks, remarks } = text ? bodyIn(text, words, reading) : leftOut("empty-post", "");
  const outside = [when ? besidesDate(date) : "", leftIn(wrap)].filter((rest) => rest && rest !== author).join(" ");
  const left: Remark[] = outside ? [{ reason: "outside-text", text: outside }] : [];
  const id = /^msj\d+$/i.test(message.id) ? message.id.toLowerCase() : null;
  return { blocks, remarks: [...remarks, ...left], file: reading.file, id, author, date, words, when };
}

function bodyIn(text: Element, words: string, reading: Reading): Body {
  if (words.length > STORY_LIMITS.postSource) return leftOut("post-too-large", words);
  // A page saved without its files keeps the site's own addresses short.
  for (const node of within(text)) {
    const name = node.nodeName === "A" ? "href" : "src";
    const address = node.getAttribute?.(name) ?? "";
    if (address.startsWith("/") && URL.canParse(address, SITE))
      (node as Element).setAttribute(name, new URL(address, SITE).href);
  }
  return bodyOf(text, reading);
}

/** What is left of a post once its known parts are taken out, with the descriptions of its pictures, as dice may have. */
function leftIn(wrap: Element): string {
  const described = wrap
    .querySelectorAll("img")
    .map((image) => image.getAttribute("alt") || image.getAttribute("title"));
  return tidy([...textsIn(wrap), ...described].join(" "));
}
