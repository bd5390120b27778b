import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { MINUTE } from "../../common/time.ts";
import { ok } from "../../testkit/client.ts";
import { openTable } from "../../testkit/table.ts";

export const TOKEN = "made-up_token-for-the-stand-in";
export const WEBHOOK = `https://discord.com/api/webhooks/100000000000000001/${TOKEN}`;

/** A table whose GM has named a webhook, on a server that calls a stand-in for Discord. */
export async function openTableWithChannel() {
  const channel = {
    status: 200,
    headers: {} as Record<string, string>,
    answer: {},
    calls: [] as { path: string; body: { content: string } }[],
  };
  const server = createServer(async (request, response) => {
    channel.calls.push({ path: request.url ?? "", body: (await json(request)) as { content: string } });
    response.writeHead(channel.status, channel.headers).end(JSON.stringify(channel.answer));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const table = await openTable({ discordStandIn: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
  const { site, gm } = table;
  await ok(gm.device.post(`${gm.path}/discord`, { url: WEBHOOK, language: "en" }));
  return {
    ...table,
    channel,
    /** Lets minutes go by, and gives what the channel was sent in them. */
    async after(minutes: number) {
      site.now += minutes * MINUTE;
      await site.server.sweep();
      return channel.calls.splice(0).map(({ body }) => body.content);
    },
  };
}
