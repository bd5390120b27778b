type DataProblem =
  | "no-database"
  | "no-file"
  | "file-exists"
  | "not-ours"
  | "damaged"
  | "newer"
  | "in-use"
  | "served"
  | "moved"
  | "no-addon"
  | "has-data"
  | "target-has-data"
  | "copy-differs"
  | "cannot-read"
  | "cannot-write";

/** Something about a database or a copy of one that whoever hosts must mend. The command puts it into words. */
export class DataError extends Error {
  readonly problem: DataProblem;
  readonly path: string;
  /** The system's code for the cause, if it has one. */
  readonly detail: string;

  constructor(problem: DataProblem, path: string, cause?: unknown) {
    super(`${problem}: ${path}`, { cause });
    this.problem = problem;
    this.path = path;
    this.detail = codeOf(cause);
  }
}

/** PostgreSQL cannot be reached or used. The message is its own or the driver's, neither of which repeats the URL. */
export class PostgresUnusable extends Error {
  constructor(cause: unknown) {
    // A host with several addresses fails with a code and no message.
    super((cause as Error).message || codeOf(cause));
  }
}

/** The code of an error from the system or a database driver, or else nothing. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Whether the disk took no more. SQLite calls it an I/O error if the cause is a quota, and 53100 is PostgreSQL's. */
export function isFailedWrite(code: string): boolean {
  return /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)$/.test(code);
}
