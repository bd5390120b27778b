import { expect } from "@playwright/test";
import type { Sheet } from "../../src/contract/characters/sheet.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const FREE = { cost: 0, pool: "intellect", eases: 0, text: "" } as const;
const ABILITIES: Sheet["abilities"] = [
  {
    ...FREE,
    name: "Piel de sal",
    cost: 2,
    effects: [
      { kind: "armor", amount: 1, when: "action", lasts: { for: "hours" } },
      { kind: "pool", amount: 3, stat: "might", when: "action", lasts: { for: "hours" } },
    ],
  },
  { ...FREE, name: "Otear", text: "Ves lo que hay tras el horizonte." },
  { ...FREE, name: "Maña", effects: [{ kind: "skill", amount: 1, choice: { of: "task", made: "daily" } }] },
];

test("a cypher heals in two taps, a ward runs out with the clock, and the GM rules on the rest", async ({
  site,
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  const pools = { ...BREZNA.pools, might: 5 };
  const characterId = await seedPlayer(gm, player, { ...BREZNA, pools, abilities: ABILITIES });
  const effects = [{ kind: "heal", amount: "1d6+level", when: "action" } as const];
  await gm.api.does("add-items", { characterId, items: [{ kind: "cypher", name: "Bálsamo", level: 2, effects }] });
  const sheet = `/games/${(await gm.api.view()).id}/characters/${characterId}`;

  await player.page.goto(sheet);
  await player.tap("Elegir");
  await player.fill({ Maña: "Nadar" }, player.drawer);
  await player.confirm("Elegir");
  await expect(player.button("Elegir")).toBeHidden();
  site.dice.push(3);
  const taps = await player.countTaps(async () => {
    await player.tap("Usar Bálsamo");
    await expect(player.drawer).toContainText("1d6+2");
    await player.confirm("Usar");
  });
  expect(taps).toBe(2);

  await player.open("El muelle");
  await expect(player.card("Brezna usa Bálsamo")).toContainText("Brezna recupera 5 de Vigor · dado: 3");
  for (const [name, button] of [
    ["Piel de sal", "Usar y gastar 2 de Intelecto"],
    ["Otear", "Usar sin coste"],
  ] as const) {
    await player.tap("Actuar");
    await player.pick("Usar una capacidad");
    await player.field("Capacidad").selectOption({ label: name });
    await player.confirm(button);
  }
  await expect(player.foot).toContainText("13/17");

  await gm.page.setViewportSize({ width: 360, height: 740 });
  await gm.goHome();
  await expect(gm.main).toContainText("Brezna usa Otear");
  await gm.open("El muelle");
  await gm.tap("Responder", gm.card("Para el DJ: Otear"));
  await expect(gm.drawer).toContainText("Ves lo que hay tras el horizonte.");
  await gm.fill({ "Qué ocurre": "Una vela, al norte." });
  await gm.confirm("Responder");
  await expect(player.card("El DJ responde: Otear")).toContainText("Una vela, al norte.");

  await gm.tap("Más herramientas del DJ");
  await gm.pick("Poner un efecto");
  await gm.fill({ Nombre: "Buen comer" }, gm.drawer);
  await gm.tap("Añadir un efecto", gm.drawer);
  await gm.tap("Recuperación", gm.drawer);
  await gm.confirm("Poner el efecto");
  await player.tap("Actuar");
  await player.pick("Recuperarse");
  await expect(player.button("Tirar 1d6 + 2", player.drawer)).toBeVisible();

  await player.page.goto(sheet);
  await gm.api.does("set-clock", { clock: (await gm.api.view()).header.clock + 20 });
  await expect(player.main).toContainText("Piel de sal: +1 de Armadura · 40 minutos");
  await gm.api.does("set-clock", { clock: (await gm.api.view()).header.clock + 40 });
  await expect(player.main).toContainText("13/14");
  await expect(player.main).not.toContainText("Piel de sal: ");
});

test("a cure is not called needless while a failed defence has yet to wound", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  const effects = [{ kind: "heal", amount: 2, stat: "might", when: "action" } as const];
  await gm.api.does("add-items", { characterId, items: [{ kind: "cypher", name: "Bálsamo", level: 2, effects }] });
  const use = async (): Promise<void> => {
    await player.tap("Actuar");
    await player.pick("Usar Bálsamo");
  };
  await player.open("El muelle");
  await use();
  await expect(player.drawer).toContainText("A Brezna no le falta ninguno");
  await player.tap("Cerrar", player.drawer);

  const groups = [{ npc: plainNpc("Cría", 6), count: 1, distance: "immediate" as const }];
  await gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes: { groups }, opening: "ambush" });
  await gm.api.does("npc-turn", {
    decisionId: await gm.api.owes("npc-turn"),
    actions: [{ kind: "attack", npcId: await gm.api.idOf("Cría"), characterIds: [characterId] }],
  });
  site.dice.push(2);
  await player.api.does("defend", { decisionId: await player.api.owes("defence"), commitment: {} });
  await use();
  await expect(player.drawer).toContainText("primero llega el golpe");
  await expect(player.drawer).not.toContainText("no le falta ninguno");
  await player.confirm("Usar");
  await expect(player.card("Brezna usa Bálsamo")).toContainText("Brezna recupera 2 de Vigor");
});

test("an ability that attacks can be a standing order, and a play-out offers it at a tap", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const effects = [{ kind: "attack", amount: 4, stat: "intellect", range: "short", when: "action" } as const];
  const abilities = [{ ...FREE, name: "Lanza", cost: 1, effects }];
  const characterId = await seedPlayer(gm, player, { ...BREZNA, attacks: [], abilities });
  const groups = [{ npc: plainNpc("Cría", 1), count: 1, distance: "immediate" as const }];
  await gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes: { groups }, opening: "ambush" });
  await gm.api.does("npc-turn", {
    decisionId: await gm.api.owes("npc-turn"),
    actions: [{ kind: "attack", npcId: await gm.api.idOf("Cría"), characterIds: [characterId] }],
  });
  await gm.api.does("propose-play-out", { sceneId });

  await player.open("El muelle");
  await player.tap("Actuar");
  await player.pick("Órdenes permanentes");
  await expect(player.drawer.getByRole("option", { name: /Lanza/ })).toHaveCount(1);
  await player.tap("Cerrar", player.drawer);
  await player.tap("Ver la propuesta", player.main);
  await player.tap(/Brezna.*Lanza/, player.drawer);
  await expect
    .poll(async () => (await player.api.view()).characters[0]?.orders?.fallback)
    .toEqual({ kind: "attack", name: "Lanza" });
});
