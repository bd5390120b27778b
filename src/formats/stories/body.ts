import { DOMParser } from "linkedom";
import { STORY_LIMITS } from "../../contract/common/limits.ts";
import type { Document } from "../../contract/story/document.ts";
import { type HtmlNode, within, wordsOf } from "../../referee/markup/element.ts";
import { withForumTags } from "../../referee/markup/forum-tags.ts";
import { documentFromHtml, type HtmlImage, type HtmlOptions } from "../../referee/markup/html.ts";
import { allowedLink } from "../../referee/markup/links.ts";
import { documentFromText } from "../../referee/markup/text.ts";
import { plainText } from "../../referee/text/document.ts";
import { fileNameOf } from "./folder.ts";
import { type Body, type Reading, type Remark, tidy } from "./source.ts";
import { saysSomething } from "./split.ts";

/** As much of linkedom's elements as is used, since its own types need the browser's. */
export interface Element extends HtmlNode {
  readonly id: string;
  readonly children: readonly Element[];
  readonly classList: { contains(name: string): boolean };
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): readonly Element[];
  remove(): void;
}

const SMILEY = /smile|emoji|emoticon/i;

/** An element that holds it all, whether or not it is a whole page. */
export function parseHtml(html: string): Element {
  return new DOMParser().parseFromString(`<saved-text>${html}`, "text/html").documentElement as unknown as Element;
}

export function leftOut(reason: Remark["reason"], text: string): Body {
  return { blocks: [], remarks: [{ reason, text }] };
}

/** The body of a post whose `source` has yet to be made HTML. */
export function bodyOfSource(source: string, toHtml: () => string, reading: Reading): Body {
  if (source.length > STORY_LIMITS.postSource) return leftOut("post-too-large", source);
  try {
    return bodyOf(parseHtml(toHtml()), reading);
  } catch (error) {
    // Markdown that is nested thousands deep overflows its parser's stack.
    if (error instanceof RangeError) return leftOut("post-too-large", source);
    throw error;
  }
}

export function bodyOf(root: HtmlNode, reading: Reading): Body {
  const remarks: Remark[] = [];
  const shown = documentFromHtml(root, { picture: (image) => pictureOf(image, reading, remarks) });
  const unseen = unseenIn(root, plainText(shown));
  if (unseen) remarks.push({ reason: "outside-text", text: unseen });
  return finished(shown, remarks);
}

export function bodyOfText(text: string): Body {
  return text.length > STORY_LIMITS.postSource
    ? leftOut("post-too-large", text)
    : finished(documentFromText(text, []), []);
}

function finished(written: Document, remarks: readonly Remark[]): Body {
  const document = withForumTags(written);
  if (saysSomething(document)) return { blocks: document.content, remarks };
  return { blocks: [], remarks: [{ reason: "empty-post", text: "" }, ...remarks] };
}

function pictureOf(image: HtmlImage, { file, folder }: Reading, remarks: Remark[]): ReturnType<HtmlOptions["picture"]> {
  const { src, alt, covered } = image;
  const name = src.startsWith("data:") ? "" : fileNameOf(src);
  // As a picture, it would cut its sentence in two.
  if (alt && alt.length <= 20 && SMILEY.test(name && src)) return { text: alt };
  const id = folder.pictureAt(src, file);
  if (id && covered) remarks.push({ reason: "spoiler-picture", text: name || alt });
  if (id) return { id };
  const href = allowedLink(src);
  if (href) return { href };
  if (!src && !alt) return null;
  remarks.push({ reason: "missing-file", text: name ? src : alt });
  return { text: `[${alt || name || "…"}]` };
}

/** The texts of a node that a person may have written, in order. */
export function* textsIn(root: HtmlNode): Generator<string> {
  let code: HtmlNode | null = null;
  for (const node of within(root)) {
    if (/^(?:script|style)$/i.test(node.nodeName)) code = node.firstChild;
    else if (node !== code) yield wordsOf(node);
  }
}

/** What the converter leaves out because the page hid it, and so may be a secret. */
function unseenIn(root: HtmlNode, text: string): string {
  const bare = (words: string): string => words.replace(/[^\p{L}\p{N}]+/gu, "");
  const shown = bare(text);
  const unseen: string[] = [];
  let from = 0;
  for (const words of textsIn(root)) {
    const wanted = bare(words);
    const found = shown.indexOf(wanted, from);
    if (found >= 0) from = found + wanted.length;
    else if (!shown.includes(wanted)) unseen.push(words);
  }
  return tidy(unseen.join(" "));
}
