import { LIMITS } from "../../contract/common/limits.ts";
import type { Document, Inline } from "../../contract/story/document.ts";
import {
  carriedId,
  elementOf,
  type HtmlElement,
  type HtmlNode,
  labelOf,
  numberIn,
  within,
  wordsOf,
} from "./element.ts";
import { type Grid, gridOf } from "./grid.ts";
import { allowedLink } from "./links.ts";
import { isCovered, isShown, type Look, lookIn, marksOf, PLAIN } from "./look.ts";
import { clipped, type Item, type Listing, listingIn, nextItem, type Place, type Quote, quoteBy } from "./place.ts";
import { isWordMarker, WordLists } from "./word-lists.ts";
import { DocumentWriter, marked, textOf } from "./writer.ts";

export interface HtmlImage {
  readonly src: string;
  readonly alt: string;
  /** Whether it is in a spoiler. A link can be covered, and a picture cannot. */
  readonly covered: boolean;
}

export interface HtmlOptions {
  /** What an `<img>` becomes: a picture of the game, a link, a text (as a smiley may), or nothing. */
  readonly picture: (image: HtmlImage) => { id: string } | { href: string } | { text: string } | null;
  /** Whether it may be a copy from this site, whose mentions, links to pages, pictures and quotes' sources are then kept. */
  readonly own?: boolean;
}

/** What an element hands down to what it holds. */
interface Context {
  readonly look: Look;
  readonly place: Place;
  readonly list?: { readonly listing: Listing; last?: Item } | undefined;
  readonly grid?: Grid | undefined;
}

const BLOCKS = new Set(
  `address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6
  header hr legend li main menu nav ol p pre section summary table td th tr ul`.split(/\s+/),
);

const CITED = /^(.{1,80}?) (?:escribió|dijo|wrote|said) ?:?$/;

/** What `root` holds, as a document of any length. A forum's tags in it stay as text: see `withForumTags`. */
export function documentFromHtml(root: HtmlNode, options: HtmlOptions): Document {
  return new HtmlReader(options).read(root);
}

class HtmlReader {
  readonly #options: HtmlOptions;
  readonly #writer = new DocumentWriter();
  readonly #wordLists = new WordLists();
  #line: { readonly place: Place; readonly inlines: Inline[] } | null = null;
  /** What parts the last word from the next, if one follows on its line. */
  #gap: Inline | null = null;
  /** The heading of the latest quote, which has been read as its speaker. */
  #citation: HtmlNode | undefined;

  constructor(options: HtmlOptions) {
    this.#options = options;
  }

  /** It keeps its own stack, since markup may nest deeper than calls can. */
  read(root: HtmlNode): Document {
    const top = elementOf(root);
    const context: Context = { look: top ? lookIn(top, PLAIN, false) : PLAIN, place: {} };
    const stack = [{ next: root.firstChild, context, block: true }];
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      const node = frame.next;
      if (!node) {
        if (stack.pop()?.block) this.#endLine();
        continue;
      }
      frame.next = node.nextSibling;
      const element = elementOf(node);
      if (!element) this.#text(wordsOf(node), frame.context);
      if (!element || !isShown(element, frame.context.look)) continue;
      const block = isBlock(element, frame.context);
      if (block) this.#endLine();
      const inner = this.#enter(element, frame.context);
      if (!this.#readWhole(element, inner)) stack.push({ next: node.firstChild, context: inner, block });
    }
    return this.#writer.finish();
  }

