import { compile, type FormatCallback, type SelectorDefinition } from "html-to-text";

/** Parsing is slow and recursive on markup far past what any text of a sheet needs, so it stops there. */
const MOST_TAGS = 2_000;
const MOST_DEPTH = 40;
/** Stands where the parser went no deeper: a noncharacter, which no text holds. */
const TOO_DEEP = "\uFFFF";

const cell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  builder.addInline(" ");
};

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const SELECTORS: SelectorDefinition[] = [
  ...["h1", "h2", "h3", "h4", "h5", "h6", "pre"].map((selector) => ({ selector, format: "paragraph" })),
  ...["img", "script", "style"].map((selector) => ({ selector, format: "skip" })),
  ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
  ...["tr", "caption", "dt", "dd", "summary"].map((selector) => ({ selector, format: "block", options: ONE_LINE })),
  { selector: "ul", options: { itemPrefix: "• " } },
  { selector: "hr", options: { length: 3 } },
  { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
];

function converter(selectors: readonly SelectorDefinition[]): (html: string) => string {
  return compile({
    wordwrap: false,
    baseElements: { selectors: [] },
    limits: { maxDepth: MOST_DEPTH, ellipsis: TOO_DEEP },
    formatters: { cell },
    selectors: [...SELECTORS, ...selectors],
  });
}

const CONVERT = {
  owner: converter([]),
  // Foundry shows a secret block to the owner and the GM alone, until it is revealed.
  everyone: converter([
    { selector: ".secret", format: "skip" },
    { selector: ".secret.revealed", format: "block" },
  ]),
};
export type Reader = keyof typeof CONVERT;

const LINK = /@[A-Za-z]{1,20}\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
const ROLL = /\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,300})\]\](?:\{([^{}]*)\})?/g;

/** Foundry's links and inline rolls as they read on the page: `@UUID[…]{Label}` and `[[/r 1d6 # Why]]`. */
export function withoutMarkup(text: string): string {
  return text
    .replace(LINK, (_, target: string, label?: string) => label || nameIn(target) || "…")
    .replace(ROLL, (_, roll: string, label?: string) => label || formulaOf(roll));
}

/** Whether it has a link whose words only Foundry could look up. */
export function hasBareLink(text: string): boolean {
  return [...text.matchAll(LINK)].some(([, target = "", label]) => !label && !nameIn(target));
}

/** A link may give a label as an option, and an old one names its target. Most end in an id, which tells nothing. */
function nameIn(target: string): string {
  const label = /\blabel=(?:"|&quot;)([^"&]+)/.exec(target)?.[1];
  const last = target.split("#")[0]?.split(".").at(-1) ?? "";
  return label ?? (/^[A-Za-z\d]{16}( |$)/.test(last) ? "" : last.trim());
}

function formulaOf(roll: string): string {
  const [formula = ""] = roll.split("#");
  return formula.replace(/^\/[a-z]+/i, "").trim();
}

/** `whole` is false if some of the text was past the parser's limits. */
export function htmlText(html: string, reader: Reader): { readonly text: string; readonly whole: boolean } {
  const read = html.split("<", MOST_TAGS).join("<");
  const text = withoutMarkup(CONVERT[reader](read));
  const lines = text.replace(/\uFFFF+/g, "…").split(/\r?\n/);
  return {
    text: lines
      .map((line) => line.trimEnd())
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
    whole: read.length === html.length && !text.includes(TOO_DEEP),
  };
}
