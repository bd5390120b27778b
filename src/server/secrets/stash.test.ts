import { ok } from "../testkit/client.ts";
import type { Member } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

async function stashed(member: Member): Promise<string> {
  return (await member.game()).view.stash.items[0]?.id ?? "";
}

async function keep(gm: Member, kind: string, details: object): Promise<string> {
  return (await ok(gm.device.post("/api/library/add", { entry: { kind, details } }))).id;
}

testSecrets({
  "an unidentified item in the stash, and whether two are alike": async ({ gm, one, sceneId }, pick) => {
    const { characterId } = one;
    const vial = { kind: "cypher", appearance: "Un vial", identified: false } as const;
    const salve = { name: "Injerto", level: 7, effects: [{ kind: "heal" as const, amount: "level" }] };
    const secret = pick<typeof salve | { name: string; level: number; occultic: true }>(salve, {
      name: "Detonador",
      level: 2,
      occultic: true,
    });
    await gm.does("give-goods", {
      sceneId,
      toId: null,
      items: [
        { ...vial, ...secret },
        { ...vial, ...salve },
      ],
    });
    const itemId = await stashed(one);
    await one.does("take-from-stash", { characterId, items: [{ itemId }] });
    const put = await one.makes("put-in-stash", { sceneId, characterId, items: [{ itemId }] });
    await gm.does("void-action", { entryId: put, reason: "No era así" });
    await one.does("put-in-stash", { characterId, items: [{ itemId }] });
    return { suspects: [itemId], reveal: () => gm.does("identify-in-stash", { itemId }) };
  },

  "what is said at the stash in another's scene": async ({ gm, two }, pick) => {
    const scene = { name: pick("Cripta", "Torre"), cast: [two.characterId] };
    const sceneId = await gm.makes("create-scene", { scene });
    await gm.does("give-goods", { toId: null, money: 9 });
    const note = pick("Soborno", "Rescate");
    await two.does("take-from-stash", { sceneId, characterId: two.characterId, money: 2, note });
    return {
      suspects: [sceneId],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { ...scene, cast: "everyone" } }),
    };
  },

  "a loot table's rows, and what came up on it": async ({ site, gm, one, sceneId }, pick) => {
    const name = pick("Injerto", "Detonador");
    const details = { kind: "cypher", name, level: "1d6", effects: pick([], [{ kind: "harm", amount: 3 }]) };
    await ok(gm.device.post("/api/library/add", { entry: { kind: "cypher", details }, hidden: true }));
    const rows = [{ weight: pick(2, 9), text: name, entry: { kind: "cypher", name } }];
    const tableId = await keep(gm, "table", { name: pick("Ruinas", "Pecios"), text: "", rows });
    site.dice.push(...pick([1, 2], [8, 6, 3, 3]));
    if (pick(false, true)) await gm.does("roll-loot", { tableId });
    const entryId = await gm.makes("roll-loot", { tableId });
    await one.tries("roll-loot", { tableId });
    await gm.does("void-action", {
      entryId: await gm.makes("hand-out-loot", { entryId, sceneId, toId: one.characterId }),
      reason: "No",
    });
    await gm.does("hand-out-loot", { entryId, toId: null });
    const itemId = await stashed(one);
    return { suspects: [entryId, tableId], reveal: () => gm.does("identify-in-stash", { itemId }) };
  },
});
