import { fileURLToPath } from "node:url";
import Fastify from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import { accountRoutes } from "./accounts/routes.ts";
import { identify } from "./accounts/sessions.ts";
import { alertRoutes } from "./alerts/routes.ts";
import { archiveRoutes } from "./archive/routes.ts";
import { characterRoutes } from "./characters/routes.ts";
import { codexRoutes } from "./codex/routes.ts";
import { MINUTE } from "./common/time.ts";
import { draftRoutes } from "./drafts/routes.ts";
import { findingRoutes } from "./finding/routes.ts";
import { homeRoutes } from "./home/routes.ts";
import { guard } from "./http/access.ts";
import { BODY_LIMIT, takeJson } from "./http/body.ts";
import { compressReads } from "./http/compression.ts";
import { compileValidator, handleError } from "./http/errors.ts";
import { compileSerializer } from "./http/json.ts";
import { LOGGER } from "./http/log.ts";
import { describeApi } from "./http/openapi.ts";
import { serveSite } from "./http/pages.ts";
import { limitStorage } from "./http/quota.ts";
import { limitRates, type RateOptions } from "./http/rates.ts";
import { type App, responses } from "./http/routes.ts";
import { secure } from "./http/security.ts";
import type { Site } from "./http/services.ts";
import { libraryRoutes } from "./library/routes.ts";
import { liveRoutes } from "./live/routes.ts";
import { memberRoutes } from "./members/routes.ts";
import { movingRoutes } from "./moving/routes.ts";
import { ownerRoutes } from "./owner/routes.ts";
import { packRoutes } from "./packs/routes.ts";
import { pictureRoutes } from "./pictures/routes.ts";
import { playRoutes } from "./play/routes.ts";
import { storyRoutes } from "./story/routes.ts";
import { visitRoutes } from "./visits/routes.ts";

export interface AppOptions extends RateOptions {
  /** The built site. By default, `web` beside the compiled server's folder. */
  readonly webRoot?: string | undefined;
  /** Whether failures are logged, as JSON lines on standard error. They are by default. */
  readonly log?: boolean | undefined;
  /** The addresses or ranges of the proxies whose `X-Forwarded-For` is believed. With an HTTPS URL, loopback's is too. */
  readonly proxies?: readonly string[] | undefined;
}

const WEB_ROOT = fileURLToPath(new URL("../web", import.meta.url));

/** `extend` is given the API once the caller is known, and before that caller's access is checked. */
export async function buildApp(site: Site, options: AppOptions, extend?: (api: App) => void): Promise<App> {
  const { webRoot = WEB_ROOT, log = true, proxies = [] } = options;
  // HTTPS means a proxy in front, most often on this machine.
  const trusted = [...proxies, ...(site.address.https ? ["loopback"] : [])];
  const app = Fastify({
    logger: log && LOGGER,
    bodyLimit: BODY_LIMIT,
    requestTimeout: 2 * MINUTE,
    // What draining leaves is cut. A command that is cut short is whole or absent, and safe to repeat.
    forceCloseConnections: true,
    trustProxy: trusted.length > 0 && trusted,
    frameworkErrors: handleError,
    // Without these it would load Ajv and its own serializer, and never use them.
    schemaController: {
      compilersFactory: { buildValidator: () => compileValidator, buildSerializer: () => compileSerializer } as never,
    },
  }).withTypeProvider<ZodTypeProvider>();
  app.setErrorHandler(handleError);
  takeJson(app);

  secure(app, site.address);
  await describeApi(app, site.address.cookieName);

  const health = { summary: "Whether the database answers", response: responses(z.object({ ok: z.boolean() })) };
  app.get("/healthz", { schema: health }, async () => {
    await site.db.selectFrom("games").select("id").limit(1).execute();
    return { ok: true };
  });

  await app.register(
    async (api: App) => {
      await compressReads(api);
      await identify(api, site);
      extend?.(api);
      await limitRates(api, options);
      guard(api, site);
      limitStorage(api, site.quota);
      for (const routes of [
        accountRoutes,
        memberRoutes,
        homeRoutes,
        playRoutes,
        storyRoutes,
        codexRoutes,
        visitRoutes,
        liveRoutes,
        characterRoutes,
        findingRoutes,
        libraryRoutes,
        draftRoutes,
        alertRoutes,
        pictureRoutes,
        archiveRoutes,
        packRoutes,
        movingRoutes,
        ownerRoutes,
      ]) {
        routes(api, site);
      }
    },
    { prefix: "/api" },
  );
  await app.register((scope: App) => serveSite(scope, webRoot));
  return app;
}
