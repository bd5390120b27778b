import { STORY_LIMITS } from "../../contract/common/limits.ts";
import { isRefusal } from "../../contract/common/refusals.ts";
import { OfPacks, StartPacks } from "../../contract/formats/packs.ts";
import { MoveIn, OfScenes, ReadStory, Speakers } from "../../contract/site/moving.ts";
import { sendReports } from "../archive/routes.ts";
import { advanceImport } from "../archive/staging.ts";
import { beginReading, LAPSED, startUpload } from "../archive/uploads.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, refuse, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { confirmStory } from "./confirm.ts";
import { previewStory, TOO_LARGE } from "./preview.ts";
import { unknownSpeakers } from "./speakers.ts";

export function movingRoutes(api: App, services: Services): void {
  api.post(
    "/games/:gameId/stories",
    route(
      { access: "gm", cost: "file" },
      "Start moving a story in, in place of any unfinished import of mine; the pieces go where a game's do",
      { params: InGame, body: StartPacks },
      OfPacks,
    ),
    async (request, reply) => {
      const { bytes } = request.body;
      if (bytes > STORY_LIMITS.bytes) return refuse(reply, TOO_LARGE);
      return answer(reply, await startUpload(services, seatOf(request).accountId, bytes));
    },
  );

  api.post(
    "/games/:gameId/stories/speakers",
    route(
      "gm",
      "The unknown NPCs that speak to everyone in these scenes",
      { params: InGame, body: OfScenes },
      Speakers,
    ),
    (request) => services.games.read(seatOf(request), (look) => unknownSpeakers(look, request.body.sceneIds)),
  );

  const params = InGame.extend(OfPacks.shape);

  api.post(
    "/games/:gameId/stories/:importId/preview",
    {
      config: { access: "gm" },
      schema: {
        summary: "Read the files, reporting progress and then what they hold as lines of JSON",
        params,
        body: ReadStory,
      },
    },
    async (request, reply) => {
      const seat = seatOf(request);
      const upload = { importId: request.params.importId, accountId: seat.accountId };
      const refusal = await beginReading(services, upload, request.body.files);
      return refusal ? refuse(reply, refusal) : sendReports(reply, previewStory(services, seat, upload, request.body));
    },
  );

  api.post(
    "/games/:gameId/stories/:importId/confirm",
    {
      config: { access: "gm", cost: "file" },
      schema: { summary: "Add what is new, reporting progress and outcome as lines of JSON", params, body: MoveIn },
    },
    async (request, reply) => {
      const seat = seatOf(request);
      const [{ importId }, { accountId }] = [request.params, seat];
      const stage = { game_id: importId, account_id: accountId, status: "story-previewed" } as const;
      const upload = await advanceImport(services, stage, async (_, bytes) => ({ importId, accountId, bytes }));
      if (isRefusal(upload)) return refuse(reply, LAPSED);
      return sendReports(reply, confirmStory(services, seat, upload, request.body));
    },
  );
}
