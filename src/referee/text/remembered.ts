/** Works a value out once for each object, which must never change, and keeps it for as long as that object lasts. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = work(key);
    values.set(key, value);
    return value;
  };
}
