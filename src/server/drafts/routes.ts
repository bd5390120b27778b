import type { FastifyRequest } from "fastify";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import { DraftQuery, Drafts, HeldDraft, HeldForm, SaveDraft, SaveForm } from "../../contract/site/writing.ts";
import { canSeeScene } from "../../table/index.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { type App, answer, InGame, InScene, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import type { Look } from "../store/seats.ts";
import { draftIn, draftsOf, NO_SCENE, type Slot, saveDraft } from "./drafts.ts";

const [ALL, IN_SCENE] = ["/games/:gameId/drafts", "/games/:gameId/scenes/:sceneId/draft"];

function sceneSlot({ state, viewer }: Look, sceneId: string, purpose: string): Slot | Refusal {
  if (!canSeeScene(state, viewer, sceneId)) return { code: "not-found" };
  return { member_id: viewer.member.id, scene_id: sceneId, purpose };
}

export function draftRoutes(api: App, { games, clock }: Services): void {
  const inScene = { params: InScene, querystring: DraftQuery };

  function save<Draft>(
    request: FastifyRequest,
    slotIn: (look: Look) => Slot | Refusal,
    offer: Parameters<typeof saveDraft<Draft>>[3],
  ): ReturnType<typeof saveDraft<Draft>> {
    const seat = seatOf(request);
    const saver = { accountId: seat.accountId, sessionId: callerOf(request).sessionId, now: clock() };
    return games.writeAside(seat, async (look) => {
      const slot = slotIn(look);
      return isRefusal(slot) ? slot : saveDraft(look.db, saver, slot, offer);
    });
  }

  api.get(ALL, route("reader", "All my drafts in a game", { params: InGame }, Drafts), (request) =>
    games.read(seatOf(request), ({ db, viewer }) => draftsOf(db, viewer.member.id)),
  );

  const keepForm = "Keep what I have typed into a form, as a scene's draft is kept";
  api.post(ALL, route("player", keepForm, { params: InGame, body: SaveForm }, HeldForm), async (request, reply) => {
    const slot = { member_id: seatOf(request).memberId, scene_id: NO_SCENE, purpose: request.body.name };
    return answer<HeldForm>(reply, await save(request, () => slot, request.body));
  });

  api.get(IN_SCENE, route("player", "My draft in a scene", inScene, HeldDraft), async (request, reply) => {
    const held = await games.read(seatOf(request), async (look): Promise<HeldDraft | Refusal> => {
      const slot = sceneSlot(look, request.params.sceneId, request.query.purpose);
      return isRefusal(slot) ? slot : draftIn(look.db, slot);
    });
    return answer<HeldDraft>(reply, held);
  });

  const summary =
    "Keep my draft, unless one that it did not grow from is in the way; answers with the one that is kept";
  api.post(IN_SCENE, route("player", summary, { ...inScene, body: SaveDraft }, HeldDraft), async (request, reply) => {
    const { params, query, body } = request;
    const held = await save(request, (look) => sceneSlot(look, params.sceneId, query.purpose), body);
    return answer<HeldDraft>(reply, held);
  });
}
