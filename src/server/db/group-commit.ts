import type { Db } from "./tables.ts";

export type Commit = <Value>(work: (tx: Db) => Promise<Value>) => Promise<Value>;

interface Waiting {
  /** Does the work, and gives the way to announce its value. */
  readonly run: (tx: Db) => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

/** Bounds how long one transaction keeps everyone else from the database. */
const LARGEST_GROUP = 64;

/**
 * Work that arrives in one turn of the event loop shares a transaction, and so one wait for the disk. None of it is
 * answered before the commit. If any fails, each is run again alone, so that the fault stays with its own.
 */
export function createGroupCommit(db: Db): Commit {
  let gathering: Waiting[] | null = null;

  async function commit(group: readonly Waiting[]): Promise<void> {
    try {
      const announcements = await db.transaction().execute(async (tx) => {
        const done: (() => void)[] = [];
        for (const { run } of group) done.push(await run(tx));
        return done;
      });
      for (const announce of announcements) announce();
    } catch (error) {
      if (group.length === 1) group[0]?.fail(error);
      else for (const waiting of group) await commit([waiting]);
    }
  }

  function gather(): Waiting[] {
    const group: Waiting[] = [];
    setImmediate(() => {
      if (gathering === group) gathering = null;
      void commit(group);
    });
    return group;
  }

  return (work) =>
    new Promise((resolve, fail) => {
      if (gathering === null || gathering.length === LARGEST_GROUP) gathering = gather();
      gathering.push({ run: (tx) => work(tx).then((value) => () => resolve(value)), fail });
    });
}
