import { type Problem, problemsOf } from "../../ui/problems.ts";
import { newKey, type request } from "../request.ts";
import { type Copy, chosen, copyOf, type Held, isSaved, NOTHING, offering, reconciled, rewritten } from "./copy.ts";
import { fetchDrafts, fetchNotes, mergeOf, NOTES, ON_DEVICE, offer } from "./remote.ts";
import type { Shelf, Slot } from "./shelf.ts";

/** Whatever one account has typed and not sent, kept on the device at once and on the server soon after. */
export interface Store {
  readonly get: Shelf["get"];
  /** Why the server does not have it. */
  readonly problem: (slot: Slot) => Problem | null;
  /** With null, empties it. */
  readonly write: (slot: Slot, value: unknown) => void;
  readonly choose: (slot: Slot, winner: "mine" | "rival") => void;
  /** A command has been accepted under the key of this copy, which empties the server's. */
  readonly sent: (slot: Slot, copy: Copy) => void;
  /** Takes on what other devices have done in a game, or to this one draft, and then saves. */
  readonly refresh: (where: Slot | Pick<Slot, "gameId">) => Promise<void>;
  /** Brings one draft and the server's together, in as few requests as it can. */
  readonly settle: (slot: Slot) => Promise<void>;
  /** Offers the server all that it lacks, of every game. */
  readonly save: () => Promise<void>;
  /** What exists on this device alone. */
  readonly unsaved: () => Slot[];
  /** Drops this device's copies: of a game, but for notes that are still to be saved, or else all. */
  readonly forget: (gameId?: string) => void;
}

interface Surroundings {
  readonly shelf: Shelf;
  readonly ask: typeof request;
  readonly onChange: () => void;
  /** Something is left to save: soon, or after a failure that may pass. */
  readonly onUnsaved: (failure?: unknown) => void;
}

/** A retry is needed only when another device saves at the same instant, so a few are enough. */
const TRIES = 3;

export function createStore({ shelf, ask, onChange, onUnsaved }: Surroundings): Store {
  const problems = new Map<string, Problem | null>();
  const idOf = ({ gameId, name }: Slot): string => `${gameId}.${name}`;
  let queue = Promise.resolve();
  /** Goes up on forgetting, so that an answer that was on its way brings nothing back. */
  let era = 0;

  function put(slot: Slot, copy: Copy | null): void {
    if (copy !== shelf.get(slot)) shelf.put(slot, copy);
    onChange();
  }

  function note(slot: Slot, problem: Problem | null): void {
    problems.set(idOf(slot), problem);
    onChange();
  }

  function isUnsaved(slot: Slot): boolean {
    const copy = shelf.get(slot);
    return copy !== null && !isSaved(copy) && !slot.name.startsWith(ON_DEVICE);
  }

  /** `asked` is the copy at the time of asking. If another tab has heard from the server since, this is old news. */
  async function receive(slot: Slot, asked: Copy | null, held: Held, since: number): Promise<void> {
    const before = shelf.get(slot);
    const merge = before && reconciled(before, held).rival ? await mergeOf(slot.name) : undefined;
    const copy = shelf.get(slot);
    if (since !== era || (copy?.base.key ?? null) !== (asked?.base.key ?? null)) return;
    if (copy) put(slot, reconciled(copy, held, merge));
    else if (held.value !== null) put(slot, copyOf(held));
    if (!isUnsaved(slot)) note(slot, null);
  }

  async function pull(gameId: string, notes: boolean): Promise<void> {
    const since = era;
    const asked = new Map(
      shelf
        .slots()
        .filter((slot) => slot.gameId === gameId && (slot.name === NOTES) === notes && !slot.name.startsWith(ON_DEVICE))
        .map((slot) => [slot.name, shelf.get(slot)]),
    );
    const all = await (notes ? fetchNotes : fetchDrafts)(ask, gameId);
    for (const name of new Set([...asked.keys(), ...all.keys()])) {
      await receive({ gameId, name }, asked.get(name) ?? null, all.get(name) ?? NOTHING, since);
    }
  }

  async function push(slot: Slot): Promise<void> {
    // A version left in doubt is settled before another is offered.
    if (shelf.get(slot)?.offered) await pull(slot.gameId, slot.name === NOTES);
    for (let tries = 0; tries < TRIES; tries++) {
      const [copy, since] = [shelf.get(slot), era];
      if (!copy || !isUnsaved(slot)) break;
      put(slot, offering(copy));
      await receive(slot, copy, await offer(ask, slot.gameId, slot.name, copy), since);
      const now = shelf.get(slot);
      // What has been typed meanwhile waits for its own pause.
      if (now?.rival || now?.base.value === copy.value || now?.base.key === copy.key) break;
    }
    note(slot, null);
  }

  async function attempt(slot: Slot | null, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (slot) note(slot, problemsOf(error)[0] ?? null);
      onUnsaved(error);
    }
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    queue = queue.then(work);
    return queue;
  }

  async function pushAll(): Promise<void> {
    for (const slot of shelf.slots().filter(isUnsaved)) await attempt(slot, () => push(slot));
  }

  function change(slot: Slot, next: (copy: Copy) => Copy): void {
    const copy = shelf.get(slot) ?? copyOf(NOTHING);
    const changed = next(copy);
    if (changed === copy) return;
    put(slot, changed);
    if (isUnsaved(slot)) onUnsaved();
  }

  return {
    get: shelf.get,
    problem: (slot) => problems.get(idOf(slot)) ?? null,
    write: (slot, value) => change(slot, (copy) => rewritten(copy, value)),
    choose: (slot, winner) => change(slot, (copy) => chosen(copy, winner)),
    sent: (slot, { key, base }) =>
      change(slot, (copy) => {
        // What has been written in its place since, as from another tab, stays.
        if (copy.key !== key) return copy;
        const emptied = copyOf({ key, value: null });
        // If the server would not keep this version, it still holds an earlier one.
        return base.key === key ? emptied : { ...emptied, key: newKey(), earlier: base.key === null ? [] : [base.key] };
      }),
    refresh: (where) =>
      inTurn(async () => {
        const slot = "name" in where ? where : null;
        await attempt(slot, () => pull(where.gameId, slot?.name === NOTES));
        await pushAll();
      }),
    settle: (slot) =>
      inTurn(() => attempt(slot, () => (isUnsaved(slot) ? push(slot) : pull(slot.gameId, slot.name === NOTES)))),
    save: () => inTurn(pushAll),
    unsaved: () => shelf.slots().filter((slot) => isUnsaved(slot) && shelf.get(slot)?.value !== null),
    forget: (gameId) => {
      era++;
      for (const slot of shelf.slots()) {
        if (gameId === undefined || (slot.gameId === gameId && !(slot.name === NOTES && isUnsaved(slot))))
          put(slot, null);
      }
    },
  };
}
