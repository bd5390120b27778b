import type { Notice } from "../../contract/formats/notices.ts";
import { LibraryEntry } from "../../contract/library/entry.ts";
import type { LibraryKind } from "../../contract/library/kinds.ts";
import { at, isObject, shorten } from "../sheets/draft/draft.ts";
import { finish, fitted } from "../sheets/finish.ts";
import { draftFoundry } from "../sheets/foundry/actor.ts";
import { attackOf } from "../sheets/foundry/attack.ts";
import { type Fields, fieldsOf, lineOf } from "../sheets/foundry/fields.ts";
import { withoutMarkup } from "../sheets/foundry/html.ts";
import { itemOf } from "../sheets/foundry/item.ts";
import { abilityOf, armorOf, gearOf, skillOf } from "../sheets/foundry/lists.ts";
import { paragraphs } from "../sheets/foundry/notes.ts";
import type { Document, Skip } from "./child/protocol.ts";

/** The figures that may say more than an entry has a field for, by their paths in both shapes. */
const FIGURES = {
  cost: ["basic.cost", "costPoints"],
  level: ["basic.level", "level"],
  damage: ["basic.damage", "damage"],
  depletion: ["basic.depletion", "depletion"],
  quantity: ["basic.quantity", "quantity"],
};
type Figure = keyof typeof FIGURES;

/** What such a figure is called when it is written into the entry's text. */
export type Labels = Readonly<Record<Figure | "price" | "practiced", string>>;

export interface Read {
  readonly entry: LibraryEntry;
  readonly notices: readonly Notice[];
}

/** An entry that is not yet held to any limit. */
interface Loose {
  readonly kind: LibraryKind;
  readonly details: object;
}

const SYSTEM = "cyphersystem";
/** These say that a figure was not taken as the file has it. */
const INEXACT: readonly Notice["code"][] = ["read-as", "value-left-out"];
/** These speak of a sheet, of what a pack's pictures already say, or of what is kept in other words. */
const UNSAID: readonly Notice["code"][] = ["picture", "in-notes", "skill-added", "no-step"];

export function skip(document: Document, reason: Skip["reason"], params: Skip["params"] = {}): Skip {
  return { name: shorten(lineOf(document.name)) || null, reason, params };
}

/** A Foundry item or actor. */
export function entryOf(document: Document, labels: Labels): Read | Skip {
  const notices: Notice[] = [];
  const name = lineOf(document.name);
  const fields = fieldsOf(document, { name, secret: false }, notices);
  if (!isObject(document.system ?? document.data) || fields.type === "") return otherThan(document);
  const system = at(document, "_stats.systemId") ?? at(document, "flags.exportSource.system");
  if (system && lineOf(system).toLowerCase() !== SYSTEM) return skip(document, "other-system");
  if (fields.type === "npc") return creatureOf(document);
  if (fields.type === "pc") return skip(document, "character");
  if (fields.type === "vehicle") return skip(document, "vehicle");
  // Older files do not name their system. In the others a description is an object.
  if (isObject(fields.raw("description"))) return skip(document, "other-system");
  if (fields.flag("archived")) return skip(document, "archived");

  const loose = looseItem(fields, labels);
  if (typeof loose === "string") return skip(document, loose, loose === "other-type" ? { type: fields.type } : {});
  return held(document, withWords(loose, fields, notices, labels), notices);
}

function otherThan(document: Document): Skip {
  if ("pages" in document || "content" in document) return skip(document, "journal");
  const [, type] = /^!(\w+)!/.exec(lineOf(document._key)) ?? [];
  return type ? skip(document, "other-type", { type: shorten(type) }) : skip(document, "unknown");
}

function creatureOf(document: Document): Read | Skip {
  const draft = draftFoundry(document, "");
  const read = "code" in draft ? draft : finish(draft);
  if ("code" in read && read.code === "file-unknown") return skip(document, "other-system");
  if ("code" in read) return skip(document, "invalid", { path: read.params?.path ?? "items" });
  if (read.kind !== "npc") return skip(document, "character");
  return held(document, { kind: "creature", details: read.body.npc }, read.notices);
}

function looseItem(fields: Fields, labels: Labels): Loose | Skip["reason"] {
  switch (fields.type) {
    case "ability":
      return { kind: "ability", details: abilityOf(fields) };
    case "skill": {
      const details = skillOf(fields);
      if (details) return { kind: "skill", details };
      if (fields.word("basic.rating", "skillLevel") !== "practiced") return "no-step";
      // A sheet's skills all give a step. Practice is an ability, whose text suggests its effect.
      const text = paragraphs(`${labels.practiced} ${fields.name}.`, fields.html("text", "description"));
      return { kind: "ability", details: { name: fields.name, cost: 0, pool: "intellect", eases: 0, text } };
    }
    case "attack":
      // Training is its wielder's, and so no part of the weapon.
      return { kind: "weapon", details: { ...attackOf(fields, []), skill: null } };
    case "armor":
      return { kind: "armor", details: armorOf(fields) };
    case "equipment":
    case "ammo":
      return { kind: "gear", details: gearOf(fields) };
    case "material":
    case "oddity": {
      const found = itemOf(fields);
      if (!found) return "archived";
      const { name, quantity, text, kind, level } = found;
      return { kind: "gear", details: { name, quantity, note: text, item: { kind, level } } };
    }
    case "cypher":
    case "artifact": {
      const details = itemOf(fields);
      return details ? { kind: fields.type, details: { ...details, identified: true } } : "archived";
    }
    default:
      return "other-type";
  }
}

/** Writes below its text whatever its figures say and its fields cannot, such as a cost of "2+", and drops those notices. */
function withWords({ kind, details }: Loose, fields: Fields, notices: Notice[], labels: Labels): Loose {
  if (kind === "skill") {
    if (fields.publicHtml("description") !== "") fields.say("left-out", "text");
    return { kind, details };
  }
  const field = kind === "gear" ? "note" : "text";
  const text = String(at(details, field) ?? fields.html(field, "description"));
  const lines = (Object.keys(FIGURES) as Figure[]).flatMap((figure) => {
    const index = notices.findIndex((notice) => notice.field === figure && INEXACT.includes(notice.code));
    if (index < 0) return [];
    notices.splice(index, 1);
    const pool = figure === "cost" && at(details, "cost") === 0 ? fields.line("basic.pool", "costPool") : "";
    return `${labels[figure]}: ${withoutMarkup(fields.line(...FIGURES[figure]))} ${pool.replace(/^pool$/i, "")}`.trim();
  });
  const price = ["price", "price.category", "price.priceTag"].map((path) => fields.line(path));
  const said = price.filter((part) => !/^(none)?$/i.test(part)).join(", ");
  if (said) lines.push(`${labels.price}: ${said}`);
  const remark = withoutMarkup(fields.line("basic.notes", "notes"));
  const whole = paragraphs(text, text.includes(remark) ? "" : remark, lines.join("\n"));
  return { kind, details: { ...details, [field]: whole } };
}

/** Brings an entry within the limits of its kind. */
export function held(document: Document, { kind, details }: Loose, notices: Notice[]): Read | Skip {
  const schema = LibraryEntry.options.find(({ shape }) => shape.kind.value === kind)?.shape.details;
  const within = schema && (schema.safeParse(details).data ?? fitted<object>(schema, details, notices));
  if (!within || "code" in within) return skip(document, "invalid", { path: String(at(within, "params.path") ?? "") });
  const entry = { kind, details: within } as LibraryEntry;
  return { entry, notices: notices.filter(({ code }) => !UNSAID.includes(code)) };
}
