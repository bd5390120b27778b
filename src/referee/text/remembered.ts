/** Works a value out once for each object, which must never change, and keeps it for as long as that object lasts. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, work(key));
    return values.get(key) as Value;
  };
}
