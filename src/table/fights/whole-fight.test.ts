import { expect, test } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { sheet, words } from "../testkit/party.ts";
import { armor, weapon } from "../testkit/skirmish.ts";
import { HOUR, TestTable } from "../testkit/table.ts";

const stats = (might: number, speed: number, intellect: number) => ({ might, speed, intellect });

const ray = weapon("Rayo", { kind: "ability", weight: null, range: "short", cost: 1, pool: "intellect" });
const bow = weapon("Arco", { kind: "ranged", range: "long" });

const SHEETS: Record<string, Sheet> = {
  p1: sheet("Brezna", {
    pools: stats(12, 11, 9),
    maxPools: stats(14, 11, 9),
    edge: stats(1, 0, 0),
    effort: 1,
    armor: [armor(1)],
    attacks: [weapon("Espada")],
  }),
  p2: sheet("Oskil", { pools: stats(8, 10, 12), maxPools: stats(8, 10, 16), edge: stats(0, 0, 1), attacks: [ray] }),
  p3: sheet("Tavira", {
    pools: stats(10, 14, 10),
    maxPools: stats(10, 14, 10),
    edge: stats(0, 1, 0),
    effort: 1,
    xp: 2,
    attacks: [bow],
  }),
  p4: sheet("Drumo", { pools: stats(12, 10, 10), maxPools: stats(12, 10, 10), effort: 1, attacks: [weapon("Lanza")] }),
};

const ORDERS = { initiative: true, defend: null, protect: null, intercept: false, fallback: null, intrusions: null };

