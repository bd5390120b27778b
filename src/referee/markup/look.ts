import type { Mark } from "../../contract/story/document.ts";
import { carriedId, type HtmlElement } from "./element.ts";
import { allowedLink } from "./links.ts";

/** Red, green and blue. */
type Colour = readonly number[];

/** How a text showed, as far as tags and attributes tell. */
export interface Look {
  readonly bold?: boolean | undefined;
  readonly italic?: boolean | undefined;
  readonly underline?: boolean | undefined;
  readonly strike?: boolean | undefined;
  readonly href?: string | null | undefined;
  readonly page?: string | null | undefined;
  readonly keepsSpaces?: boolean | undefined;
  /** How many spoilers it is in. */
  readonly spoilers: number;
  /** Whether it is in a forum's spoiler, but not yet in the part that this hides until it is opened. */
  readonly folding?: boolean;
  /** Null for a colour that is not known, which is taken to be readable. */
  readonly ink: Colour | "transparent" | null;
  readonly paper: Colour | null;
}

const WHITE = [255, 255, 255];
export const PLAIN: Look = { spoilers: 0, ink: null, paper: WHITE };

const UNSHOWN =
  /^(head|title|script|style|template|noscript|xml|svg|iframe|object|audio|video|canvas|select|datalist)$/;
const SPOILER = /spoiler/i;
const SPOILER_TITLE = /(title|titulo|head|header|button|btn|toggle|label)$/i;
const NO_COLOUR = /^(transparent|none|initial|inherit|unset|rgba\(.*, ?0\))$/;
/** How far apart two colours' channels may be for one not to be read on the other. */
const ALIKE = 10;

/** What part of a forum's spoiler an element is, by its classes. */
function spoilerPart({ attributes }: HtmlElement): "title" | "body" | null {
  const names = (attributes.get("class") ?? "").split(/\s+/).filter((name) => SPOILER.test(name));
  if (names.length === 0) return null;
  return names.every((name) => SPOILER_TITLE.test(name)) ? "title" : "body";
}

function isHidden({ attributes, style }: HtmlElement): boolean {
  return (
    attributes.has("hidden") ||
    style.get("display") === "none" ||
    style.get("mso-hide") === "all" ||
    /^(hidden|collapse)$/.test(style.get("visibility") ?? "") ||
    /^0(\.0*)?$/.test(style.get("opacity") ?? "")
  );
}

/** What its writer could not see must not be published. What a spoiler hides was there to be opened. */
export function isShown(element: HtmlElement, { folding }: Look): boolean {
  return !UNSHOWN.test(element.tag) && (folding === true || spoilerPart(element) === "body" || !isHidden(element));
}

function colourOf(value: string): Colour | null {
  const [, name, hex, channels] =
    /^(?:(white|black)\b|#?([\da-f]{6}|[\da-f]{3})\b|rgba?\(([\d., ]+))/.exec(value) ?? [];
  if (name) return name === "white" ? WHITE : [0, 0, 0];
  if (channels) {
    const [red = 0, green = 0, blue = 0, opacity = 1] = channels.trim().split(/[, ]+/).map(Number);
    return opacity < 1 ? null : [red, green, blue];
  }
  const pairs = (hex?.length === 3 ? hex.replace(/./g, "$&$&") : hex)?.match(/../g);
  return pairs?.map((pair) => Number.parseInt(pair, 16)) ?? null;
}

export function inkOf(value: string): Look["ink"] {
  return /^(transparent|rgba\(.*, ?0\))$/.test(value) ? "transparent" : colourOf(value);
}

function coloursIn({ tag, attributes, style }: HtmlElement, outer: Look): Pick<Look, "ink" | "paper"> {
  const old = (name: string): string | undefined => attributes.get(name)?.trim().toLowerCase();
  const ink = style.get("color") ?? (tag === "font" ? old("color") : undefined) ?? "inherit";
  const grounds = [
    style.get("background-image"),
    style.get("background-color"),
    style.get("background"),
    old("bgcolor"),
  ];
  const paper = grounds.find((ground) => ground && !NO_COLOUR.test(ground));
  return {
    ink: ink === "inherit" ? outer.ink : inkOf(ink),
    paper: paper ? colourOf(paper) : outer.paper,
  };
}

function spoilersIn(element: HtmlElement, { spoilers, folding = false }: Look): Pick<Look, "spoilers" | "folding"> {
  const { tag, attributes } = element;
  const part = spoilerPart(element);
  const titles = tag === "summary" || part === "title";
  if (titles) return { spoilers: Math.max(0, spoilers - (folding || tag === "summary" ? 1 : 0)), folding: false };
  if (part) return { spoilers: spoilers + 1, folding: true };
  const covers = tag === "details" || attributes.has("data-tirada-spoiler");
  return { spoilers: spoilers + (covers ? 1 : 0), folding: folding && !isHidden(element) };
}

/** `own` is whether to believe the ids that this site puts on what it shows. */
export function lookIn(element: HtmlElement, outer: Look, own: boolean): Look {
  const { tag, attributes, style } = element;
  // A browser that copies a heading or a link spells out the weight or the line that it has anyway.
  const weight = /^(h\d|th)$/.test(tag) ? undefined : style.get("font-weight");
  const slant = style.get("font-style");
  const lines = `${style.get("text-decoration")} ${style.get("text-decoration-line")}`;
  const href = tag === "a" ? allowedLink(attributes.get("href") ?? "") : outer.href;
  const page = (own && carriedId(element, "page")) || outer.page;
  const spaces = style.get("white-space-collapse") ?? style.get("white-space");
  return {
    bold: weight && weight !== "inherit" ? /^(bold|[6-9]\d\d)/.test(weight) : outer.bold || /^(b|strong)$/.test(tag),
    italic: slant && slant !== "inherit" ? /^(italic|oblique)/.test(slant) : outer.italic || /^(i|em)$/.test(tag),
    underline: outer.underline || tag === "u" || (lines.includes("underline") && !href && !page),
    strike: outer.strike || /^(s|strike|del)$/.test(tag) || lines.includes("line-through"),
    href: page ? null : href,
    page,
    keepsSpaces: spaces ? /^(pre|break-spaces)/.test(spaces) : outer.keepsSpaces || tag === "pre",
    ...spoilersIn(element, outer),
    ...coloursIn(element, outer),
  };
}

/** Text in the colour of its background is how a spoiler is written where there are none. */
export function isCovered({ spoilers, ink, paper }: Look): boolean {
  if (spoilers > 0 || ink === "transparent") return true;
  return (
    ink !== null && paper !== null && ink.every((channel, index) => Math.abs(channel - (paper[index] ?? 0)) <= ALIKE)
  );
}

export function marksOf(look: Look): Mark[] {
  const marks: Mark[] = (["bold", "italic", "underline", "strike"] as const).flatMap((type) =>
    look[type] ? { type } : [],
  );
  if (isCovered(look)) marks.push({ type: "spoiler" });
  if (look.href) marks.push({ type: "link", attrs: { href: look.href } });
  if (look.page) marks.push({ type: "page", attrs: { id: look.page } });
  return marks;
}
