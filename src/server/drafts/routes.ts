import { z } from "zod";
import { DraftQuery, HeldDraft, SaveDraft } from "../../contract/writing.ts";
import { lookAt } from "../games/games.ts";
import { seatOf } from "../http/access.ts";
import { answer, responses } from "../http/answers.ts";
import { type App, InGame } from "../http/types.ts";
import type { Services } from "../services.ts";
import { draftIn, saveDraft } from "./drafts.ts";

const PATH = "/games/:gameId/scenes/:sceneId/draft";

export function draftRoutes(api: App, { games }: Services): void {
  const config = { access: "player" } as const;
  const schema = {
    params: InGame.extend({ sceneId: z.string() }),
    querystring: DraftQuery,
    response: responses(HeldDraft),
  };

  api.get(PATH, { config, schema: { ...schema, summary: "My draft in a scene" } }, async (request, reply) => {
    const slot = { sceneId: request.params.sceneId, ...request.query };
    return answer(reply, await games.read(seatOf(request), (look) => draftIn(look, slot)));
  });

  const summary =
    "Keep my draft, unless one that it did not grow from is in the way; answers with the one that is kept";
  api.post(PATH, { config, schema: { ...schema, summary, body: SaveDraft } }, async (request, reply) => {
    const seat = seatOf(request);
    const slot = { sceneId: request.params.sceneId, ...request.query };
    const held = await games.write(seat.gameId, async (tx, state) => ({
      answer: await saveDraft(lookAt(tx, state, seat), seat.accountId, slot, request.body),
      change: null,
    }));
    return answer<HeldDraft>(reply, held);
  });
}
