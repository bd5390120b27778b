import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import type { Refusal, RefusalCode } from "../../contract/common/refusals.ts";
import { codeOf, isFailedWrite } from "../db/data-error.ts";
import { refuse } from "./answers.ts";
import { problemsOf } from "./problems.ts";

/** Fastify's way from a validator to the error handler is an Error. */
class InvalidInput extends Error {
  readonly problems: readonly Refusal[];

  constructor(problems: readonly Refusal[]) {
    super("The request does not match its schema");
    this.problems = problems;
  }
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const parsed = schema.safeParse(data, { reportInput: true });
    return parsed.success ? { value: parsed.data } : { error: new InvalidInput(problemsOf(parsed.error.issues)) };
  };

const BY_STATUS: Readonly<Record<number, RefusalCode>> = {
  403: "forbidden",
  404: "not-found",
  413: "too-large",
  414: "not-found",
  415: "unsupported-media",
};

/** Gives what Fastify and its plugins throw the shape of every other refusal. */
export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const [first = refusalFor(error), ...others] = error instanceof InvalidInput ? error.problems : [];
  if (first.code === "server-error" || first.code === "storage-full")
    request.log.error({ err: error, req: request }, "request failed");
  reply.send(refuse(reply, first, others));
}

function refusalFor(error: FastifyError): Refusal {
  if (isFailedWrite(codeOf(error))) return { code: "storage-full" };
  const status = error.statusCode ?? 500;
  return { code: status >= 500 ? "server-error" : (BY_STATUS[status] ?? "invalid-input") };
}
