import type { Notice, NoticeCode, NoticeField } from "../../../contract/formats/notices.ts";
import { fold } from "../../../referee/text/fold.ts";
import { at, isObject, notice, type Subject, shorten } from "../draft/draft.ts";
import { hasBareLink, htmlText, type Reader, withoutMarkup } from "./html.ts";

/**
 * The values of an actor or of one of its items. Each is asked for by its path from 2.0 onward and then by its path in
 * 1.x, and the first that exists is read: version numbers are unreliable, and some files mix the two shapes.
 */
export interface Fields {
  readonly name: string;
  /** Its `type`, folded, with hyphens for spaces. */
  readonly type: string;
  raw(...paths: string[]): unknown;
  /** As one line; empty if it is missing. */
  line(...paths: string[]): string;
  /** Folded, with no final stop, to be compared with a keyword. */
  word(...paths: string[]): string;
  flag(...paths: string[]): boolean | null;
  /** A blank gives `usual`, with no notice. */
  number(field: NoticeField, usual: number, ...paths: string[]): number;
  /** A blank gives `assumed`, with a notice. */
  needed(field: NoticeField, assumed: number, ...paths: string[]): number;
  html(field: NoticeField, ...paths: string[]): string;
  /** What anyone may read of it. */
  publicHtml(...paths: string[]): string;
  say(code: NoticeCode, field?: NoticeField | null, params?: Notice["params"]): void;
}

export function lineOf(value: unknown): string {
  if (typeof value === "object") return "";
  return String(value ?? "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function wordOf(value: unknown): string {
  return fold(shorten(lineOf(value))).replace(/\.$/, "");
}

/** The whole number that a text starts with, and whether that is all that it says: "2+" is 2, but not exactly. */
export function leadingNumber(text: string): { readonly value: number; readonly exact: boolean } | null {
  const [, sign, digits, rest = ""] = /^([-+−–]?) ?(\d{1,15})(?!\d)(.*)$/.exec(text) ?? [];
  if (!digits) return null;
  return { value: sign && sign !== "+" ? 0 - Number(digits) : Number(digits), exact: /^([.,]00?)?$/.test(rest) };
}

/** Its notices are about `subject`, and go into `notices`. */
export function fieldsOf(document: unknown, subject: Subject, notices: Notice[]): Fields {
  const root = at(document, "system") ?? at(document, "data");
  const raw: Fields["raw"] = (...paths) => paths.map((path) => at(root, path)).find((value) => value !== undefined);
  const line: Fields["line"] = (...paths) => lineOf(raw(...paths));
  const word: Fields["word"] = (...paths) => wordOf(raw(...paths));
  const say: Fields["say"] = (...said) => void notices.push(notice(subject, ...said));

  const number: Fields["number"] = (field, usual, ...paths) => {
    const from = isObject(raw(...paths)) ? "…" : line(...paths);
    const read = leadingNumber(from);
    const to = read?.value ?? usual;
    if (from !== "" && !read?.exact) say("read-as", field, { from, to });
    return to;
  };

  const source = (paths: string[]): string => {
    const value = raw(...paths);
    return typeof value === "string" ? value : lineOf(value);
  };
  const convert = (paths: string[], reader: Reader): ReturnType<typeof htmlText> => htmlText(source(paths), reader);

  return {
    name: withoutMarkup(lineOf(at(document, "name"))),
    type: wordOf(at(document, "type")).replaceAll(" ", "-"),
    raw,
    line,
    word,
    say,
    number,
    flag: (...paths) => (/^(true|1)$/.test(word(...paths)) ? true : /^(false|0)$/.test(word(...paths)) ? false : null),
    needed: (field, to, ...paths) => {
      if (line(...paths) === "") say("assumed", field, { to });
      return number(field, to, ...paths);
    },
    html: (field, ...paths) => {
      const { text, whole } = convert(paths, "owner");
      if (!whole) say("too-intricate", field);
      if (/<img\b/i.test(source(paths))) say("picture", field);
      if (hasBareLink(source(paths))) say("link", field);
      return text;
    },
    publicHtml: (...paths) => convert(paths, "everyone").text,
  };
}

/** An entry is one of what Foundry calls an actor's items: a skill, an attack, a cypher. */
export function activeEntries(items: readonly unknown[], notices: Notice[]): Fields[] {
  return items.flatMap((item) => {
    const unnamed = fieldsOf(item, { name: null, secret: false }, notices);
    const entry = fieldsOf(item, { name: unnamed.name || null, secret: !isIdentified(unnamed) }, notices);
    const reason = whyLeftOut(entry);
    if (reason) entry.say(reason);
    return reason ? [] : [entry];
  });
}

function whyLeftOut(entry: Fields): "unreadable" | "archived" | "teen" | null {
  if (entry.name === "" || entry.type === "") return "unreadable";
  if (entry.flag("archived")) return "archived";
  return entry.type.startsWith("teen-") || entry.word("settings.general.unmaskedForm") === "teen" ? "teen" : null;
}

/** Only cyphers and artifacts have the flag. Whatever it says other than yes keeps the secret. */
export function isIdentified(entry: Fields): boolean {
  const paths = ["basic.identified", "identified"];
  return entry.raw(...paths) === undefined || entry.flag(...paths) === true;
}
