import type { FastifySerializerCompiler } from "fastify";
import type { z } from "zod";
import { compiled } from "../../contract/common/compiled.ts";

/** The way out for all that the API says. Parsing strips whatever the schema does not declare, and throws on what breaks it. */
export function jsonOf<Schema extends z.ZodType>(schema: Schema, value: z.output<Schema>): string {
  return JSON.stringify(compiled(schema).parse(value));
}

export const compileSerializer: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (value) =>
    jsonOf(schema, value);
