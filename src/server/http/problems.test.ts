import { expect, test } from "vitest";
import { Client, verdict } from "../testkit/client.ts";
import { prose, sheet } from "../testkit/samples.ts";
import { openSite } from "../testkit/site.ts";
import { openTable } from "../testkit/table.ts";

test("each field at fault gets one problem, and nothing changes", async () => {
  const { one } = await openTable();
  const before = await one.game();
  const typed = {
    ...sheet(),
    name: "   ",
    descriptor: "x".repeat(81),
    focus: undefined,
    tier: 7,
    effort: 1.5,
    xp: null,
    pools: { might: -1, speed: "diez", intellect: 1e30 },
    track: "cansada",
    skills: [{ name: "", level: "trained" }],
    gear: Array(101).fill({ name: "Clavo", quantity: 1, note: "" }),
  };
  const { status, body } = await one.device.post(`${one.path}/commands/create-character`, { sheet: typed });
  expect([status, body.code]).toEqual([400, "required"]);
  expect(body.problems).toEqual([
    { code: "required", field: "sheet.name" },
    { code: "too-long", field: "sheet.descriptor", params: { limit: 80 } },
    { code: "required", field: "sheet.focus" },
    { code: "too-big", field: "sheet.tier", params: { limit: 6 } },
    { code: "not-a-whole-number", field: "sheet.effort" },
    { code: "required", field: "sheet.xp" },
    { code: "too-small", field: "sheet.pools.might", params: { limit: 0 } },
    { code: "not-a-whole-number", field: "sheet.pools.speed" },
    { code: "too-big", field: "sheet.pools.intellect", params: { limit: 999 } },
    { code: "invalid-input", field: "sheet.track" },
    { code: "required", field: "sheet.skills.0.name" },
    { code: "too-many", field: "sheet.gear", params: { limit: 100 } },
  ]);
  expect(await one.game()).toEqual(before);
});

test("an empty list is required, and so is the key of a command", async () => {
  const { gm } = await openTable();
  const empty = await gm.tries("award-xp", { characterIds: [], amount: 1, reason: "Por nada" });
  expect(empty.body.problems).toEqual([{ code: "required", field: "characterIds" }]);
  for (const path of [`${gm.path}/commands/pause-game`, `${gm.path}/invitations`, "/api/games"]) {
    const body = { paused: true, settings: { name: "Otra" } };
    const keyless = await gm.device.post(path, body, { "idempotency-key": undefined });
    expect(keyless.body.problems).toEqual([{ code: "required", field: "idempotency-key" }]);
  }
});

test("a body with 40,000 faults is answered with the first hundred", async () => {
  const { one, sceneId } = await openTable();
  const content = Array(4).fill({ type: "paragraph", content: Array(10_000).fill(0) });
  const post = { sceneId, speaker: { kind: "member" }, document: { type: "doc", content } };
  const { status, body } = await one.device.post(`${one.path}/commands/write-post`, post);
  expect([status, body.problems.length]).toEqual([400, 100]);
});

test("a short password names its limit", async () => {
  const { body } = await new Client(await openSite()).post("/api/reset", { token: "t", password: "corta" });
  expect(body.problems).toEqual([{ code: "too-short", field: "password", params: { limit: 8 } }]);
});

test("a post keeps only what its schema declares, and links only to the web or to mail", async () => {
  const { one, sceneId } = await openTable();
  const post = (text: object) =>
    one.device.post(`${one.path}/commands/write-post`, {
      sceneId,
      speaker: { kind: "member" },
      document: { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text: "<b>", ...text }] }] },
    });
  expect((await post({ onclick: "x" })).body.update.added[0].document).toEqual(prose("<b>"));
  expect(await verdict(post({ marks: [{ type: "link", attrs: { href: "javascript:void 0" } }] }))).toBe(
    "400 invalid-input",
  );
  expect(await verdict(post({ text: "x".repeat(50_001) }))).toBe("400 too-long");
});

test("a request that cannot be read gets a code too", async () => {
  const device = new Client(await openSite());
  const send = (payload?: string, type?: string) =>
    verdict(device.send("POST", "/api/session", payload, type ? { "content-type": type } : {}));
  expect(await send("{")).toBe("400 invalid-input");
  expect(await send("[]")).toBe("400 invalid-input");
  expect(await send()).toBe("400 required");
  expect(await send("{}", "text/plain")).toBe("415 unsupported-media");
  expect(await send(JSON.stringify({ name: "x".repeat(1024 * 1024) }))).toBe("413 too-large");
  expect(await verdict(device.get("/api/games/%E0%A4%A"))).toBe("400 invalid-input");
});
