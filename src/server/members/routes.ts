import { z } from "zod";
import { isRefusal } from "../../contract/common/refusals.ts";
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
import { type App, answer, InGame, Keyed, refuse, responses } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import { invite, listInvitations, revokeInvitation } from "./invitations.ts";
import { inspectLink, join } from "./join.ts";

export function memberRoutes(api: App, site: Site): void {
  api.post(
    "/links/inspect",
    {
      config: { access: "anyone", guessable: true },
      schema: { summary: "What a link is for, without using it up", body: InspectLink, response: responses(LinkInfo) },
    },
    async ({ body, caller }, reply) => answer(reply, await inspectLink(site, body.token, caller?.account.id)),
  );

  api.post(
    "/join",
    {
      config: { access: "anyone", guessable: true },
      schema: { summary: "Join a game, with a new account or as me", body: Join, response: responses(Created) },
    },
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
    "/games/:gameId/invitations",
    {
      config: { access: "gm" },
      schema: { summary: "The game's invitations", params: InGame, response: responses(Invitations) },
    },
    async ({ params }) => ({ invitations: await listInvitations(site, params.gameId) }),
  );

  api.post(
    "/games/:gameId/invitations",
    {
      config: { access: "gm" },
      schema: {
        summary: "Invite one person",
        params: InGame,
        headers: Keyed,
        body: Invite,
        response: responses(Invited),
      },
    },
    async (request, reply) => {
      const { headers, body } = request;
      const asked = { ...body, key: headers["idempotency-key"], origin: originOf(request, site.address) };
      return answer(reply, await invite(site, seatOf(request), asked));
    },
  );

  api.delete(
    "/games/:gameId/invitations/:invitationId",
    {
      config: { access: "gm" },
      schema: {
        summary: "Revoke an invitation",
        params: InGame.extend({ invitationId: z.string() }),
        response: responses(Invitation),
      },
    },
    async ({ params }, reply) => answer(reply, await revokeInvitation(site, params.gameId, params.invitationId)),
  );
}
