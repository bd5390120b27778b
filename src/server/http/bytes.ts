import type { FastifyError, FastifyRequest } from "fastify";
import type { Refusal } from "../../contract/common/refusals.ts";
import { refuse } from "./answers.ts";
import { handleError } from "./errors.ts";
import type { App } from "./types.ts";

/** Within this scope a body is bytes, whatever type the browser gives the file. */
export function takeBytes(scope: App, tooLarge: Refusal): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, bytes, done) => done(null, bytes));
  scope.setErrorHandler<FastifyError>((error, request, reply) =>
    error.statusCode === 413 ? reply.send(refuse(reply, tooLarge)) : handleError(error, request, reply),
  );
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
