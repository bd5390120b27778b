import { errorCodes, type FastifyError, type FastifyRequest } from "fastify";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { excessOf } from "../../referee/text/json.ts";
import { handleError } from "./errors.ts";
import { type App, refuse } from "./routes.ts";

export const BODY_LIMIT = 1024 * 1024;
const SHAPE = { nesting: LIMITS.nesting, values: LIMITS.bodyValues };

/** A body is JSON of a bounded shape. */
export function takeJson(app: App): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>("application/json", { parseAs: "buffer" }, (request, bytes, done) => {
    if (excessOf(bytes, SHAPE)) done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    else parse(request, bytes.toString(), done);
  });
}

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
