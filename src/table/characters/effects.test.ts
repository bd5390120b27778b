import { expect, test } from "vitest";
import type { Effect } from "../../rules/index.ts";
import { Party } from "../testkit/party.ts";

const THRUST = { name: "Thrust", cost: 1, pool: "might", eases: 0, text: "" } as const;
const ONE: Effect = { kind: "damage", amount: 1, when: "move" };
const TWO: Effect = { ...ONE, amount: 2 };
const ASSET: Effect = { kind: "asset", amount: 1 };

function seated(...made: ConstructorParameters<typeof Party>) {
  const game = new Party(...made);
  const own = () => game.view("p1").characters.find(({ sheet }) => sheet);
  return { game, characterId: own()?.id ?? "", items: () => own()?.items ?? [] };
}

test("the log names the effects that went and came, and a field that was taken away", () => {
  const { game, characterId } = seated({ abilities: [{ ...THRUST, xp: 1, effects: [ASSET, ONE] }] });
  game.do("p1", "edit-character", { characterId, changes: { abilities: [{ ...THRUST, effects: [TWO, ASSET] }] } });
  expect(game.card("gm", "edit").changes).toEqual([
    { field: "abilities.xp", item: "Thrust", from: 1, to: null },
    { field: "abilities.effects", item: "Thrust", from: "damage", to: null, effect: ONE },
    { field: "abilities.effects", item: "Thrust", from: null, to: "damage", effect: TWO },
  ]);
});

test("the GM can decline every suggestion, which is kept and not logged", () => {
  const { game, characterId } = seated({ abilities: [THRUST] });
  const body = { characterId, changes: { abilities: [{ ...THRUST, effects: [] }] }, reason: "None" };
  game.do("gm", "edit-character", body);
  expect(game.timeline("gm").filter(({ kind }) => kind === "edit")).toEqual([]);
  expect(game.try("gm", "edit-character", body)).toEqual({ code: "nothing-changed" });
});

test("a player says once what an identified item does, and learns nothing of an unidentified one", () => {
  const { game, characterId, items } = seated();
  const cypher = { kind: "cypher", name: "Lens", level: 3 } as const;
  const hidden = { ...cypher, identified: false };
  game.do("gm", "add-items", { characterId, items: [cypher, hidden, { ...hidden, effects: [ONE] }] });
  const [lens = "", bare = "", armed = ""] = items().map(({ id }) => id);
  const say = (itemId: string) => ({ characterId, changes: {}, itemEffects: [{ itemId, effects: [ASSET] }] });

  game.do("p1", "edit-character", say(lens));
  expect(game.card("gm", "inventory").changes).toMatchObject([{ field: "effects", effect: ASSET }]);
  expect(game.try("p1", "edit-character", say(lens))).toEqual({ code: "changed-meanwhile" });
  for (const id of [bare, armed])
    expect(game.try("p1", "edit-character", say(id))).toMatchObject({ code: "item-gone" });

  game.do("gm", "edit-item", { characterId, itemId: armed, changes: { effects: [TWO], appearance: "Warm" } });
  expect(game.card("gm", "inventory").changes).toHaveLength(3);
  expect(game.card("p1", "inventory").changes).toEqual([{ field: "appearance", item: null, from: "", to: "Warm" }]);
});
