import type { Sheet } from "../../contract/characters/sheet.ts";
import type { FieldChange } from "../../contract/common/card.ts";
import type { Affliction } from "../../contract/effects/shorthand.ts";

type Value = FieldChange["from"];
type Flat = Readonly<Record<string, Value | Affliction>>;
type Item = Flat & { readonly name: string };

/** Every difference between two sheets, for the log. */
export function differences(before: Sheet, after: Sheet): FieldChange[] {
  return (Object.keys(after) as (keyof Sheet)[]).flatMap((field): FieldChange[] => {
    const [from, to] = [before[field], after[field]];
    if (Array.isArray(from) && Array.isArray(to)) return listDifferences(field, from, to);
    if (typeof from === "object" || typeof to === "object")
      return flatDifferences(field, null, from as Flat, to as Flat);
    return from === to ? [] : [{ field, item: null, from, to }];
  });
}

function listDifferences(field: string, before: readonly Item[], after: readonly Item[]): FieldChange[] {
  const named = (items: readonly Item[], { name }: Item): Item | undefined => items.find((item) => item.name === name);
  return [
    ...before.filter((item) => !named(after, item)).map(({ name }) => ({ field, item: name, from: name, to: null })),
    ...after.flatMap((item) => {
      const old = named(before, item);
      return old
        ? flatDifferences(field, item.name, old, item)
        : [{ field, item: item.name, from: null, to: item.name }];
    }),
  ];
}

function flatDifferences(field: string, item: string | null, before: Flat, after: Flat): FieldChange[] {
  return Object.entries(after).flatMap(([key, to]): FieldChange[] => {
    const from = before[key] ?? null;
    if (isPlain(from) && isPlain(to)) return from === to ? [] : [{ field: `${field}.${key}`, item, from, to }];
    const parts = (value: Flat[string]): Flat => (isPlain(value) ? { kind: null, rounds: null } : value);
    return flatDifferences(`${field}.${key}`, item, parts(from), parts(to));
  });
}

function isPlain(value: Flat[string]): value is Value {
  return value === null || typeof value !== "object";
}
