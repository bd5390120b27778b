import type { Chance } from "../../../../tools/simulation/model/chance.ts";
import type { Json } from "./described.ts";
import { TRICKY } from "./hostile.ts";

/** Returns a maker of values that fit a JSON Schema, at its extremes, with a game's real ids where a field names one. */
export function inventor(schemas: Json, ids: Readonly<Record<string, string>>, chance: Chance): (schema: Json) => Json {
  function invent(schema: Json, field: string): Json {
    if (schema.$ref) return invent(schemas[schema.$ref.split("/").at(-1)], field);
    const options = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    if (options) return invent(chance.pick(options), field);
    if ("const" in schema) return schema.const;
    if (schema.enum) return chance.pick(schema.enum);
    switch (chance.pick([schema.type].flat())) {
      case "object":
        return object(schema);
      case "array":
        return Array.from({ length: (schema.minItems ?? 0) + Number(chance.maybe(0.4)) }, () =>
          invent(schema.items, field),
        );
      case "integer":
      case "number":
        return chance.pick([schema.minimum ?? 0, schema.maximum ?? 1, Math.max(1, schema.minimum ?? 1)]);
      case "boolean":
        return chance.maybe(0.5);
      case "string":
        return text(schema, field);
      default:
        return null;
    }
  }

  function object({ properties = {}, required = [], additionalProperties }: Json): Json {
    const keys = [...new Set([...required, ...chance.some(0.3, Object.keys(properties))])];
    return Object.fromEntries(keys.map((key) => [key, invent(properties[key] ?? additionalProperties, key)]));
  }

  function text({ pattern, maxLength = 300 }: Json, field: string): string {
    if (pattern)
      return ids[field.replace(/s$/, "")] ?? chance.pick([...Object.values(ids), "constructor", "__proto__"]);
    return chance.maybe(0.2) ? chance.pick(TRICKY) : chance.pick(["1d6", "Sal y relojes", "ñ".repeat(maxLength)]);
  }

  return (schema) => invent(schema, "");
}
