import type { IncomingMessage } from "node:http";
import { errorCodes } from "fastify";
import { excessOf, storable } from "../../contract/json.ts";
import { LIMITS } from "../../contract/limits.ts";
import type { App } from "./types.ts";

export const BODY_LIMIT = 1024 * 1024;
const SHAPE = { nesting: LIMITS.nesting, values: LIMITS.bodyValues };

/** A body is JSON of a bounded shape, with no text that a database would refuse. */
export function takeJson(app: App): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>("application/json", { parseAs: "buffer" }, (request, bytes, done) => {
    if (excessOf(bytes, SHAPE)) done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    else parse(request, storable(bytes.toString()), done);
  });
}

/** NUL becomes U+FFFD, so that an id with one is missing like any other, on either database. */
export function storableUrl({ url = "/" }: IncomingMessage): string {
  return url.replaceAll("%00", "%EF%BF%BD");
}
