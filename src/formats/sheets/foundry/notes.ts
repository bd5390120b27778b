import type { Fields } from "./fields.ts";
import { withoutMarkup } from "./html.ts";

// What has no place of its own on a sheet goes into its notes, in the file's words.

/** The figures that tell what an entry is, by their paths in both shapes. */
const FIGURES = [
  ["basic.level", "level"],
  ["basic.depletion", "depletion"],
  ["basic.shifts", "powerShiftValue"],
  ["basic.rating", "skillLevel", "armorValue"],
  ["basic.damage", "damage", "lastingDamageAmount"],
  ["basic.cost", "costPoints", "speedCost"],
  ["basic.pool", "costPool", "lastingDamagePool"],
  ["basic.range", "range"],
  ["basic.effect", "lastingDamageEffect"],
  ["basic.focus", "focus"],
];

export function paragraphs(...texts: readonly string[]): string {
  return texts.filter((text) => text !== "").join("\n\n");
}

function paragraph(entry: Fields, figures: readonly string[]): string {
  const said = [...figures, entry.line("basic.notes", "notes")].filter((figure) => figure !== "").join("; ");
  const text = entry.html("text", "description");
  return `${entry.name}${said && ` (${withoutMarkup(said)})`}${text && `: ${text}`}`;
}

/** All of an entry. */
export function entryNote(entry: Fields): string {
  const quantity = entry.line("basic.quantity", "quantity");
  const figures = FIGURES.map((paths) => entry.line(...paths));
  return paragraph(entry, [/^1?$/.test(quantity) ? "" : `×${quantity}`, ...figures]);
}

/** The words of an attack or a piece of armor: its remarks, and then its description. */
export function textOf(entry: Fields, remark = ""): string {
  const remarks = [remark, entry.line("basic.notes", "notes")].filter((said) => said !== "").join("; ");
  return paragraphs(withoutMarkup(remarks), entry.html("text", "description"));
}

/** The words of a skill whose rating is on the sheet; empty if it has none. */
export function textNote(entry: Fields): string {
  const note = paragraph(entry, []);
  if (note === entry.name) return "";
  entry.say("in-notes", "text");
  return note;
}

/** Everyone at the table reads a description, so one with a secret block goes whole into the notes. */
export function descriptionOf(actor: Fields): { readonly description: string; readonly note: string } {
  const paths = ["description", "basic.description"];
  const whole = actor.html("description", ...paths);
  const description = actor.publicHtml(...paths);
  if (description === whole) return { description, note: "" };
  actor.say("secret-moved", "description");
  return { description, note: whole };
}
