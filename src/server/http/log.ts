import type { FastifyRequest, FastifyServerOptions } from "fastify";

// A log is read by whoever hosts, and pasted into bug reports, so it holds no token and nothing that a member wrote.

/** Causes are followed this far, in case they run in a circle. */
const CAUSES = 3;

interface Logged {
  readonly type: string;
  readonly message: string;
  readonly stack: string;
  readonly [detail: string]: unknown;
}

export const LOGGER: NonNullable<FastifyServerOptions["logger"]> = {
  level: "warn",
  stream: process.stderr,
  serializers: {
    // The route's pattern, not its URL: a search is in the query, and a mangled link can put its token in the path.
    req: ({ method, routeOptions }: FastifyRequest) => ({ method, route: routeOptions.url }),
    err: (error: unknown) => describeError(error),
  },
};

/** Only the fields named here: PostgreSQL's errors, for one, carry the whole row that failed. */
function describeError(error: unknown, causes = CAUSES): Logged {
  if (!(error instanceof Error)) return { type: typeof error, message: "", stack: "" };
  const { code, constraint, issues } = error as { code?: unknown; constraint?: unknown; issues?: unknown };
  const frames = error.stack?.replace(error.message, "").split("\n").slice(1) ?? [];
  return {
    type: error.name,
    // Parsers and databases quote the input that they choked on, and do not escape the quotes within it.
    // V8 ends its complaint about `in` with the value, unquoted.
    message: error.message.replace(/'in' operator.*|["'].*["']/s, "…"),
    stack: frames.join("\n"),
    code,
    constraint,
    paths: Array.isArray(issues) ? issues.map(({ path }: { path?: unknown[] }) => path?.join(".")) : undefined,
    cause: error.cause !== undefined && causes > 0 ? describeError(error.cause, causes - 1) : undefined,
  };
}
