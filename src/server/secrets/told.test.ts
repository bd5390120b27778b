import { expect, test } from "vitest";
import { openTableWithChannel } from "../alerts/testkit/channel.ts";
import { prose } from "../testkit/samples.ts";
import { offerTask, type Table } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

testSecrets({
  "the posts of a followed scene that has since left a player out": async ({ gm, one, two }, pick) => {
    const scene = { name: "El pozo" };
    const sceneId = await gm.makes("create-scene", { scene });
    await one.device.post(`${one.path}/follows`, { sceneId, pace: "at-once" });
    await gm.does("edit-scene", { sceneId, scene: { ...scene, cast: [two.characterId] } });
    if (pick(true, false)) await two.writes(sceneId, "Bajo sola");
    return { suspects: [sceneId], reveal: () => gm.does("edit-scene", { sceneId, scene }) };
  },
});

const inScene = async (table: Table, scene: object) => {
  const sceneId = await table.gm.makes("create-scene", { scene: { name: "El pozo", ...scene } });
  await table.gm.writes(sceneId, "Algo se mueve");
  return sceneId;
};

/** Something in each that waits for somebody, or ends a wait, where not every member can see. */
async function secrets(table: Table): Promise<void> {
  const { gm, one, two, sceneId } = table;
  await offerTask({ ...table, sceneId: await inScene(table, { cast: [one.characterId] }) });
  await inScene(table, { hidden: true });
  const audience = [two.characterId];
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.does("offer-task", { sceneId, title: "Robar", characterIds: audience, audience, rating });
  await one.writes(sceneId, "Respondo en voz baja", []);
}

test("two games that differ in whispers, casts and hidden scenes tell Discord the same at the same times", async () => {
  async function play(withSecrets: boolean) {
    const table = await openTableWithChannel();
    const { gm, one, two, sceneId } = table;
    const asks = ({ characterId }: typeof one) =>
      gm.does("write-post", {
        sceneId,
        speaker: { kind: "narrator" },
        document: prose("¿Y tú?"),
        waitFor: [characterId],
      });
    const heard: string[][] = [];
    for (let step = 0; step < 16; step += 1) {
      if (step === 1) await asks(one);
      if (step === 5) await offerTask({ ...table, one: two });
      if (withSecrets && [0, 2, 4, 14].includes(step)) await secrets(table);
      heard.push((await table.after(0.5)).map((content) => content.replace(/<http.*>/g, "")));
    }
    return heard;
  }
  const plain = await play(false);
  expect(plain.flat()).toEqual([expect.stringContaining("Ysolt"), expect.stringContaining("Ysolt and Quirce")]);
  expect(await play(true)).toEqual(plain);
});
