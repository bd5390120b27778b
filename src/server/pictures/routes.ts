import { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, PICTURE_TOO_LARGE, type Refusal } from "../../contract/common/refusals.ts";
import { PictureQuery, Uploaded } from "../../contract/site/writing.ts";
import { createQueues } from "../common/queue.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, refuse, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { canSeePicture } from "../store/picture-uses.ts";
import { receivePicture, storePicture } from "./uploads.ts";

export function pictureRoutes(api: App, services: Services): void {
  const { db, games } = services;
  const config = { access: "reader" } as const;

  api.get(
    "/games/:gameId/pictures/:pictureId",
    {
      config,
      schema: { summary: "A picture that I may see, as WebP", params: InGame.extend({ pictureId: z.string() }) },
    },
    async (request, reply) => {
      const { pictureId } = request.params;
      const allowed = await games.read(seatOf(request), (look) => canSeePicture(look, pictureId));
      if (!allowed) return refuse(reply, { code: "not-found" });
      // A browser may keep it, but must ask each time whether it may still show it.
      const etag = `"${pictureId}"`;
      reply.headers({ "cache-control": "private, no-cache", etag });
      if (request.headers["if-none-match"] === etag) return reply.status(304).send();
      const row = await db.selectFrom("pictures").select("bytes").where("id", "=", pictureId).executeTakeFirst();
      return row ? reply.type("image/webp").send(row.bytes) : refuse(reply, { code: "not-found" });
    },
  );

  api.register(async (scope: App) => {
    // The body is left unread, whatever type the browser gives the file, until its sender's earlier uploads are done.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));
    const enqueue = createQueues();
    const summary = "Upload a picture, sent as the body's bytes; only I can see it until something shows it";
    scope.post(
      "/games/:gameId/pictures",
      route({ access: "player", cost: "file" }, summary, { params: InGame, querystring: PictureQuery }, Uploaded),
      async (request, reply) => {
        const seat = seatOf(request);
        const bytes: Buffer | Refusal =
          Number(request.headers["content-length"]) > LIMITS.pictureBytes
            ? PICTURE_TOO_LARGE
            : await enqueue(seat.accountId, () => receivePicture(request.raw, request.query.purpose));
        // The rest of a body that is too large is not waited for.
        if (bytes === PICTURE_TOO_LARGE) reply.header("connection", "close");
        return answer(reply, isRefusal(bytes) ? bytes : await storePicture(services, seat, bytes));
      },
    );
  });
}
