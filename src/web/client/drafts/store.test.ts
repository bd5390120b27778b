import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "../../../referee/text/document.ts";
import { Client, ok } from "../../../server/testkit/client.ts";
import { prose } from "../../../server/testkit/samples.ts";
import { PASSWORD } from "../../../server/testkit/site.ts";
import { Member, openTable } from "../../../server/testkit/table.ts";
import { RequestError } from "../../ui/problems.ts";
import type { request } from "../request.ts";
import { isSaved } from "./copy.ts";
import { createShelf, keysIn, type Storing } from "./shelf.ts";
import { createStore } from "./store.ts";
import type { Text } from "./text.ts";
import { upgradeDrafts } from "./upgrade.ts";

const draftOf = (text: string) => ({
  speaker: { kind: "member" as const },
  audience: "everyone" as const,
  document: prose(text),
  note: "",
});
const textOf = (value: unknown) => (value ? plainText((value as Text).document) : null);

function storageOf(items = new Map<string, string>()): Storing {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

type Line = "up" | "down" | "deaf";

/** A browser's store on a real server, over a line that can drop requests, or only their answers. */
function deviceOf(member: Member, sceneId: string) {
  const storage = storageOf();
  const shelf = createShelf("account", storage);
  const ask = (async (method, path, body) => {
    const answer =
      device.line === "down" ? null : await member.device.send(method, `/api${path}`, JSON.stringify(body));
    if (!answer || device.line === "deaf") throw new RequestError([{ code: "offline" }]);
    if (answer.status !== 200) throw new RequestError(answer.body.problems);
    return answer.body;
  }) as typeof request;
  const store = createStore({ shelf, ask, onChange: () => undefined, onUnsaved: () => undefined });
  const slot = { gameId: member.gameId, name: `post.${sceneId}` };
  const device = {
    line: "up" as Line,
    storage,
    shelf,
    store,
    slot,
    text: () => textOf(store.get(slot)?.value),
    rival: () => store.get(slot)?.rival,
    type: (text: string) => store.write(slot, draftOf(text)),
    refresh: () => store.refresh({ gameId: slot.gameId }),
    /** Posts what it holds, once the server has that. */
    async publish(heard = true) {
      await store.settle(slot);
      const copy = store.get(slot);
      if (!copy?.key || !copy.value || copy.rival || store.problem(slot)) return;
      await member.does("write-post", { sceneId, ...draftOf(device.text() ?? "") }, copy.key);
      if (heard) store.sent(slot, copy);
    },
  };
  return device;
}

async function twoDevices() {
  const table = await openTable({ rateLimit: 1e6 });
  const other = new Client(table.site);
  await ok(other.post("/api/session", { name: "Uno", password: PASSWORD }));
  const inScene = (sceneId: string) => ({
    phone: deviceOf(table.one, sceneId),
    desk: deviceOf(new Member(other, table.one.gameId), sceneId),
    posts: async () =>
      (await table.one.page(sceneId)).entries.flatMap((entry) => (entry.kind === "post" ? [textOf(entry)] : [])),
  });
  return { ...table, ...inScene(table.sceneId), inScene };
}

test("a draft begun offline, saved without an answer and published from another device does not come back", async () => {
  const { phone, desk, posts } = await twoDevices();
  phone.line = "down";
  phone.type("En el tren");
  await phone.store.save();
  expect(phone.store.unsaved()).toEqual([phone.slot]);
  await phone.store.settle(phone.slot);
  phone.line = "up";
  await phone.store.save();
  phone.type("En el tren, ya");
  phone.line = "deaf";
  await phone.store.save();

  await desk.refresh();
  desk.type(`${desk.text()} y en casa`);
  await desk.publish();
  phone.line = "up";
  await phone.publish();
  expect([phone.text(), phone.rival(), await posts()]).toEqual([null, null, ["En el tren, ya y en casa"]]);
});

test("a post whose answer was lost leaves the device, or asks if it has been typed in since", async () => {
  const { phone, posts } = await twoDevices();
  phone.type("Uno");
  await phone.publish(false);
  await phone.refresh();
  expect(phone.text()).toBeNull();

  phone.type("Dos");
  await phone.publish(false);
  phone.type("Dos.");
  await phone.publish();
  expect([phone.text(), phone.rival()?.value, await posts()]).toEqual(["Dos.", null, ["Uno", "Dos"]]);
  phone.store.choose(phone.slot, "mine");
  await phone.publish();
  expect(await posts()).toEqual(["Uno", "Dos", "Dos."]);
});

test("whatever the line does, each word typed is posted at most once, and is in a post or a draft", async () => {
  const { gm, inScene } = await twoDevices();
  const step = fc.tuple(
    fc.constantFrom("phone", "desk"),
    fc.constantFrom("type", "type", "save", "refresh", "publish", "publish unheard"),
    fc.constantFrom<Line>("up", "up", "down", "deaf"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
      const { posts, ...devices } = inScene(await gm.makes("create-scene", { scene: { name: "Otra" } }));
      const typed: string[] = [];
      for (const [where, action, line] of steps) {
        const device = devices[where];
        device.line = line;
        if (action === "type") device.type(`${device.text() ?? ""} w${typed.push(`w${typed.length + 1}`)}`.trim());
        else if (action === "save") await device.store.save();
        else if (action === "refresh") await device.refresh();
        else await device.publish(action === "publish");
      }
      const both = Object.values(devices);
      for (const device of [...both, ...both]) {
        device.line = "up";
        await device.refresh();
      }
      const wordsOf = (texts: (string | null)[]) => texts.flatMap((text) => text?.split(" ") ?? []);
      const posted = wordsOf(await posts());
      expect(posted).toEqual([...new Set(posted)]);
      expect(new Set([...posted, ...wordsOf(both.map((device) => device.text()))])).toEqual(new Set(typed));
      const unasked = wordsOf(both.filter((device) => !device.rival()).map((device) => device.text()));
      expect(unasked.filter((word) => posted.includes(word))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("what 0.1.0 left in a browser and on the server opens, and what it had posted does not", async () => {
  const { gm, one, sceneId, phone, desk } = await twoDevices();
  const { view } = await one.game();
  const [sentIn, heldIn] = [
    await gm.makes("create-scene", { scene: { name: "Enviado" } }),
    await gm.makes("create-scene", { scene: { name: "Guardado" } }),
  ];
  const oldSave = (scene: string, key: string, text: string) =>
    ok(one.device.post(`${one.path}/scenes/${scene}/draft`, { key, replaces: [], draft: draftOf(text) }));
  await oldSave(sceneId, "a1", "A me");
  await oldSave(heldIn, "h1", "Solo en el servidor");
  await oldSave(sentIn, "s1", "Envia");
  await one.does("write-post", { sceneId: sentIn, ...draftOf("Enviado") }, "s2");
  const old = (text: string, key: string, replaces: string[]) =>
    JSON.stringify({ draft: draftOf(text), key, unsaved: true, replaces });
  const mine = `tirada.draft.${view.me.id}`;
  const plan = { foes: { existing: [], groups: [] }, actions: [{ kind: "other", npcId: "n" }], intrusions: [] };
  const left = {
    [`${mine}.${sceneId}`]: old("A medias", "a2", ["a1"]),
    [`${mine}.${sentIn}`]: old("Enviado", "s2", ["s1"]),
    [`${mine}.${sceneId}.narration`]: old("Ruge", "n1", []),
    [`${mine}.${sceneId}.plan`]: JSON.stringify({ plan, composing: true }),
    [`${mine}.post1.null`]: old("Corregido", "e1", []),
    [`${mine}.${sceneId}.${one.characterId}.Subir. Ya`]: "Subo.",
    [`tirada.sheet.${view.me.id}.new`]: '{"changes":{"name":"Irsa","money":{"empty":true}},"notFull":false}',
    [`tirada.notes.account.${view.id}`]: '{"text":"La llave","base":{"text":"","revision":0},"sent":null}',
  };
  for (const [key, text] of Object.entries(left)) phone.storage.setItem(key, text);

  const fight = { id: sceneId, round: 1, windowId: "w", deadline: null, foesStand: true, fighters: [], foes: [] };
  upgradeDrafts(phone.storage, Object.keys(left), { ...view, fights: [fight] }, phone.shelf);
  await phone.refresh();
  expect(keysIn(phone.storage).filter((key) => key in left)).toEqual([]);
  await desk.refresh();
  await desk.store.refresh({ gameId: view.id, name: "notes" });
  for (const { store, shelf } of [phone, desk]) {
    const held = (name: string) => store.get({ gameId: view.id, name })?.value;
    const texts = [`post.${sceneId}`, `post.${heldIn}`, `post.${sentIn}`, `narration.${sceneId}`, "edit.post1"];
    expect(texts.map((name) => textOf(held(name)))).toEqual([
      "A medias",
      "Solo en el servidor",
      null,
      "Ruge",
      "Corregido",
    ]);
    expect(held(`plan.${sceneId}`)).toEqual({ windowId: "w", plan });
    expect(held(`words.${sceneId}.${one.characterId}.Subir. Ya`)).toBe("Subo.");
    expect(held("sheet.new")).toMatchObject({ changes: { name: "Irsa", money: Number.NaN } });
    expect(held("notes")).toBe("La llave");
    expect(
      shelf
        .slots()
        .map((slot) => store.get(slot))
        .filter((copy) => copy && !isSaved(copy)),
    ).toEqual([]);
  }
});