test("four PCs, one of whose players never comes, fight three NPCs through a mistake of the GM's", () => {
  const game = new TestTable();
  const characterIds = Object.entries(SHEETS).map(([member, character]) => {
    const characterId = game.seat(member, character);
    game.do(member, "set-orders", { characterId, orders: ORDERS });
    return characterId;
  });
  const [brezna, oskil, tavira, drumo] = characterIds;
  const sceneId = game.do("gm", "create-scene", { scene: { name: "El muelle" } });
  const might = (id: string) => game.sheet(id).pools.might;
  const health = () => Object.values(game.state.npcs).map((npc) => npc.health);
  const claw = (npcId: string, id: string) => ({ kind: "attack" as const, npcId, characterIds: [id] });
  const aim = (characterId: string, npcId: string) => {
    const { name } = game.sheet(characterId).attacks[0];
    return {
      sceneId,
      characterId,
      attack: { weapon: { kind: "attack" as const, name }, targetIds: [npcId] },
      commitment: {},
    };
  };

  // The opening window.
  game.do("p1", "set-orders", {
    characterId: brezna,
    orders: { ...ORDERS, protect: { how: "interpose", allyId: oskil } },
  });
  const groups = [{ npc: plainNpc("Rasgador", 3), count: 3, distance: "immediate" as const }];
  game.dice(15, 4, 12, 7).do("gm", "start-fight", { sceneId, characterIds, foes: { groups } });
  const [r1, r2, r3] = Object.keys(game.state.npcs);
  expect(game.view("p1").fights[0].fighters.map(({ initiative }) => initiative)).toEqual([
    "early",
    "late",
    "early",
    "late",
  ]);
  game.dice(17).do("p3", "attack", aim(tavira, r1));
  game.dice(11).do("p1", "attack", aim(brezna, r2));
  expect(health()).toEqual([4, 5, 9]);
  expect(game.view("p1").npcs).toMatchObject(Array(3).fill({ level: null, health: null }));

  // One post, and at most one visit from each player.
  game.do("gm", "npc-turn", {
    decisionId: game.decision("gm", "npc-turn"),
    post: { speaker: { kind: "narrator" }, document: words("Saltan a la vez.") },
    actions: [claw(r1, oskil), claw(r2, tavira), claw(r3, drumo)],
  });
  expect([might(brezna), game.owed("p1")]).toEqual([9, []]);
  expect(game.card("p2", "hit")).toMatchObject({
    by: "order",
    savedId: oskil,
    wound: { damage: 3, extra: 1, armor: 1, dealt: 3 },
  });

  game.dice(3).do("p3", "defend", { decisionId: game.decision("p3", "defence"), commitment: { effort: 1 } });
  game.dice(14).do("p3", "answer-reroll", { decisionId: game.decision("p3", "reroll"), answer: "reroll" });
  expect(game.sheet(tavira)).toMatchObject({ pools: stats(10, 12, 10), xp: 1 });
  game.dice(18).do("p3", "attack", aim(tavira, r2));
  expect(game.card("p3", "task").purpose).toMatchObject({ hits: [{ damage: 6, felled: true }] });

  expect(game.try("p2", "attack", aim(oskil, r2))).toMatchObject({
    code: "target-fallen",
    params: { name: "Rasgador 2" },
  });
  const miss = game.dice(8).do("p2", "attack", aim(oskil, r1));
  game.do("p2", "answer-reroll", { decisionId: game.decision("p2", "reroll"), answer: "keep" });
  expect(game.card("p2", "task")).toMatchObject({ outcome: "failure", cost: 0 });

  const awaited = { characterIds: [drumo], blocking: true, deadline: game.now + 24 * HOUR };
  expect(game.view("p1").decisions).toMatchObject([awaited, awaited]);
  game.dice(1).wait(30);
  game.wait(1);
  expect([game.sheet(drumo).pools, game.card("p1", "manoeuvre")]).toMatchObject([
    stats(9, 10, 10),
    { by: "default", manoeuvre: { kind: "guard" } },
  ]);

  // Absence, and the corrections.
  game.do("gm", "mark-absent", { memberId: "p4", absent: true });
  game.do("gm", "use-free-intrusion", { decisionId: game.decision("gm", "free-intrusion"), intrusion: "more-damage" });
  expect([might(drumo), game.sheet(drumo).xp]).toEqual([7, 1]);

  const rerating = { entryId: miss, difficulty: 2, circumstances: [], reason: "Era más débil" };
  expect(game.preview("rerate-task", rerating)).toMatchObject({
    drawsDie: false,
    card: { outcome: { from: "failure", to: "success" } },
  });
  game.do("gm", "rerate-task", rerating);
  expect([health(), might(brezna), game.card("p2", "task", miss).dice]).toEqual([[0, 0, 9], 9, [8]]);
  expect(game.card("p2", "correction")).toMatchObject({ difficulty: null, health: [{ now: "fallen", amount: null }] });

  game.do("gm", "npc-turn", { decisionId: game.decision("gm", "npc-turn"), actions: [claw(r3, brezna)] });
  game.do("gm", "void-action", { entryId: game.card("gm", "strike").id, reason: "No era a ella" });
  expect([game.card("p1", "strike").voided, game.owed("p1")]).toEqual([true, ["action"]]);
  game.dice(6).do("gm", "npc-act", { sceneId, actions: [claw(r3, drumo)] });
  expect(game.card("gm", "task")).toMatchObject({ by: "default", final: { target: 6 }, outcome: "success" });

  // Three gang up.
  const team = { kind: "hold", for: "gang-up" } as const;
  game.do("p1", "attack", { ...aim(brezna, r3), team });
  game.do("p3", "attack", { ...aim(tavira, r3), team });
  game.dice(8, 12, 9).do("p2", "attack", aim(oskil, r3));
  expect(game.timeline("p4").slice(-3)).toMatchObject(
    [brezna, tavira, oskil].map((characterId) => ({ characterId, bonus: 1, outcome: "success" })),
  );
  expect(health()).toEqual([0, 0, 0]);
  game.do("gm", "end-fight", { sceneId });
  expect([health(), game.view("gm").decisions]).toEqual([[], []]);
  expect(characterIds.map((id) => [...Object.values(game.sheet(id).pools), game.sheet(id).xp])).toEqual([
    [9, 11, 9, 1],
    [8, 10, 12, 1],
    [10, 12, 10, 1],
    [7, 10, 10, 1],
  ]);
});
