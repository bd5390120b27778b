import { Client, ok, tokenOf } from "../../src/server/testkit/client.ts";
import { prose, sheet } from "../../src/server/testkit/samples.ts";
import { PASSWORD } from "../../src/server/testkit/site.ts";
import { Member, startGame } from "../../src/server/testkit/table.ts";
import { serving, temporaryFolder } from "./command.ts";

export const MIGHT = 900;

/** The built server in a process of its own, with a GM, a scene, and a player whose Might is `MIGHT`. */
export async function runningGame(log?: number) {
  const data = temporaryFolder();
  const serve = (folder: string) =>
    serving(["serve", "--port", "0", "--data", folder, "--rate-limit", "1000000"], undefined, {}, log);
  const site = { url: "", process: await serve(data) };
  site.url = site.process.urls[0];

  const owner = new Client(site);
  await ok(owner.post("/api/setup", { token: tokenOf(site.process.urls[1]), name: "Dueña", password: PASSWORD }));
  const gm = await startGame(owner);
  const player = new Member(new Client(site), gm.gameId);
  await ok(
    player.device.post("/api/join", { token: await gm.invites(), account: { name: "Uno", password: PASSWORD } }),
  );
  const pools = { might: MIGHT, speed: 10, intellect: 10 };
  player.characterId = await player.makes("create-character", { sheet: sheet({ pools, maxPools: pools }) });
  await gm.does("review-character", { decisionId: await gm.owes("sheet-review"), verdict: "approved" });
  const sceneId = await gm.makes("create-scene", { scene: { name: "La torre" } });

  return {
    data,
    site,
    gm,
    player,
    sceneId,
    post: (text: string) => ({ sceneId, speaker: { kind: "member" }, document: prose(text) }) as const,

    /** Starts another process, to which the same devices then talk. */
    async start(folder = data) {
      site.process = await serve(folder);
      site.url = site.process.urls[0];
    },

    /** The whole scene, oldest first. */
    async entries() {
      let page = await gm.page(sceneId, "?latest=true");
      const all = [...page.entries];
      while (page.older) {
        page = await gm.page(sceneId, `?before=${all[0].id}`);
        all.unshift(...page.entries);
      }
      return all;
    },
  };
}
