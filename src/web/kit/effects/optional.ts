import type { Bound } from "../../ui/Field.tsx";
import { withFields } from "./shapes.ts";

type OptionalBinder<Values> = <Key extends keyof Values & string, const Empty>(
  key: Key,
  empty: Empty,
) => Bound<NonNullable<Values[Key]> | Empty>;

/** As `binder`, for fields that may be left out: one that is shows as `empty`, and one that is made so is left out. */
export function optional<Values extends object>({ name, value, onChange }: Bound<Values>): OptionalBinder<Values> {
  return (key, empty) => ({
    name: `${name}.${key}`,
    value: value[key] ?? empty,
    onChange: (next) => {
      const left = Object.is(next, empty) || Number.isNaN(next);
      onChange(withFields(value, { [key]: left ? undefined : next } as Partial<Values>));
    },
  });
}
