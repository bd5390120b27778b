import { z } from "zod";

// A compiled schema parses several times as fast. But `z.compile` writes a schema out in full wherever it is used, which
// for a whole game is megabytes of code. So the large ones are compiled apart, each when it is first needed.

const known = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, compiled on its first use. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!known.has(schema)) {
    const copy = schema.clone();
    // The parse's own context is passed on. Without it, each reference would try its code again on what is at fault.
    copy._zod.run = (payload, context) => {
      copy._zod.run = z.compile(schema)._zod.run;
      return copy._zod.run(payload, context);
    };
    known.set(schema, copy);
  }
  return known.get(schema) as Schema;
}

/** For a large schema: those that hold it call its code, and do not repeat it. */
export function byReference<Schema extends z.ZodType>(schema: Schema): z.ZodLazy<Schema> {
  const lazy = z.lazy(() => compiled(schema));
  // Zod takes a lazy schema that it has not looked into for a recursive one, and will not compile those.
  void lazy._zod.innerType;
  return lazy;
}

type Kinds = readonly [z.ZodObject, ...z.ZodObject[]];

/** One of many large kinds, of which only those that turn up are compiled. */
export function oneKindOf<const Options extends Kinds>(options: Options): z.ZodLazy<z.ZodDiscriminatedUnion<Options>> {
  // A reference parses as what it refers to.
  return byReference(z.discriminatedUnion("kind", options.map(byReference) as unknown as Options));
}
