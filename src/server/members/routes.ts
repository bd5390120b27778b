import { z } from "zod";
import { isRefusal } from "../../contract/common/refusals.ts";
import { Activity, Nudge } from "../../contract/site/activity.ts";
import {
  Created,
  InspectLink,
  Invitation,
  Invitations,
  Invite,
  Invited,
  Join,
  LinkInfo,
} from "../../contract/site/api.ts";
import { signIn } from "../accounts/sessions.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, Keyed, refuse, route } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import { activityOf, nudge } from "./activity.ts";
import { invite, listInvitations, revokeInvitation } from "./invitations.ts";
import { inspectLink, join } from "./join.ts";

export function memberRoutes(api: App, site: Site): void {
  const guessable = { access: "anyone", guessable: true } as const;

  api.post(
    "/links/inspect",
    route(guessable, "What a link is for, without using it up", { body: InspectLink }, LinkInfo),
    async ({ body, caller }, reply) => answer(reply, await inspectLink(site, body.token, caller?.account.id)),
  );

  api.post(
    "/join",
    route(guessable, "Join a game, with a new account or as me", { body: Join }, Created),
    async ({ body, caller }, reply) => {
      const guest = body.account ?? caller?.account;
      if (!guest) return refuse(reply, { code: "signed-out" });
      const joined = await join(site, body.token, guest);
      if (isRefusal(joined)) return refuse(reply, joined);
      if (joined.accountId !== caller?.account.id) await signIn(site, reply, joined.accountId, joined.proof);
      return { gameId: joined.gameId };
    },
  );

  api.get(
    "/games/:gameId/activity",
    route("gm", "Each player's last visit, last post and missed turns", { params: InGame }, Activity),
    (request) => site.games.read(seatOf(request), (look) => activityOf(look, site.clock())),
  );

  api.post(
    "/games/:gameId/nudges",
    route("gm", "Call a player back, at most once a day", { params: InGame, body: Nudge }, Activity),
    async (request, reply) =>
      answer(
        reply,
        await site.games.writeAside(seatOf(request), (look) => nudge(look, request.body.memberId, site.clock())),
      ),
  );

  api.get(
    "/games/:gameId/invitations",
    route("gm", "The game's invitations", { params: InGame }, Invitations),
    async ({ params }) => ({ invitations: await listInvitations(site, params.gameId) }),
  );

  api.post(
    "/games/:gameId/invitations",
    route("gm", "Invite one person", { params: InGame, headers: Keyed, body: Invite }, Invited),
    async (request, reply) => {
      const { headers, body } = request;
      const asked = { ...body, key: headers["idempotency-key"], origin: originOf(request, site.address) };
      return answer(reply, await invite(site, seatOf(request), asked));
    },
  );

  api.delete(
    "/games/:gameId/invitations/:invitationId",
    route("gm", "Revoke an invitation", { params: InGame.extend({ invitationId: z.string() }) }, Invitation),
    async ({ params }, reply) => answer(reply, await revokeInvitation(site, params.gameId, params.invitationId)),
  );
}
