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
