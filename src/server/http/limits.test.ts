import { expect, test } from "vitest";
import { changed, fixture } from "../../formats/sheets/testkit/files.ts";
import { ok, verdict } from "../testkit/client.ts";
import { openSite, setUpOwner } from "../testkit/site.ts";
import { openTable, startGame } from "../testkit/table.ts";

const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);

test("a body is taken up to its limits on size, nesting and values, and refused past them", async () => {
  const { device, path } = await startGame(await setUpOwner(await openSite()));
  const saving = (extra: unknown) => verdict(device.post(`${path}/notes`, { text: "", revision: 0, extra }));
  // The body's own three fields, one level and 35 bytes come on top.
  for (const extra of [nested(31), Array(49_997).fill(0), "x".repeat(2 ** 20 - 35)])
    expect(await saving(extra)).toBe("200");
  for (const extra of [nested(32), Array(49_998).fill(0), "x".repeat(2 ** 20 - 34)])
    expect(await saving(extra)).toBe("413 too-large");
});

test("a character file is refused for what is slow to read, not for a picture within it", async () => {
  const { device, path } = await startGame(await setUpOwner(await openSite()));
  const reading = (changes: Record<string, unknown>) =>
    verdict(device.post(`${path}/previews/import`, changed(fixture("foundry-pc"), changes)));
  const items = (description: string) => Array(1_000).fill({ type: "ability", name: "Eco", system: { description } });
  for (const changes of [
    { items: items("<b>a</b>".repeat(8)) },
    { items: items("a ".repeat(151)) },
    { items: items("a\n".repeat(151)) },
    { flags: Array(50_000).fill(0) },
    { flags: nested(32) },
  ])
    expect(await reading(changes)).toBe("413 file-too-intricate");
  expect(await reading({ items: items(`<p>${"a ".repeat(100)}</p>`), img: "A".repeat(4_000_000) })).toBe("200");
});

test("an account in 100 games can start or import no other until it leaves one, but can be invited", async () => {
  const { gm, one } = await openTable({ rateLimit: 1e6 });
  const starting = (key: string) =>
    one.device.post("/api/games", { settings: { name: "Otra" } }, { "idempotency-key": key });
  for (let games = 1; games < 99; games += 1) await ok(starting(`game-${games}`));
  const last = await startGame(one.device);

  expect(await verdict(starting("more"))).toBe("409 too-many-games");
  expect(await verdict(one.device.post("/api/imports", { bytes: 1 }))).toBe("409 too-many-games");
  expect(await verdict(starting("game-1"))).toBe("200");
  await last.does("leave-game", {});
  expect(await verdict(starting("more"))).toBe("200");
  await ok(one.device.post("/api/join", { token: await (await startGame(gm.device)).invites(), account: null }));
});
