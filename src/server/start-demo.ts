import { Session, TakeSeat } from "../contract/site/api.ts";
import { signIn } from "./accounts/sessions.ts";
import { buildApp } from "./app.ts";
import { fairDie } from "./common/random.ts";
import { MINUTE } from "./common/time.ts";
import { openThrowawayDatabase } from "./db/open.ts";
import { gatherCast } from "./demo/cast.ts";
import { stockLibrary } from "./demo/library.ts";
import { playStory, STORY_DICE } from "./demo/story.ts";
import { TEXTS } from "./demo/texts.ts";
import { type App, refuse, route } from "./http/routes.ts";
import type { Address, Site } from "./http/services.ts";
import { type Serving, serve } from "./serve.ts";
import { createServices } from "./services.ts";

interface DemoOptions {
  readonly port: number;
  readonly language: "es" | "en";
  readonly webRoot?: string | undefined;
}

const LOOPBACK = "127.0.0.1";

const ADDRESS: Address = {
  origin: null,
  https: false,
  // No password is asked, so a page elsewhere must not get in by pointing its own name at this machine.
  hostnames: [LOOPBACK, "localhost"],
  // Cookies ignore ports: under the usual name, the demo would sign its visitor out of a real site on this machine.
  cookieName: "tirada-demo",
};

export async function startDemo({ port, language, webRoot }: DemoOptions): Promise<Pick<Serving, "url" | "close">> {
  const texts = TEXTS[language];
  const db = await openThrowawayDatabase();

  // The story took place over the last few hours.
  let then = Date.now() - 360 * MINUTE;
  const earlier = (): number => {
    then += 2 * MINUTE;
    return then;
  };
  const script = [...STORY_DICE];
  const cast = await gatherCast(
    createServices(db, earlier, (sides) => script.shift() ?? fairDie(sides)),
    texts,
  );
  await stockLibrary(db, cast.gm.account.id, texts);
  await playStory(cast, texts);

  const services = createServices(db, Date.now, fairDie);
  const seats = [cast.gm, cast.guide, cast.scholar, cast.thief].map((actor) => ({
    accountId: actor.account.id,
    name: actor.account.name,
    gm: actor === cast.gm,
  }));
  const site = { ...services, seats, address: ADDRESS };
  const app = await buildApp(site, { webRoot }, (api) => demoRoutes(api, site, cast.guide.account.id));
  const { url, close } = await serve(app, services, port, LOOPBACK);
  return { url, close };
}

/** Lets anyone act as any of the site's seats, and seats a newcomer as `visitorId`. */
function demoRoutes(api: App, site: Site, visitorId: string): void {
  api.addHook("onRequest", async (request, reply) => {
    if (!request.caller) await signIn(site, reply, visitorId);
  });

  api.post("/demo/seat", route("anyone", "Take a seat", { body: TakeSeat }, Session), async (request, reply) => {
    // The last seat's session stays open: a request still on its way with that cookie would be seated as a newcomer.
    request.caller = null;
    const seat = site.seats.find(({ accountId }) => accountId === request.body.accountId);
    return seat ? signIn(site, reply, seat.accountId) : refuse(reply, { code: "not-found" });
  });
}