  #enter(element: HtmlElement, outer: Context): Context {
    const { tag, node } = element;
    const { place, list, grid } = outer;
    const context = { ...outer, look: lookIn(element, outer.look, this.#options.own === true) };
    const placed = (change: Place): Context => ({ ...context, place: { ...place, ...change } });
    if (/^h[1-6]$/.test(tag)) {
      // A published post's headings are shown below the page's own, and say their level.
      return placed({ heading: numberIn(element, "data-tirada-level") || Number(tag[1]) });
    }
    switch (tag) {
      case "blockquote":
        return { ...context, list: undefined, place: { quote: this.#quoteOf(element) } };
      case "ul":
      case "ol": {
        // Editors put a list straight within another, after the item that it belongs to.
        const start = tag === "ol" ? (numberIn(element, "start") ?? 1) : null;
        return { ...context, list: { listing: listingIn(list?.last ?? place.item, start) } };
      }
      case "li": {
        const own = list ?? { listing: listingIn(place.item, null) };
        if (own.listing.next !== null) own.listing.next = numberIn(element, "value") ?? own.listing.next;
        own.last = nextItem(own.listing);
        return { ...placed({ item: own.last }), list: own };
      }
      case "table":
        return { ...context, grid: place.quote ? "lines" : gridOf(element) };
      case "td":
      case "th": {
        if (grid === "lines" && this.#line) this.#gap = textOf(" | ");
        const cell = typeof grid === "object" ? grid.get(node) : undefined;
        return cell ? { look: context.look, place: { cell } } : context;
      }
      case "p":
        if (grid === "lines") this.#gap ??= textOf(" ");
        return placed({ item: place.item ?? this.#wordLists.itemOf(element) });
      default:
        return context;
    }
  }

  #quoteOf(element: HtmlElement): Quote {
    const names = ["data-tirada-speaker", "data-author", "data-quote", "data-username"];
    const speaker = names.map((name) => element.attributes.get(name)).find((name) => name !== undefined);
    const cite = [...within(element.node, 4)].find(({ nodeName }) => nodeName.toLowerCase() === "cite");
    const cited = cite && CITED.exec(labelOf(cite))?.[1];
    if (cited) this.#citation = cite;
    return quoteBy(speaker ?? cited ?? null, this.#options.own ? carriedId(element, "entryid") : null);
  }

  /** Reads an element that stands for one thing, whatever it holds, and says whether it was one. */
  #readWhole(element: HtmlElement, context: Context): boolean {
    const { tag, node, attributes } = element;
    const { look, place } = context;
    const id = this.#options.own ? carriedId(element, "id") : null;
    if (tag === "br") {
      this.#gap = null;
      // A browser ends a copy of whole paragraphs with one of its own.
      if (attributes.get("class") !== "Apple-interchange-newline") this.#add({ type: "hardBreak" }, place);
    } else if (tag === "hr") {
      if (!place.cell) this.#writer.block({ type: "horizontalRule" });
    } else if (tag === "img") this.#image(element, context);
    else if (id && tag === "figure") this.#picture(id, attributes.get("data-tirada-alt") ?? "");
    else if (id && tag === "span") {
      const label = clipped(labelOf(node).replace(/^@/, ""), LIMITS.name);
      this.#add(marked({ type: "mention", attrs: { id, label } }, marksOf(look)), place);
    } else if (isWordMarker(element)) {
      // A numbered heading keeps its number, which the text may refer to.
      if (!place.item) this.#text(`${labelOf(node)} `, context);
    } else return node === this.#citation;
    return true;
  }

  #image({ attributes }: HtmlElement, { look, place }: Context): void {
    const alt = attributes.get("alt")?.trim() ?? "";
    const made = this.#options.picture({ src: attributes.get("src")?.trim() ?? "", alt, covered: isCovered(look) });
    if (!made) return;
    if ("id" in made) this.#picture(made.id, alt);
    else if ("text" in made) this.#text(made.text, { look, place });
    else {
      const href = allowedLink(made.href);
      this.#gap ??= textOf(" ");
      this.#text(alt || (href ?? ""), { look: { ...look, href }, place });
      this.#gap ??= textOf(" ");
    }
  }

  #picture(id: string, alt: string): void {
    this.#endLine();
    this.#writer.block({ type: "picture", attrs: { id, alt: clipped(alt, LIMITS.line) } });
  }

  #text(text: string, { look, place }: Context): void {
    if (text === "") return;
    const marks = marksOf(look);
    if (look.keepsSpaces) {
      text.split(/\r\n?|\n/).forEach((words, index) => {
        if (index > 0) this.#add({ type: "hardBreak" }, place);
        if (words) this.#add(textOf(words, marks), place);
      });
      return;
    }
    const spaced = text.replace(/[ \t\r\n\f]+/g, " ");
    const words = spaced.replace(/^ | $/g, "");
    if (spaced.startsWith(" ")) this.#gap ??= textOf(" ", marks);
    if (words) this.#add(textOf(words, marks), place);
    if (spaced.endsWith(" ")) this.#gap ??= textOf(" ", marks);
  }

  #add(inline: Inline, place: Place): void {
    this.#line ??= { place, inlines: [] };
    const { inlines } = this.#line;
    if (this.#gap && inlines.length > 0 && inlines.at(-1)?.type !== "hardBreak") inlines.push(this.#gap);
    this.#gap = null;
    inlines.push(inline);
  }

  /** A break at the end of a line shows nothing, so one alone is an empty line. */
  #endLine(): void {
    if (!this.#line) return;
    const { inlines, place } = this.#line;
    if (inlines.at(-1)?.type === "hardBreak") inlines.pop();
    this.#writer.line(inlines, place);
    this.#line = null;
  }
}

function isBlock({ tag, style }: HtmlElement, { grid }: Context): boolean {
  if (grid === "lines" && (tag === "td" || tag === "th" || tag === "p")) return false;
  return BLOCKS.has(tag) || style.get("display") === "block";
}
