import { Marked, type TokenizerAndRendererExtension, type Tokens } from "marked";

// Discord's Markdown, as HTML. It has no tables, rules, images, indented code or HTML, and every line break counts.

/** Stands for a line break within a spoiler, where a new paragraph would leave the rest uncovered. */
const HELD_BREAK = "\uFDD0";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function span(
  name: string,
  sign: string,
  pattern: RegExp,
  tags: readonly [string, string],
): TokenizerAndRendererExtension {
  return {
    name,
    level: "inline",
    start: (source) => source.indexOf(sign),
    tokenizer(source) {
      const [raw, inner = ""] = pattern.exec(source) ?? [];
      return raw ? { type: name, raw, tokens: this.lexer.inlineTokens(inner) } : undefined;
    },
    renderer({ tokens = [] }) {
      return tags.join(this.parser.parseInline(tokens));
    },
  };
}

/** Markdown proper would read `&copy;` as a sign. */
const ampersand: TokenizerAndRendererExtension = {
  name: "ampersand",
  level: "inline",
  start: (source) => source.indexOf("&"),
  tokenizer: (source) => (source.startsWith("&") ? { type: "ampersand", raw: "&" } : undefined),
  renderer: () => "&amp;",
};

const never = (): undefined => undefined;
/** What a tokenizer returns to have Marked's own run. */
const AS_USUAL = false;

const markdown = new Marked({
  breaks: true,
  extensions: [
    ampersand,
    span("spoiler", "||", /^\|\|(.+?)\|\|/s, ['<span class="spoiler">', "</span>"]),
    span("underline", "__", /^__(.+?)__(?!_)/s, ["<u>", "</u>"]),
    // Unlike Markdown proper, it may end in a space or touch a dash.
    span("bold", "**", /^\*\*(?!\*)(.+?)\*\*(?!\*)/s, ["<b>", "</b>"]),
  ],
  tokenizer: {
    code: never,
    def: never,
    hr: never,
    html: never,
    lheading: never,
    table: never,
    tag: never,
    del: (source) => (source.startsWith("~~") ? AS_USUAL : undefined),
    link: (source) => (/^\[[^\]]*\]\(<?https?:/.test(source) ? AS_USUAL : undefined),
    heading: (source) => (/^#{1,3} +\S/.test(source) ? AS_USUAL : undefined),
    // Three backticks often share their line with the text, which is then no name of a language.
    fences: (source) => (/^```\w*\n/.test(source) ? AS_USUAL : undefined),
    // A dash opens a line of dialogue in Spanish, so it stays a dash.
    list: (source) => (/^ *(?:\*|\d{1,3}\.) +\S/.test(source) ? AS_USUAL : undefined),
    blockquote(source): Tokens.Blockquote | undefined {
      const [raw] = /^>>> .*/s.exec(source) ?? /^(?:>(?: .*)?(?:\n|$))+/.exec(source) ?? [];
      if (!raw) return undefined;
      const text = raw.startsWith(">>>") ? raw.slice(4) : raw.replace(/^> ?/gm, "");
      return { type: "blockquote", raw, text, tokens: this.lexer.blockTokens(text, []) };
    },
  },
  renderer: { checkbox: ({ raw }) => escapeHtml(raw) },
});

export function htmlOfMarkdown(source: string): string {
  const prepared = source
    .replace(/\r\n?/g, "\n")
    .replace(/^-# /gm, "")
    .replace(/\|\|.+?\|\|/gs, (spoiler) => spoiler.replaceAll("\n", HELD_BREAK));
  return markdown.parse(prepared, { async: false }).replaceAll(HELD_BREAK, "<br>");
}
