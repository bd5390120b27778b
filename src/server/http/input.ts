import { errorCodes } from "fastify";
import { LIMITS } from "../../contract/common/limits.ts";
import { excessOf } from "../../referee/text/json.ts";
import type { App } from "./types.ts";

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
