import type { z } from "zod";
import { type ItemDetails, ItemKind } from "../../../contract/items/item.ts";
import { formatDice, parseDice } from "../../../rules/index.ts";
import { type Fields, isIdentified } from "./fields.ts";
import { withoutMarkup } from "./html.ts";

type Item = z.input<typeof ItemDetails>;

const LEVEL = ["basic.level", "level"];
/** "1 in 1d20", "1–2 en d100", or with d00 for the d100. */
const DEPLETION = /^(?:1 ?[-–—] ?)?(\d{1,3}) ?(?:in|en|de) ?1?d(\d{1,3})\b(.*)$/i;
const NEVER = /^([-–—]*|n\/a|none|never|no|nunca|ningun[ao])$/i;
const ALWAYS = /^autom[aá]tic[ao]?$/i;

/** Any unidentified entry counts as an item, since only an item can keep a secret from its carrier. */
export function isItem(entry: Fields): boolean {
  return ItemKind.safeParse(entry.type).success || !isIdentified(entry);
}

export function itemOf(entry: Fields): Item | null {
  const kind = ItemKind.catch("other").parse(entry.type);
  const quantity = entry.number("quantity", 1, "basic.quantity", "quantity");
  if (quantity === 0) {
    entry.say("none-left");
    return null;
  }
  return {
    kind,
    name: entry.name,
    level: levelOf(entry, kind),
    text: entry.html("text", "description"),
    quantity,
    identified: isIdentified(entry),
    appearance: entry.line("settings.general.nameUnidentified"),
    depletion: depletionOf(entry),
  };
}

/** character.cypher: dice stay dice, to be rolled when the character is created. An oddity seldom has a level. */
function levelOf(entry: Fields, kind: Item["kind"]): Item["level"] {
  const dice = parseDice(withoutMarkup(entry.line(...LEVEL)));
  if (dice) return formatDice(dice);
  return kind === "oddity" ? entry.number("level", 1, ...LEVEL) : entry.needed("level", 1, ...LEVEL);
}

/** character.artifact */
function depletionOf(entry: Fields): Item["depletion"] {
  const from = withoutMarkup(entry.line("basic.depletion", "depletion"));
  if (NEVER.test(from)) return null;
  if (ALWAYS.test(from)) return { atMost: 1, sides: 1 };
  const [, most, die, rest] = DEPLETION.exec(from) ?? [];
  if (!most || !die) {
    entry.say("value-left-out", "depletion", { from });
    return null;
  }
  const depletion = { atMost: Number(most), sides: die === "00" ? 100 : Number(die) };
  if (rest) entry.say("value-left-out", "depletion", { from: rest.trim() });
  return depletion;
}
