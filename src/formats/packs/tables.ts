import { LIMITS } from "../../contract/common/limits.ts";
import type { LibraryEntry, RandomTable } from "../../contract/library/entry.ts";
import { parseDice } from "../../rules/index.ts";
import { at, shorten } from "../sheets/draft/draft.ts";
import { lineOf } from "../sheets/foundry/fields.ts";
import { htmlText } from "../sheets/foundry/html.ts";
import { paragraphs } from "../sheets/foundry/notes.ts";

type Row = RandomTable["rows"][number];
type Linked = NonNullable<Row["entry"]>;

/** The entry that a document became, by its id and the name of its pack. */
export type Follow = (id: string, pack: string) => { kind: LibraryEntry["kind"]; name: string } | undefined;

/** A result that links to a pack which is not at hand still shows its kind, by the system's icon for it. */
const ICONS = new Map<string, Linked["kind"]>([
  ["cypher", "cypher"],
  ["artifact", "artifact"],
  ["attack", "weapon"],
  ["armor", "armor"],
  ["equipment", "gear"],
  ["ammo", "gear"],
]);
const INLINE_LINK = /@(?:UUID|Compendium)\[([^[\]]*)\]/g;
/** Past this many totals, each is taken to be as likely as another. */
const MOST_TOTALS = 200;

/** A roll table, not yet held to any limit. */
export function tableOf(document: unknown, results: readonly unknown[], follow: Follow): RandomTable {
  const ways = waysOf(lineOf(at(document, "formula")));
  const rows = results
    .toSorted((one, other) => Number(at(one, "range.0")) - Number(at(other, "range.0")))
    .map((result) => ({ weight: weightOf(result, ways), ...wordsOf(result, follow) }))
    .filter(({ text }) => text !== "");
  const scale = Math.min(1, LIMITS.quantity / rows.reduce((most, { weight }) => Math.max(most, weight), 1));
  return {
    name: lineOf(at(document, "name")),
    text: textAt(document, "description"),
    rows: rows.map((row) => ({ ...row, weight: Math.max(1, Math.round(row.weight * scale)) })),
  };
}

function textAt(document: unknown, field: string): string {
  const html = at(document, field);
  return typeof html === "string" ? htmlText(html, "owner").text : "";
}

/** Up to Foundry 12 a result has a `text`; since, a `name` and a `description`. */
function wordsOf(result: unknown, follow: Follow): Omit<Row, "weight"> {
  const field = at(result, "description") === undefined ? "text" : "description";
  const text = paragraphs(lineOf(at(result, "name")), textAt(result, field));
  const direct = directLink(result);
  const inline = [...lineOf(at(result, field)).matchAll(INLINE_LINK)].map(([, address]) => address);
  const address = direct || (inline.length === 1 && inline[0]);
  if (!address) return { text };

  const parts = address.split(".").filter((part) => !/^(Item|Actor|RollTable)$/.test(part));
  const found = follow(parts.at(-1) ?? "", parts.at(-2) ?? "");
  if (!found) {
    const kind = ICONS.get(/\/items\/(\w+)\.svg$/.exec(lineOf(at(result, "img")))?.[1] ?? "");
    const name = lineOf(at(result, "name")) || lineOf(text);
    return direct && kind && name ? { text, entry: { kind, name: shorten(name) } } : { text };
  }
  const { kind, name } = found;
  // A link's own text is a copy of the name, which translations leave stale.
  const words = { text: direct ? paragraphs(name, textAt(result, "description")) : text };
  return kind === "ability" || kind === "skill" ? words : { ...words, entry: { kind, name } };
}

function directLink(result: unknown): string {
  // A result that was turned into text keeps its old link.
  if (/^(0|text)$/.test(lineOf(at(result, "type")))) return "";
  const id = lineOf(at(result, "documentId") ?? at(result, "resultId"));
  const pack = lineOf(at(result, "documentCollection") ?? at(result, "collection"));
  return lineOf(at(result, "documentUuid")) || (id && `${pack}.${id}`);
}

/** Foundry rolls the formula and looks for the range, so the range counts and not the `weight`. */
function weightOf(result: unknown, ways: ReadonlyMap<number, number> | null): number {
  const [from, to] = [Number(at(result, "range.0")), Number(at(result, "range.1"))];
  if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || to < from) return 1;
  if (!ways) return to - from + 1;
  return [...ways].reduce((sum, [total, count]) => (total >= from && total <= to ? sum + count : sum), 0);
}

/** In how many ways several dice make each total. */
function waysOf(formula: string): ReadonlyMap<number, number> | null {
  const dice = parseDice(formula);
  if (!dice || dice.count === 1 || dice.count * dice.sides > MOST_TOTALS) return null;
  let ways = new Map([[dice.plus, 1]]);
  for (let die = 0; die < dice.count; die += 1) {
    const next = new Map<number, number>();
    for (const [total, count] of ways)
      for (let face = 1; face <= dice.sides; face += 1) next.set(total + face, (next.get(total + face) ?? 0) + count);
    ways = next;
  }
  return ways;
}
