import { Migrator } from "kysely";
import { copyDatabase, withChecked } from "./copy.ts";
import { codeOf, DataError } from "./data-error.ts";
import { databaseFile, safetyCopyFile } from "./folder.ts";
import { up as initial } from "./migrations/001-initial.ts";
import { up as writing } from "./migrations/002-writing.ts";
import { up as finding } from "./migrations/003-finding.ts";
import { up as alerts } from "./migrations/004-alerts.ts";
import { up as archive } from "./migrations/005-archive.ts";
import { up as relay } from "./migrations/006-relay.ts";
import { up as format2 } from "./migrations/007-format-2.ts";
import { up as seats } from "./migrations/008-seats.ts";
import { up as drafts } from "./migrations/009-drafts.ts";
import { up as pulse } from "./migrations/010-pulse.ts";
import { up as mail } from "./migrations/011-mail.ts";
import { up as storage } from "./migrations/012-storage.ts";
import { up as steps } from "./migrations/013-steps.ts";
import { up as library } from "./migrations/014-library.ts";
import { up as told } from "./migrations/015-told.ts";
import { up as visits } from "./migrations/016-visits.ts";
import { up as speakersAndNudges } from "./migrations/017-speakers-and-nudges.ts";
import { up as logWords } from "./migrations/018-log-words.ts";
import { up as codex } from "./migrations/019-codex.ts";
import { up as search } from "./migrations/020-search.ts";
import { up as movingIn } from "./migrations/021-moving-in.ts";
import { up as fewerIndexes } from "./migrations/022-fewer-indexes.ts";
import { up as outlines } from "./migrations/023-outlines.ts";
import type { Db } from "./tables.ts";

export const MIGRATIONS = {
  "001-initial": { up: initial },
  "002-writing": { up: writing },
  "003-finding": { up: finding },
  "004-alerts": { up: alerts },
  "005-archive": { up: archive },
  "006-relay": { up: relay },
  "007-format-2": { up: format2 },
  "008-seats": { up: seats },
  "009-drafts": { up: drafts },
  "010-pulse": { up: pulse },
  "011-mail": { up: mail },
  "012-storage": { up: storage },
  "013-steps": { up: steps },
  "014-library": { up: library },
  "015-told": { up: told },
  "016-visits": { up: visits },
  "017-speakers-and-nudges": { up: speakersAndNudges },
  "018-log-words": { up: logWords },
  "019-codex": { up: codex },
  "020-search": { up: search },
  "021-moving-in": { up: movingIn },
  "022-fewer-indexes": { up: fewerIndexes },
  "023-outlines": { up: outlines },
};

/** Brings the schema up to date. A SQLite database kept on disk gives its `dataDir`, and is backed up first. */
export async function migrate(db: Db, dataDir?: string): Promise<void> {
  const applied = await appliedMigrations(db);
  const [next] = pendingMigrations(applied, dataDir === undefined ? "DATABASE_URL" : databaseFile(dataDir));
  if (next === undefined) return;
  if (dataDir !== undefined && applied.length > 0) {
    // One a day at most, or a service that fails and restarts would fill the disk with them.
    const copy = safetyCopyFile(dataDir, `before-${next}-${new Date().toISOString().slice(0, 10)}`);
    withChecked(databaseFile(dataDir), true, (source) => copyDatabase(source, copy));
  }
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}

/** Throws if the database at `place` has been through a migration that this release does not know. */
export function pendingMigrations(applied: readonly string[], place: string): string[] {
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw new DataError("newer", place);
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

/** The Migrator would list only those that it knows. */
async function appliedMigrations(db: Db): Promise<string[]> {
  try {
    const ledger = db.withTables<{ kysely_migration: { name: string } }>().selectFrom("kysely_migration");
    return (await ledger.select("name").execute()).map(({ name }) => name);
  } catch (error) {
    // As PostgreSQL and SQLite each say that there is no such table.
    if (codeOf(error) === "42P01" || /no such table/.test(String(error))) return [];
    throw error;
  }
}
