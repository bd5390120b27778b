import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Imported } from "../../../contract/formats/character-file.ts";
import { put } from "../draft/draft.ts";
import { readCharacter } from "../read.ts";

export const FIXTURES = ["foundry-pc", "foundry-pc-1x", "foundry-npc", "foundry-npc-1x"] as const;
type Fixture = (typeof FIXTURES)[number];
type Json = ReturnType<typeof JSON.parse>;

export function pathOf(name: Fixture): string {
  return fileURLToPath(new URL(`${name}.json`, import.meta.url));
}

export function fixture(name: Fixture): Json {
  return JSON.parse(readFileSync(pathOf(name), "utf8"));
}

/** A copy, with these values at their dotted paths. */
export function changed(file: object, changes: Record<string, unknown>): Json {
  const copy = structuredClone(file);
  for (const [path, value] of Object.entries(changes)) put(copy, path.split("."), value);
  return copy;
}

export function read(file: unknown): ReturnType<typeof readCharacter> {
  return readCharacter(Buffer.from(JSON.stringify(file)));
}

export function readAs<Kind extends Imported["kind"]>(kind: Kind, file: unknown): Extract<Imported, { kind: Kind }> {
  const result = read(file);
  if ("code" in result || result.kind !== kind) throw new Error(`Not read as ${kind}: ${JSON.stringify(result)}`);
  return result as Extract<Imported, { kind: Kind }>;
}

/** Each notice as its code, subject and parameters: `read-as Honda cost 2+ 2`. */
export function said({ notices }: Imported): string[] {
  return notices.map(({ code, name, field, params }) =>
    [code, name, field, ...Object.values(params)].filter((part) => part !== null).join(" "),
  );
}

/** The sample PC with only these items, and with these values under `system`. By itself it gives no notice. */
export function pcWith(items: readonly unknown[], system: Record<string, unknown> = {}) {
  const changes = Object.entries(system).map(([path, value]) => [`system.${path}`, value]);
  const imported = readAs("pc", changed(fixture("foundry-pc"), { items, ...Object.fromEntries(changes) }));
  return { ...imported.body, notices: imported.notices, said: said(imported) };
}

export function entry(type: string, name: string, basic: object = {}, rest: object = {}): object {
  return { type, name, system: { basic, ...rest } };
}

/** The sample PC in Tirada's own format, as its GM gets it. */
export function ownFile(): Json {
  return { format: "tirada-character", version: 1, kind: "pc", ...readAs("pc", fixture("foundry-pc")).body };
}
