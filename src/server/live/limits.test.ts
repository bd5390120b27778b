import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../contract/game/commands.ts";
import { fairDie } from "../common/random.ts";
import { openStorage } from "../db/open.ts";
import { BACKLOG } from "../http/streams.ts";
import { runCommand } from "../play/commands.ts";
import { createServices } from "../services.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { signIn } from "../testkit/site.ts";
import { openTable, startGame } from "../testkit/table.ts";

test("an account has only so many streams, over all its games and devices", async () => {
  const { site, gm, one, sceneId } = await openTable({ streamLimit: 3 });
  const [phone, other] = [await signIn(site, "Uno"), await startGame(one.device)];
  const first = await one.device.stream(gm.gameId);
  const tries = await Promise.all(Array.from({ length: 5 }, () => phone.open("GET", `${other.path}/stream`)));
  expect(tries.map(({ statusCode }) => statusCode).sort()).toEqual([200, 200, 429, 429, 429]);
  expect(await verdict(one.get("/stream"))).toBe("429 too-many-streams");

  await gm.device.stream(gm.gameId);
  await first.untilEntry(await one.writes(sceneId, "Sigo aquí"));
  first.response.destroy();
  const again = async () => (await phone.open("GET", `${gm.path}/stream`)).statusCode;
  await expect.poll(again, { timeout: 20_000 }).toBe(200);
});

test("no more than the backlog and one message is ever held for a socket that does not read", async () => {
  const { site, gm, sceneId } = await openTable({ databaseUrl: undefined });
  const game = await gm.game();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const deaf = connect((server.address() as AddressInfo).port, "127.0.0.1").pause();
  const [out] = (await once(server, "connection")) as [Socket];
  const services = createServices(await openStorage(site), Date.now, fairDie);
  onTestFinished(async () => {
    deaf.destroy();
    server.close();
    await services.db.destroy();
  });

  const { account } = await ok(gm.device.get("/api/session"));
  const seat = { gameId: gm.gameId, accountId: account.id, memberId: game.view.me.id };
  services.streams.open(
    {
      ...seat,
      sessionId: "s",
      expiresAt: Number.POSITIVE_INFINITY,
      heartbeat: "comment",
      compact: false,
      gzip: false,
      out,
    },
    game,
    0,
  );
  const post = { sceneId, speaker: { kind: "member" }, document: prose("—".repeat(50_000)) };
  const command = { name: "write-post", body: COMMANDS["write-post"].body.parse(post) } as const;
  let most = 0;
  // Up to 60 MB, far more than the system's own socket buffers take.
  for (let count = 0; count < 400 && !out.destroyed; count += 1) {
    await runCommand(services, seat, `k${count}`, command);
    most = Math.max(most, out.writableLength);
  }
  expect([out.destroyed, services.streams.gameIds()]).toEqual([true, []]);
  expect(most).toBeLessThan(BACKLOG + 160_000);
});
