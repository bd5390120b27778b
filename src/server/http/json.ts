import type { FastifySerializerCompiler } from "fastify";
import type { z } from "zod";
import { compiled } from "../../contract/common/compiled.ts";
import { EntryView } from "../../contract/game/entries.ts";
import { CompactUpdate } from "../../contract/game/views.ts";
import { Done } from "../../contract/site/api.ts";

/** The way out for all that the API says. Parsing strips whatever the schema does not declare, and throws on what breaks it. */
export function jsonOf<Schema extends z.ZodType>(schema: Schema, value: z.output<Schema>): string {
  return JSON.stringify(compiled(schema).parse(value));
}

const written = new WeakMap<object, string>();

function onceAsJson(schema: z.ZodType, part: object): string {
  const json = written.get(part) ?? jsonOf(schema, part);
  written.set(part, json);
  return json;
}

const PARTS = Object.entries(CompactUpdate.shape);

/** An entry, or any other part of an update, is checked and written once for all the frames and the answer that hold it. */
export function updateJson(update: CompactUpdate): string {
  const fields: string[] = [];
  for (const [name, schema] of PARTS) {
    const part = update[name as keyof CompactUpdate];
    if (!part) continue;
    const entries = name === "added" || name === "changed" ? update[name] : undefined;
    const json = entries
      ? `[${entries.map((entry) => onceAsJson(EntryView, entry)).join()}]`
      : onceAsJson(schema, part);
    fields.push(`"${name}":${json}`);
  }
  return `{${fields.join()}}`;
}

function doneJson({ id, update }: Done): string {
  return `{"id":${JSON.stringify(id)},"update":${updateJson(update)}}`;
}

export const compileSerializer: FastifySerializerCompiler<z.ZodType> = ({ schema }) =>
  schema === Done ? doneJson : (value) => jsonOf(schema, value);
