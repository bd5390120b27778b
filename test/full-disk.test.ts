import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openSqlite } from "../src/server/db/addon.ts";
import { verdict } from "../src/server/testkit/client.ts";
import { npc } from "../src/server/testkit/samples.ts";
import { failure, MAIN, temporaryFolder } from "./testkit/command.ts";
import { MIGHT, runningGame } from "./testkit/running-game.ts";

/** A frame of the write-ahead log: one page and its header. */
const FRAME = 4096 + 24;

/** The kernel then refuses to let that process write past this offset of any file. It takes no privilege. */
function limitFiles(pid: number | undefined, bytes: number | "unlimited") {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

/** Its log is a file too, and so shares the limit. */
async function gameWithLog() {
  const file = join(temporaryFolder(), "log");
  const handle = openSync(file, "a");
  onTestFinished(() => closeSync(handle));
  return { ...(await runningGame(handle)), log: () => readFileSync(file, "utf8") };
}

describe.skipIf(process.platform !== "linux")("with no room on the disk", () => {
  test("a roll is refused whole wherever its write is cut, and is made once when there is room", async () => {
    const { data, site, gm, player, sceneId, start, entries } = await gameWithLog();
    const npcId = await gm.makes("create-npc", { npc: npc() });
    const { characterId } = player;
    const task = { sceneId, npcId, characterId, title: "Empujar", stat: "might", commitment: { effort: 1 } } as const;
    const stream = await gm.device.stream(gm.gameId);
    const before = await gm.game();

    const used = statSync(join(data, "tirada.db-wal")).size;
    let refusals = 0;
    for (; ; refusals += 1) {
      limitFiles(site.process.pid, used + refusals * FRAME + 100);
      const answer = await verdict(player.tries("attempt-task", task, "once"));
      if (answer === "200") break;
      expect(answer).toBe("507 storage-full");
      expect([await gm.game(), await entries()]).toEqual([before, []]);
    }
    expect(refusals).toBeGreaterThan(3);
    await stream.until(() => stream.messages.length > 1);
    const stored = await entries();
    expect(stream.messages[1]).toMatchObject({ update: { added: [{ id: stored[0].id }] } });

    await site.process.stop("SIGKILL");
    await start();
    await player.does("attempt-task", task, "once");
    expect(await entries()).toEqual(stored);
    expect(stored).toMatchObject([{ kind: "task", cost: MIGHT - ((await player.sheet())?.pools.might ?? 0) }]);
  });

  test("the same process outlives its log, lets a session due for renewal read, and writes again", async () => {
    const { data, site, gm, sceneId, post, entries, log } = await gameWithLog();
    openSqlite(join(data, "tirada.db")).exec("update sessions set expires_at = expires_at - 2 * 86400000").close();
    limitFiles(site.process.pid, 0);
    expect(await verdict(gm.tries("write-post", post("Hola"), "once"))).toBe("507 storage-full");
    expect(await verdict(gm.device.post("/api/games", { settings: { name: "Otra" } }))).toBe("507 storage-full");
    expect((await gm.page(sceneId)).entries).toEqual([]);

    // Room for the log alone.
    limitFiles(site.process.pid, 4096);
    await gm.tries("write-post", post("Hola"), "once");
    expect(log()).toContain("SQLITE_IOERR_WRITE");

    limitFiles(site.process.pid, "unlimited");
    await gm.does("write-post", post("Hola"), "once");
    expect(await entries()).toHaveLength(1);
  });

  test("a backup says so, and leaves no file", async () => {
    const { data } = await runningGame();
    const folder = temporaryFolder();
    const command = ["--fsize=65536", process.execPath, MAIN, "backup", join(folder, "copy.db"), "--data", data];
    expect(
      spawnSync("prlimit", [...command, "--lang=en"], { encoding: "utf8", env: { PATH: process.env.PATH } }),
    ).toMatchObject(failure("has room"));
    expect(readdirSync(folder)).toEqual([]);
  });
});
