import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";

const draftOf = (text: string) => ({
  speaker: { kind: "member" as const },
  audience: [],
  document: prose(text),
  note: "",
});

async function desk() {
  const table = await openTable();
  const { one, sceneId } = table;
  const path = `/scenes/${sceneId}/draft`;
  return {
    ...table,
    path,
    held: () => ok(one.get(path)),
    save: (key: string, replaces: string[], text: string) =>
      ok(one.device.post(one.path + path, { key, replaces, draft: draftOf(text) })),
    send: (key: string, text: string) => one.tries("write-post", { sceneId, ...draftOf(text) }, key),
  };
}

test("a draft is its writer's alone, and gives way only to one that grew from it", async () => {
  const { gm, one, two, path, held, save } = await desk();
  await save("a", [], "Uno");
  const newer = { key: "b", draft: draftOf("Uno y dos") };
  expect(await save("b", ["a"], "Uno y dos")).toEqual(newer);
  expect(await save("c", ["a"], "Uno, en el otro móvil")).toEqual(newer);
  expect(await held()).toEqual(newer);
  for (const read of [gm.get(path), two.get(path), one.get(`${path}?purpose=narration`)])
    expect(await ok(read)).toEqual({ key: null, draft: null });
});

test("sending removes the draft, also if it is saved a moment too late", async () => {
  const { held, save, send } = await desk();
  await save("a", [], "Uno");
  await ok(send("a", "Uno"));
  expect(await held()).toEqual({ key: "a", draft: null });

  await save("b", [], "Do");
  await ok(send("c", "Dos"));
  expect(await save("c", ["b"], "Dos")).toEqual({ key: "c", draft: null });
});

test("a text of more than 50,000 characters is not sent, and stays as a draft", async () => {
  const { held, save, send } = await desk();
  const text = "ñ".repeat(50_001);
  await save("a", [], text);
  expect(await verdict(send("a", text))).toBe("400 too-long");
  expect((await held()).draft).toEqual(draftOf(text));
  await ok(send("b", text.slice(1)));
});
