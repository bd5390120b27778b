import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { allRows } from "../testkit/database.ts";
import { PASSWORD } from "../testkit/site.ts";
import { type Member, offerTask } from "../testkit/table.ts";
import { asText, webhookAddress } from "./discord.ts";
import { openTableWithChannel, TOKEN, WEBHOOK } from "./testkit/channel.ts";

const status = async (gm: Member) => (await ok(gm.get("/discord"))).webhook;
const tests = (gm: Member) => gm.device.post(`${gm.path}/discord/test`, {});

test("only the address of a Discord webhook is taken, and its host is not kept", () => {
  const address = `100000000000000001/${TOKEN}`;
  for (const start of ["discord.com/api", "discordapp.com/api/v9", "canary.discord.com/api"])
    expect(webhookAddress(`https://${start}/webhooks/${address}`)).toBe(address);
  const thread = "?thread_id=100000000000000002";
  expect(webhookAddress(WEBHOOK + thread)).toBe(address + thread);
  const hosts = ["discord.com.example.org", "discord.com@example.org", "notdiscord.com", "discord.com:8443"];
  const others = [
    ...hosts.map((host) => WEBHOOK.replace("discord.com", host)),
    ...["/../../users", "/slack", "?wait=false", "#x", "\n"].map((end) => WEBHOOK + end),
    WEBHOOK.replace("https", "http"),
    `https://example.org/${WEBHOOK}`,
  ];
  expect(others.map(webhookAddress)).toEqual(others.map(() => null));
});

test("a name stays text", () => {
  expect(asText("@everyone **Ñu**\n# [a](b) <@1> \\")).toBe(String.raw`\@everyone \*\*Ñu\*\* \# \[a\]\(b\) \<\@1\> \\`);
});

test("a channel is told whose turn it is, once, and pings nobody", async () => {
  const table = await openTableWithChannel();
  const { site, gm, one, sceneId, channel } = table;
  await gm.does("edit-scene", { sceneId, scene: { name: "@here _torre_" } });
  const { decisionId, characterId } = await offerTask(table);
  const deadline = Math.floor(site.now / 1000) + 24 * 3600;
  site.now += MINUTE;
  await site.server.sweep();
  const content = `**La salina**
“\\@here \\_torre\\_” is waiting for Ysolt. Deadline: <t:${deadline}:R>
<${site.url}/games/${gm.gameId}/scenes/${sceneId}>`;
  expect(channel.calls.splice(0)).toEqual([
    {
      path: `/api/v10/webhooks/100000000000000001/${TOKEN}?wait=true`,
      body: { content, allowed_mentions: { parse: [] }, flags: 4 },
    },
  ]);
  await one.does("pass-task", { decisionId, characterId });
  await one.does("pass-task", { decisionId: (await offerTask(table)).decisionId, characterId });
  expect(await table.after(10)).toEqual([]);
});

test("many turns share one message, which Discord's 2,000 characters hold", async () => {
  const table = await openTableWithChannel();
  for (let count = 0; count < 8; count += 1)
    await offerTask({ ...table, sceneId: await table.gm.makes("create-scene", { scene: { name: "*".repeat(80) } }) });
  const told = [...(await table.after(1)), ...(await table.after(10))];
  expect(told).toEqual([expect.stringMatching(/More scenes are waiting too\.$/)]);
  expect(told[0]?.length).toBeLessThanOrEqual(2000);
});

test("a 429 is waited out, a redirect is not followed, and a deleted webhook is not called again", async () => {
  const table = await openTableWithChannel();
  const { gm, site, channel } = table;
  Object.assign(channel, { status: 429, answer: { retry_after: 1199.5 } });
  await offerTask(table);
  expect(await table.after(1)).toHaveLength(1);
  const lastFailure = { at: site.now, why: "limited" };
  channel.status = 200;
  expect([(await table.after(19)).length, (await table.after(1)).length]).toEqual([0, 1]);
  expect(await status(gm)).toMatchObject({ sentAt: site.now, lastFailure });

  Object.assign(channel, { status: 307, headers: { location: "/elsewhere" } });
  await ok(tests(gm));
  expect(await table.after(0)).toEqual([expect.stringContaining("This is a test")]);
  expect(await status(gm)).toMatchObject({ testing: false, lastFailure: { why: "refused" } });

  channel.status = 404;
  await ok(tests(gm));
  expect(await table.after(0)).toHaveLength(1);
  await offerTask({ ...table, one: table.two });
  expect([await table.after(10), (await status(gm)).lastFailure.why]).toEqual([[], "gone"]);
  expect(await verdict(tests(gm))).toContain("no-webhook");
});

test("the token is in no answer or export, and a wrong address replaces nothing", async () => {
  const { gm, one } = await openTableWithChannel();
  const wrong = gm.device.post(`${gm.path}/discord`, { url: "a webhook", language: "en" });
  expect(await verdict(wrong)).toContain("not-a-webhook");
  expect(await status(gm)).toMatchObject({ number: "100000000000000001" });
  const file = gunzipSync(Buffer.concat(await (await gm.device.open("GET", `${gm.path}/export`)).toArray())).toString();
  expect(file).toContain("La salina");
  expect(JSON.stringify([file, await status(gm), await gm.game(), await one.game()])).not.toContain(TOKEN);
});

test("a webhook ends with its GM's time in the chair", async () => {
  const table = await openTableWithChannel();
  await offerTask(table);
  await table.gm.does("hand-chair", { memberId: (await table.two.game()).view.me.id });
  expect([await status(table.two), await table.after(10)]).toEqual([null, []]);

  const { two } = table;
  await ok(two.device.post(`${two.path}/discord`, { url: WEBHOOK, language: "es" }));
  expect(await table.after(1)).toEqual([expect.stringContaining("Turno de: Ysolt")]);
  await ok(tests(two));
  await two.does("hand-chair", { memberId: (await table.gm.game()).view.me.id });
  await ok(two.device.post("/api/account/delete", { password: PASSWORD }));
  expect(await status(table.gm)).toBeNull();
});

test("a deleted game leaves no webhook, letter or follow", async () => {
  const table = await openTableWithChannel();
  const { site, gm, one, sceneId } = table;
  await ok(one.device.post(`${one.path}/follows`, { sceneId, pace: "never" }));
  await offerTask(table);
  await ok(gm.device.post(`/api/site/games/${gm.gameId}/delete`, { password: PASSWORD }));
  expect(await table.after(1)).toEqual([]);
  expect(await allRows(site)).toMatchObject({ webhooks: [], outbox: [], follows: [] });
});
