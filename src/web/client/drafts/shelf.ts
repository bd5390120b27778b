import type { Copy } from "./copy.ts";
import { pack, unpack } from "./remote.ts";

export interface Slot {
  readonly gameId: string;
  readonly name: string;
}

export type Storing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** One account's drafts on this device. Its tabs share them, so that none can store its own over another's. */
export interface Shelf {
  /** The same object for as long as nothing has changed. */
  readonly get: (slot: Slot) => Copy | null;
  readonly put: (slot: Slot, copy: Copy | null) => void;
  readonly slots: () => Slot[];
}

export function keysIn(storage: Storing): string[] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
}

export function createShelf(accountId: string, storage: Storing): Shelf {
  const prefix = `tirada.drafts.${accountId}.`;
  const keyOf = ({ gameId, name }: Slot): string => `${prefix}${gameId}.${name}`;
  const known = new Map<string, { readonly text: string | null; readonly copy: Copy | null }>();

  function read(text: string | null, before?: Copy | null): Copy | null {
    try {
      const copy = unpack<Copy | null>(text ?? "null");
      // Another tab has only saved it, and this one's editor need not start again.
      return copy?.value && before?.value && before.key === copy.key ? { ...copy, value: before.value } : copy;
    } catch {
      return null;
    }
  }

  return {
    get: (slot) => {
      const key = keyOf(slot);
      const [text, last] = [storage.getItem(key), known.get(key)];
      if (last?.text === text) return last.copy;
      const copy = read(text, last?.copy);
      known.set(key, { text, copy });
      return copy;
    },
    put: (slot, copy) => {
      const key = keyOf(slot);
      try {
        if (copy) storage.setItem(key, pack(copy));
        else storage.removeItem(key);
      } catch {
        // With the device's storage full, the page holds it until the server does.
      }
      known.set(key, { text: storage.getItem(key), copy });
    },
    slots: () =>
      [...new Set([...keysIn(storage), ...known.keys()])]
        .filter((key) => key.startsWith(prefix))
        .map((key) => {
          const [gameId = "", ...name] = key.slice(prefix.length).split(".");
          return { gameId, name: name.join(".") };
        }),
  };
}
