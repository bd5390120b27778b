import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Client, ok, verdict } from "../testkit/client.ts";
import { openSite } from "../testkit/site.ts";

test("any path outside the API and the assets gets the page, which is never kept stale", async () => {
  const device = new Client(await openSite());
  for (const path of ["/", "/join", "/games/a/scenes/b?c=d", "/apiary"]) {
    expect(await device.get(path), path).toMatchObject({
      status: 200,
      body: "<!doctype html><title>Tirada</title>",
      headers: { "cache-control": "no-cache" },
    });
  }
  for (const path of ["/api", "/api/nothing", "/assets/gone.js"]) {
    expect(await verdict(device.get(path)), path).toBe("404 not-found");
  }
  expect(await verdict(device.post("/api/demo/seat", { accountId: "a" }))).toBe("404 not-found");
});

test("a site that was never built answers 404", async () => {
  const { dataDir } = await openSite();
  const device = new Client(await openSite({ webRoot: join(dataDir, "nothing") }));
  expect((await device.get("/games")).status).toBe(404);
});

test("assets are compressed and cached for good", async () => {
  const site = await openSite();
  const script = "roll();\n".repeat(1000);
  writeFileSync(join(site.webRoot, "assets", "main-1a2b.js"), script);
  const response = await new Client(site).open("GET", "/assets/main-1a2b.js", undefined, { "accept-encoding": "gzip" });
  expect(response.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect(gunzipSync(await buffer(response)).toString()).toBe(script);
});

test("the API's description holds the limits that it enforces, and its references resolve", async () => {
  const device = new Client(await openSite());
  expect(await ok(device.get("/healthz"))).toEqual({ ok: true });
  const api = await ok(device.get("/api/openapi.json"));
  const { requestBody, parameters } = api.paths["/api/games/{gameId}/commands/award-xp"].post;
  expect(requestBody.content["application/json"].schema.properties.amount).toMatchObject({ minimum: 1, maximum: 20 });
  expect(parameters).toContainEqual(expect.objectContaining({ in: "header", name: "idempotency-key", required: true }));

  const referred = [...JSON.stringify(api).matchAll(/"\$ref":"([^"]*)"/g)].map(([, target]) => target);
  const defined = Object.keys(api.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(referred).toContain("#/components/schemas/Done");
  expect(referred.filter((target) => !defined.includes(target ?? ""))).toEqual([]);
});
