import { expect } from "@playwright/test";
import type { Sheet } from "../../src/contract/characters/sheet.ts";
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
