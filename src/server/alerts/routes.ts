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
import { type App, type Refused, refuse, responses } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import { listedAlerts } from "./current.ts";
import { isPushService, pushKeys } from "./push.ts";
import { confirmEmail, recipientOf, saveChoices, unsubscribe } from "./settings.ts";

const PATH = "/account/alerts";

export function alertRoutes(api: App, site: Site): void {
  const { db, clock, couriers } = site;
  const config = { access: "account" } as const;
  const response = responses(AlertSettings);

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
    { config, schema: { summary: "Near deadlines, and unread whispers and mentions", response: responses(Alerts) } },
    async (request) => {
      const alerts = (await listedAlerts(site, callerOf(request).account.id)).map(({ alert }) => alert);
      // All that is owed in one scene is one reminder.
      const firstIn = (sceneId: string): number =>
        alerts.findIndex((other) => other.kind === "deadline" && other.sceneId === sceneId);
      return { alerts: alerts.filter(({ kind, sceneId }, index) => kind !== "deadline" || firstIn(sceneId) === index) };
    },
  );

  api.get(PATH, { config, schema: { summary: "How I am told", response } }, (request, reply) =>
    settings(request, reply),
  );

  api.post(
    PATH,
    { config, schema: { summary: "Choose how I am told", body: AlertChoices, response } },
    async (request, reply) => {
      if (request.body.email !== null && !couriers.smtp) return refuse(reply, { code: "no-mail", field: "email" });
      return settings(
        request,
        reply,
        await saveChoices(db, callerOf(request).account.id, request.body, originOf(request, site.address), clock()),
      );
    },
  );

  api.post(
    `${PATH}/confirm`,
    {
      config: { ...config, guessable: true },
      schema: { summary: "Confirm my address with its code", body: ConfirmEmail, response },
    },
    async (request, reply) =>
      settings(request, reply, await confirmEmail(db, callerOf(request).account.id, request.body.code)),
  );

  api.post(
    `${PATH}/push`,
    { config, schema: { summary: "Get pushes on this device", body: PushSubscription, response } },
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
    { config, schema: { summary: "Stop pushes on this device", response } },
    async (request, reply) => {
      await db.deleteFrom("push_subscriptions").where("session_id", "=", callerOf(request).sessionId).execute();
      return settings(request, reply);
    },
  );

  api.register(async (scope: App) => unsubscribeRoutes(scope, site));
}

/** The address in a mail's `List-Unsubscribe` header. Its token alone authorizes the request (RFC 8058). */
function unsubscribeRoutes(scope: App, { db }: Site): void {
  const config = { access: "anyone" } as const;
  // A mail provider posts a form that says only that it is one click.
  takeBytes(scope, { code: "too-large" });

  const response = responses(z.object({ ok: z.boolean() }));
  scope.post(
    "/unsubscribe",
    { config, schema: { summary: "Stop mail to the address that got this token", querystring: Unsubscribe, response } },
    async (request, reply) => {
      const refusal = await unsubscribe(db, request.query.token);
      return refusal ? refuse(reply, refusal) : { ok: true };
    },
  );

  // Scanners open every link in a mail, so opening this one only leads to the page that asks.
  scope.get("/unsubscribe", { config, schema: { hide: true, querystring: Unsubscribe } }, (request, reply) =>
    reply.redirect(`/unsubscribe#${encodeURIComponent(request.query.token)}`),
  );
}
