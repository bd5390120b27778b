import { demo as en } from "../../locales/en/demo.ts";
import { demo as es } from "../../locales/es/demo.ts";
import { buildApp } from "../app.ts";
import { openThrowawayDatabase } from "../db/open.ts";
import { fairDie } from "../random.ts";
import { type Serving, serve } from "../serve.ts";
import { createServices } from "../services.ts";
import { MINUTE } from "../time.ts";
import { gatherCast } from "./cast.ts";
import { demoRoutes } from "./routes.ts";
import { playStory } from "./story.ts";

interface DemoOptions {
  readonly port: number;
  readonly language: "es" | "en";
  readonly webRoot?: string | undefined;
}

/** The die of the story's one finished roll, on which its next post depends. */
const STORY_DIE = 14;

export async function startDemo({ port, language, webRoot }: DemoOptions): Promise<Pick<Serving, "url" | "close">> {
  const texts = { es, en }[language];
  const db = await openThrowawayDatabase();

  // The story took place over the last few hours.
  let then = Date.now() - 240 * MINUTE;
  const earlier = (): number => {
    then += 2 * MINUTE;
    return then;
  };
  const cast = await gatherCast(
    createServices(db, earlier, () => STORY_DIE),
    texts,
  );
  await playStory(cast, texts);

  const services = createServices(db, Date.now, fairDie);
  const seats = [cast.gm, cast.guide, cast.scholar, cast.thief].map((actor) => ({
    accountId: actor.account.id,
    name: actor.account.name,
    gm: actor === cast.gm,
  }));
  // Cookies ignore ports: under the usual name, the demo would sign its visitor out of a real site on this machine.
  const site = { ...services, seats, address: { origin: null, https: false, cookieName: "tirada-demo" } };
  const app = await buildApp(site, { webRoot }, (api) => demoRoutes(api, site, cast.guide.account.id));
  const { url, close } = await serve(app, services, port, "127.0.0.1");
  return { url, close };
}
