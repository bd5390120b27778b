import { LIMITS } from "../../../contract/common/limits.ts";
import { same } from "../../../referee/text/same.ts";
import { newKey } from "../request.ts";

// A device's copy of one draft, and how it is reconciled with the server's copy.

/** A draft at one moment. With no value it was sent or emptied; with no key either, there never was one. */
export interface Version<Value = unknown> {
  readonly key: string | null;
  readonly value: Value | null;
}

export interface Held extends Version {
  /** Keys that the server once had, though others may have followed. */
  readonly taken?: readonly string[];
}

export interface Copy<Value = unknown> extends Version<Value> {
  /** The server's version that this one grew from. */
  readonly base: Version;
  /** One that was offered with no answer, and so may have been kept. */
  readonly offered: Version | null;
  /** The keys of its earlier states that may yet reach the server. */
  readonly earlier: readonly string[];
  /** What another device made of it meanwhile. The writer picks between the two. */
  readonly rival: Version<Value> | null;
  /** Changes from here and from elsewhere have been joined in it. */
  readonly merged?: boolean;
}

export type Merge = (base: unknown, mine: unknown, theirs: unknown) => unknown;

export const NOTHING: Version<never> = { key: null, value: null };

export function copyOf({ key, value }: Version): Copy {
  return { key, value, base: { key, value }, offered: null, earlier: [], rival: null };
}

export function isSaved({ key, base }: Copy): boolean {
  return key === base.key;
}

export function rewritten(copy: Copy, value: unknown): Copy {
  return same(copy.value, value) ? copy : { ...copy, key: newKey(), value, merged: false };
}

export function offering(copy: Copy): Copy {
  const { key, value } = copy;
  const earlier = [...new Set([...copy.earlier, key ?? ""])].slice(1 - LIMITS.draftKeys);
  return { ...copy, offered: { key, value }, earlier };
}

/** The writer's pick between a draft and its rival. */
export function chosen(copy: Copy, winner: "mine" | "rival"): Copy {
  if (!copy.rival) return copy;
  return winner === "rival" ? copyOf(copy.rival) : { ...copyOf(copy.rival), key: newKey(), value: copy.value };
}

/** If only one copy has changed, that one wins. If both have, they are merged, or else the writer chooses. */
export function reconciled(before: Copy, { taken = [], ...held }: Held, merge?: Merge): Copy {
  const { offered, earlier } = before;
  const arrived =
    offered &&
    (held.key === offered.key || taken.includes(offered.key ?? "") || same(held.value, offered.value ?? undefined));
  const copy = { ...before, base: arrived ? offered : before.base, offered: null, rival: null };
  const { key, value, base } = copy;

  // The server knows nothing of it, as after a restored backup, so it was not sent.
  if (held.key === null) return value === null ? copyOf(NOTHING) : { ...copy, base: NOTHING };
  // The server tidies what it keeps, and an editor that is given its own text anew loses its caret.
  if (held.key === key && held.value !== null) return { ...copy, base: { key, value }, earlier: [] };
  if (same(held.value, value)) return { ...copy, ...copyOf({ key: held.key, value }) };
  if (isSaved(copy)) return copyOf(held);

  const mine = held.key === base.key || earlier.includes(held.key);
  const untouched =
    held.value === null
      ? base.value === null && (held.key === base.key || !mine)
      : mine || same(held.value, base.value);
  if (untouched) return { ...copy, base: held };
  if (value === null) return copyOf(held);
  if (!merge) return { ...copy, rival: held };
  const joined = merge(base.value, value, held.value);
  return joined === held.value
    ? copyOf(held)
    : { ...copyOf(held), key: newKey(), value: joined, merged: joined !== value };
}
