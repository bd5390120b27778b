import { useSyncExternalStore } from "react";

interface Remembered<Value> {
  readonly use: () => Value;
  readonly choose: (value: Value) => void;
}

/** One of a few ways of showing things, which this browser keeps, and its other tabs follow. */
export function remembered<Value extends string>(
  slot: string,
  values: readonly Value[],
  usual: Value,
): Remembered<Value> {
  const read = (): Value => values.find((value) => value === localStorage.getItem(slot)) ?? usual;
  const changes = new EventTarget();
  function subscribe(listener: () => void): () => void {
    const ended = new AbortController();
    for (const source of [changes, window]) source.addEventListener("storage", listener, { signal: ended.signal });
    return () => ended.abort();
  }
  return {
    use: () => useSyncExternalStore(subscribe, read),
    choose: (value) => {
      localStorage.setItem(slot, value);
      changes.dispatchEvent(new Event("storage"));
    },
  };
}
