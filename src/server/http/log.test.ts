import { expect, onTestFinished, test, vi } from "vitest";
import { Client, verdict } from "../testkit/client.ts";
import { breakTable, inDatabase } from "../testkit/database.ts";
import { prose } from "../testkit/samples.ts";
import { PASSWORD } from "../testkit/site.ts";
import { openTable } from "../testkit/table.ts";

const FAULT = "500 server-error";

test("faults are logged by route and kind, with no token, password or text, and told to nobody else", async () => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const { site, gm, one, sceneId } = await openTable({ log: true });
  const token = await gm.invites();
  const stranger = new Client(site);

  await stranger.get(`/join%23${token}`);
  await stranger.get(`/%zz${token}`);
  await one.device.send("POST", `${one.path}/commands/write-post`, '{"document": hush');

  const { body } = await one.tries("roll-dice", { sceneId, dice: "1d6", label: "hush" });
  expect(body).toEqual({ code: "server-error", problems: [{ code: "server-error" }] });

  // A parser quotes what it fails on, and a response's schema holds the value that it refused.
  const entryId = await one.writes(sceneId, "hush");
  // Filed for search while it is sound, so that a search finds it once it is not.
  await site.server.sweep();
  const entry = { id: entryId, kind: "post", sceneId, audience: "everyone", speaker: "hush", document: "hush" };
  for (const damaged of ['{"a": hush', JSON.stringify(entry)]) {
    await inDatabase(site, (db) =>
      db.updateTable("entries").set({ body: damaged }).where("id", "=", entryId).execute(),
    );
    expect(await verdict(one.get(`/entries/${entryId}?hush`))).toBe(FAULT);
    await one.get("/search?q=hush");
  }

  // PostgreSQL reports the row that it would not take.
  const repair = await breakTable(site, "entries");
  const post = { sceneId, speaker: { kind: "member" }, document: prose("hush") } as const;
  expect(await verdict(one.tries("write-post", post, "hush"))).toBe(FAULT);
  await repair();
  await breakTable(site, "accounts");
  expect(await verdict(stranger.post("/api/join", { token, account: { name: "hush", password: PASSWORD } }))).toBe(
    FAULT,
  );

  const log = stderr.mock.calls.map(([line]) => line).join("");
  for (const told of [
    "No die was scripted",
    "SyntaxError",
    "broken",
    "/api/games/:gameId/search",
    "/api/join",
    "    at ",
  ])
    expect(log).toContain(told);
  for (const secret of ["hush", token, PASSWORD, "argon2id", one.device.cookie?.split("=")[1]])
    expect(log).not.toContain(secret);
});
