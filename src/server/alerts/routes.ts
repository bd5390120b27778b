import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Refusal } from "../../contract/common/refusals.ts";
import {
  AlertChoices,
  AlertSettings,
  Alerts,
  ConfirmEmail,
  PushSubscription,
  Unsubscribe,
} from "../../contract/site/alerts.ts";
import { exclusively } from "../db/transactions.ts";
import { callerOf } from "../http/access.ts";
import { takeBytes } from "../http/body.ts";
import { type App, type Refused, refuse, route } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import { listedAlerts } from "./current.ts";
import { gameAlertRoutes } from "./game-routes.ts";
import { isPushService, pushKeys } from "./push.ts";
import { confirmEmail, recipientOf, saveChoices, unsubscribe } from "./settings.ts";

const PATH = "/account/alerts";

export function alertRoutes(api: App, site: Site): void {
  const { db, clock, couriers } = site;

  async function settings(
    request: FastifyRequest,
    reply: FastifyReply,
    refusal: Refusal | null = null,
  ): Promise<AlertSettings | Refused> {
    if (refusal) return refuse(reply, refusal);
    const { account, sessionId } = callerOf(request);
    const recipient = await recipientOf(db, account.id);
    const device = await db
      .selectFrom("push_subscriptions")
      .select(["endpoint", "ended"])
      .where("session_id", "=", sessionId)
      .executeTakeFirst();
    const { publicKey } = await pushKeys(db);
    return {
      choices: recipient,
      emailConfirmed: recipient?.confirmed ?? false,
      mailStatus: recipient?.email ? recipient.mailStatus : null,
      canMail: couriers.smtp !== undefined,
      pushKey: publicKey,
      subscribed: device?.ended === 0,
      pushEndpoint: device?.endpoint ?? null,
    };
  }

  api.get(
    "/alerts",
    route("account", "Near deadlines, and unread whispers and mentions", {}, Alerts),
    async (request) => {
      const alerts = (await listedAlerts(site, callerOf(request).account.id)).flatMap(
        ({ alert: { kind, ...alert } }) => (kind === "post" ? [] : { kind, ...alert }),
      );
      // All that is owed in one scene is one reminder.
      const firstIn = (sceneId: string): number =>
        alerts.findIndex((other) => other.kind === "deadline" && other.sceneId === sceneId);
      return { alerts: alerts.filter(({ kind, sceneId }, index) => kind !== "deadline" || firstIn(sceneId) === index) };
    },
  );

  api.get(PATH, route("account", "How I am told", {}, AlertSettings), (request, reply) => settings(request, reply));

  api.post(
    PATH,
    route("account", "Choose how I am told", { body: AlertChoices }, AlertSettings),
    async (request, reply) => {
      if (request.body.email !== null && !couriers.smtp) return refuse(reply, { code: "no-mail", field: "email" });
      const [{ account }, origin] = [callerOf(request), originOf(request, site.address)];
      return settings(request, reply, await saveChoices(db, account.id, request.body, origin, clock()));
    },
  );

  api.post(
    `${PATH}/confirm`,
    route(
      { access: "account", guessable: true },
      "Confirm my address with its code",
      { body: ConfirmEmail },
      AlertSettings,
    ),
    async (request, reply) =>
      settings(request, reply, await confirmEmail(db, callerOf(request).account.id, request.body.code)),
  );

  api.post(
    `${PATH}/push`,
    route("account", "Get pushes on this device", { body: PushSubscription }, AlertSettings),
    async (request, reply) => {
      const { endpoint, keys } = request.body;
      if (!isPushService(endpoint, couriers.pushStandIn))
        return refuse(reply, { code: "unknown-push-service", field: "endpoint" });
      const { account, sessionId } = callerOf(request);
      await exclusively(db, async (tx) => {
        await tx
          .deleteFrom("push_subscriptions")
          .where((where) => where.or({ endpoint, session_id: sessionId }))
          .execute();
        await tx
          .insertInto("push_subscriptions")
          .values({ session_id: sessionId, endpoint, account_id: account.id, keys: JSON.stringify(keys), ended: 0 })
          .execute();
      });
      return settings(request, reply);
    },
  );

  api.delete(
    `${PATH}/push`,
    route("account", "Stop pushes on this device", {}, AlertSettings),
    async (request, reply) => {
      await db.deleteFrom("push_subscriptions").where("session_id", "=", callerOf(request).sessionId).execute();
      return settings(request, reply);
    },
  );

  gameAlertRoutes(api, site);
  api.register(async (scope: App) => unsubscribeRoutes(scope, site));
}

/** The address in a mail's `List-Unsubscribe` header. Its token alone authorizes the request (RFC 8058). */
function unsubscribeRoutes(scope: App, { db }: Site): void {
  // A mail provider posts a form that says only that it is one click.
  takeBytes(scope, { code: "too-large" });

  scope.post(
    "/unsubscribe",
    route(
      "anyone",
      "Stop mail to the address that got this token",
      { querystring: Unsubscribe },
      z.object({ ok: z.boolean() }),
    ),
    async (request, reply) => {
      const refusal = await unsubscribe(db, request.query.token);
      return refusal ? refuse(reply, refusal) : { ok: true };
    },
  );

  // Scanners open every link in a mail, so opening this one only leads to the page that asks.
  const schema = { hide: true, querystring: Unsubscribe };
  scope.get("/unsubscribe", { config: { access: "anyone" }, schema }, (request, reply) =>
    reply.redirect(`/unsubscribe#${encodeURIComponent(request.query.token)}`),
  );
}
