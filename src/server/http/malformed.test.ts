import { expect, test } from "vitest";
import { Chance } from "../../../tools/simulation/model/chance.ts";
import { Client } from "../testkit/client.ts";
import { setUpOwner } from "../testkit/site.ts";
import { addPlayer, startGame } from "../testkit/table.ts";
import { described, type Route } from "./testkit/described.ts";
import { furnish } from "./testkit/furnish.ts";
import { BROKEN, inUrl, spoiled, TRICKY } from "./testkit/hostile.ts";
import { inventor } from "./testkit/invent.ts";
import { openQuietSite, watching } from "./testkit/watch.ts";

const SEED = Number(process.env.SEED ?? 1);
const SLOW = { timeout: 180_000 };

/** Those that take away what the rest need. */
const LAST = /remove-|delete-|hand-cha|leave-game|set-scene-status|site\/storage/;

async function openRoutes() {
  const chance = new Chance(SEED);
  const site = await openQuietSite(chance);
  const gm = await startGame(await setUpOwner(site));
  const ids = await furnish(gm, await addPlayer(site, gm, "Uno"));
  const { routes, schemas } = await described(site);
  routes.sort((one, other) => Number(LAST.test(one.name)) - Number(LAST.test(other.name)));
  const deviceFor = ({ access }: Route) => (access === "anyone" ? new Client(site) : gm.device);
  return { chance, site, ids, routes, deviceFor, invent: inventor(schemas, ids, chance) };
}

test("no route fails on a broken body, or on bodies made from its schema with a part spoiled", SLOW, async () => {
  const { chance, site, ids, routes, deviceFor, invent } = await openRoutes();
  const accepted = new Set<string>();
  await watching(site, async (watch) => {
    for (const route of routes.filter(({ method }) => method === "POST")) {
      const invented = route.schema ? Array.from({ length: 4 }, () => invent(route.schema)) : [];
      const bodies = invented.flatMap((body) => [spoiled(body, chance), body]).map((body) => JSON.stringify(body));
      for (const body of [...chance.several(0.2, BROKEN), ...bodies]) {
        const send = () => deviceFor(route).send("POST", route.path(ids), body);
        if ((await watch(`${route.name} ${body}`, send)).status === 200) accepted.add(route.name);
      }
    }
  });
  // Bodies that never passed a schema would prove little.
  expect(accepted.size).toBeGreaterThan(25);
});

test("no route fails on tricky text in its path, its query or its key", SLOW, async () => {
  const { chance, site, ids, routes, deviceFor, invent } = await openRoutes();
  await watching(site, async (watch) => {
    for (const route of routes.filter(({ name }) => !name.includes("/commands/") || name.endsWith("/roll-dice"))) {
      const texts = () => ["\0", "__proto__", ...chance.some(0.15, TRICKY)].map(inUrl);
      const urls = [
        ...route.parameters.flatMap((name) => texts().map((text) => route.path({ ...ids, [name]: text }))),
        ...route.query.flatMap((name) =>
          [...texts(), `a&${name}=b`].map((text) => `${route.path(ids)}?${name}=${text}`),
        ),
      ];
      for (const url of urls) {
        const body = route.schema && JSON.stringify(invent(route.schema));
        const headers = { "idempotency-key": chance.pick(["constructor", "ÿ'%", "k".repeat(201), undefined]) };
        await watch(`${route.method} ${url}`, () => deviceFor(route).send(route.method, url, body, headers));
      }
    }
  });
});
