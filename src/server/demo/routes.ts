import { Session, TakeSeat } from "../../contract/site/api.ts";
import { signIn } from "../accounts/cookie.ts";
import { refuse, responses } from "../http/answers.ts";
import type { Site } from "../http/services.ts";
import type { App } from "../http/types.ts";

/** Lets anyone act as any of the site's seats, and seats a newcomer as `visitorId`. */
export function demoRoutes(api: App, site: Site, visitorId: string): void {
  api.addHook("onRequest", async (request, reply) => {
    if (!request.caller) await signIn(site, reply, visitorId);
  });

  api.post(
    "/demo/seat",
    { config: { access: "anyone" }, schema: { summary: "Take a seat", body: TakeSeat, response: responses(Session) } },
    async (request, reply) => {
      // The last seat's session stays open: a request still on its way with that cookie would be seated as a newcomer.
      request.caller = null;
      const seat = site.seats.find(({ accountId }) => accountId === request.body.accountId);
      return seat ? signIn(site, reply, seat.accountId) : refuse(reply, { code: "not-found" });
    },
  );
}
