import { describe, expect, test } from "vitest";
import { Client, ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { openSite, PASSWORD, setUpOwner, signIn } from "../testkit/site.ts";
import { Member, openTable } from "../testkit/table.ts";
import { png, upload } from "../testkit/writing.ts";

const LIMITED = "429 rate-limited";
const wrong = { name: "Dueña", password: "a ver si cuela" };

describe("the limit on an account", () => {
  test("it holds over all its devices and in a burst, spares other accounts, and leaves the key unused", async () => {
    const { site, one, two, sceneId } = await openTable({ rateLimit: 40 });
    const phone = new Member(await signIn(site, "Uno"), one.gameId);
    const burst = Array.from({ length: 50 }, (_, index) => verdict((index % 2 ? one : phone).get("")));
    expect((await Promise.all(burst)).sort()).toEqual([...Array(40).fill("200"), ...Array(10).fill(LIMITED)]);

    const post = { sceneId, speaker: { kind: "member" }, document: prose("Hola") } as const;
    const refused = await one.tries("write-post", post, "once");
    expect(await verdict(refused)).toBe(LIMITED);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect((await two.page(sceneId)).entries).toEqual([]);
    expect(await verdict(phone.device.delete("/api/session"))).toBe("200");

    await site.restart();
    await one.does("write-post", post, "once");
    expect((await two.page(sceneId)).entries).toHaveLength(1);
  });

  test("searches and files have smaller allowances, and running out of them stops no post", async () => {
    const { gm, sceneId } = await openTable({ rateLimit: 40 });
    const searches = await Promise.all([1, 2, 3, 4, 5].map(() => verdict(gm.get("/search?q=sal"))));
    expect(searches.sort()).toEqual(["200", "200", "200", "200", LIMITED]);

    await ok(upload(gm, await png()));
    const files = [
      upload(gm, await png()),
      gm.get("/export"),
      gm.device.post(`${gm.path}/previews/import`, {}),
      gm.device.post("/api/imports", { bytes: 1 }),
    ];
    expect(await Promise.all(files.map(verdict))).toEqual(Array(4).fill(LIMITED));
    await gm.writes(sceneId, "Hola");
  });
});

describe("the limit on guesses", () => {
  test("it counts failures over all password and link routes, even in a burst, and not successes", async () => {
    const site = await openSite({ signInLimit: 3 });
    const owner = await setUpOwner(site);
    for (let visit = 0; visit < 5; visit++) await signIn(site, "Dueña");

    const guesser = new Client(site);
    const guesses = await Promise.all([1, 2, 3, 4, 5].map(() => verdict(guesser.post("/api/session", wrong))));
    expect(guesses.sort()).toEqual([...Array(3).fill("401 wrong-credentials"), ...Array(2).fill("429 rate-limited")]);
    const body = { token: "t", name: "Dueña", password: PASSWORD, current: PASSWORD, account: null };
    for (const path of ["session", "setup", "reset", "join", "links/inspect", "account/password"]) {
      expect(await verdict(owner.post(`/api/${path}`, body)), path).toBe("429 rate-limited");
    }
    expect(await verdict(owner.get("/api/home"))).toBe("200");
  });
});

describe("a client's address", () => {
  const url = "https://tirada.test";

  // The test's own connection stands for the last proxy, which appends the address that it was called from.
  test.each([
    ["no proxy is believed unasked", {}, "192.0.2.1", "192.0.2.2", true],
    ["HTTPS believes loopback", { url }, "192.0.2.1", "192.0.2.2", false],
    ["what a visitor claims is ignored", { url }, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", true],
    ["a named proxy is believed", { proxies: ["127.0.0.1"] }, "192.0.2.1", "192.0.2.2", false],
    ["naming one does not open it to others", { proxies: ["198.51.100.7"] }, "192.0.2.1", "192.0.2.2", true],
    [
      "a range is believed",
      { url, proxies: ["198.51.100.0/24"] },
      "192.0.2.1, 198.51.100.7",
      "192.0.2.2, 198.51.100.7",
      false,
    ],
  ])("%s", async (_, options, first, second, shared) => {
    const device = new Client(await openSite({ ...options, signInLimit: 1 }));
    const from = (chain: string) =>
      verdict(device.post("/api/session", wrong, { "x-forwarded-for": chain, origin: undefined }));
    expect(await from(first)).toBe("401 wrong-credentials");
    expect(await from(second)).toBe(shared ? LIMITED : "401 wrong-credentials");
  });
});
