import { expect, test } from "vitest";
import { answerOf, Client, verdict } from "../testkit/client.ts";
import { openSite, setUpOwner } from "../testkit/site.ts";
import { addPlayer, openTable, startGame } from "../testkit/table.ts";
import { described } from "./testkit/described.ts";
import { EXPECTED } from "./testkit/expected.ts";
import { furnish } from "./testkit/furnish.ts";

const IN = "let in";
const [OUT, FORBIDDEN, MISSING] = ["401 signed-out", "403 forbidden", "404 not-found"];

/** The outsider runs another game, and owns the site besides. */
const ANSWERS = {
  anyone: { stranger: IN, outsider: IN, removed: IN, reader: IN, player: IN, gm: IN },
  account: { stranger: OUT, outsider: IN, removed: IN, reader: IN, player: IN, gm: IN },
  owner: { stranger: OUT, outsider: IN, removed: FORBIDDEN, reader: FORBIDDEN, player: FORBIDDEN, gm: FORBIDDEN },
  reader: { stranger: OUT, outsider: MISSING, removed: MISSING, reader: IN, player: IN, gm: IN },
  player: { stranger: OUT, outsider: MISSING, removed: MISSING, reader: FORBIDDEN, player: IN, gm: IN },
  gm: { stranger: OUT, outsider: MISSING, removed: MISSING, reader: FORBIDDEN, player: FORBIDDEN, gm: IN },
};

async function twoGames() {
  const site = await openSite({ rateLimit: 1e6 });
  const outsider = await startGame(await setUpOwner(site));
  const neighbour = await addPlayer(site, outsider, "Vecina");
  const gm = await startGame(neighbour.device);
  const player = await addPlayer(site, gm, "Uno");
  return { site, outsider, neighbour, gm, player, ids: await furnish(gm, player) };
}

test("every described route checks membership and role, before it reads the body", async () => {
  const { site, outsider, gm, player, ids } = await twoGames();
  const removed = await addPlayer(site, gm, "Dos");
  await gm.does("remove-member", { memberId: (await removed.game()).view.me.id });
  const reader = await addPlayer(site, gm, "Tres", { reader: true });
  const devices = { outsider, removed, reader, player, gm, stranger: { device: new Client(site) } };

  const { routes } = await described(site);
  const expected = Object.entries(EXPECTED).flatMap(([access, names]) => names.map((name) => `${name}: ${access}`));
  expect(routes.map(({ name, access }) => `${name}: ${access}`).sort()).toEqual(expected.sort());

  const signsOut = ({ name }: { name: string }) => Number(name === "DELETE /api/session");
  for (const { name, method, access, path } of routes.sort((one, other) => signsOut(one) - signsOut(other))) {
    // Whoever is let in gets as far as the broken body, so the walk changes next to nothing.
    const [body, letIn] = method === "POST" ? ["{", 400] : [undefined, 200];
    const answers: Record<string, string> = {};
    for (const [who, { device }] of Object.entries(devices)) {
      const response = await device.open(method, path({ ...ids, number: "first" }), body);
      if (response.statusCode === letIn) response.destroy();
      answers[who] = response.statusCode === letIn ? IN : await verdict(answerOf(response));
    }
    expect(answers, name).toEqual(ANSWERS[access as keyof typeof ANSWERS]);
  }
});

test("an id from another game answers as a missing one on every route, even to a member of both", async () => {
  const { site, outsider, neighbour, gm, ids } = await twoGames();
  const { importId } = (await outsider.device.post(`${outsider.path}/stories`, { bytes: 0 })).body;
  const foreign = { ...(await furnish(outsider, neighbour)), importId };
  const story = { files: [{ name: "a", bytes: 0 }], timeZone: "UTC", scenes: [{ key: "a", name: "A" }], authors: [] };
  const { routes } = await described(site);
  const tried = new Set<string>();

  for (const { name, method, parameters, query, path } of routes.filter(({ name }) => name.includes("/games/"))) {
    const body = name.endsWith("/read") ? { entryId: ids.entryId } : { key: "k", replaces: [], draft: null, ...story };
    const send = (url: string) => (method === "POST" ? gm.device.post(url, body) : gm.device.send(method, url));
    for (const parameter of parameters.filter((parameter) => parameter !== "gameId")) {
      const url = path({ ...ids, [parameter]: foreign[parameter as keyof typeof foreign] });
      const missing = parameter === "importId" ? "404 packs-lapsed" : MISSING;
      expect(await verdict(send(url)), `${name} with another's ${parameter}`).toBe(missing);
      tried.add(parameter);
    }
    for (const field of query.filter((field) => /^(before|after|around|characterId)$/.test(field))) {
      const asking = async (id: string) => (await send(`${path(ids)}?q=hola&${field}=${id}`)).body;
      const id = field === "characterId" ? foreign.characterId : foreign.entryId;
      expect(await asking(id), `${name} with another's ${field}`).toEqual(await asking("missing"));
      tried.add(field);
    }
  }
  expect([...tried]).toEqual(expect.arrayContaining(["sceneId", "entryId", "pictureId", "invitationId", "around"]));
});

test("another's game answers exactly as a missing one", async () => {
  const { gm, one } = await openTable();
  const { path } = await startGame(one.device);
  const missing = { code: "not-found", problems: [{ code: "not-found" }] };
  for (const game of [path, ...["missing", "%20", "%00", "x".repeat(200)].map((id) => `/api/games/${id}`)]) {
    expect(await gm.device.get(game)).toMatchObject({ status: 404, body: missing });
  }
});

test("another's import cannot be fed or finished", async () => {
  const { one, two } = await openTable();
  const path = `/api/imports/${(await one.device.post("/api/imports", { bytes: 1 })).body.gameId}`;
  expect(await verdict(two.device.send("POST", `${path}/pieces/0`, "x"))).toBe(MISSING);
  expect(await verdict(two.device.post(`${path}/finish`))).toBe(MISSING);
  expect(await verdict(one.device.send("POST", `${path}/pieces/0`, "x"))).toBe("200");
});
