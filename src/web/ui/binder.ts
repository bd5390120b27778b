export interface Bound<Value> {
  readonly name: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export type Binder<Values> = <Key extends keyof Values & string>(key: Key) => Bound<Values[Key]>;

/** Gives a field the props that tie it to one key of an object, which sits at `path` in the request's body. */
export function binder<Values>(values: Values, onChange: (values: Values) => void, path?: string): Binder<Values> {
  return (key) => ({
    name: path ? `${path}.${key}` : key,
    value: values[key],
    onChange: (value) => onChange({ ...values, [key]: value }),
  });
}

/** The fields of `after` that differ from `before`, each of them whole. */
export function changedFields<Values extends object>(before: Values, after: Values): Partial<Values> {
  const keys = Object.keys(after) as (keyof Values)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<Values>;
}
