import { expect } from "@playwright/test";
import type { Sheet } from "../../src/contract/characters/sheet.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { BLANK_ITEMS } from "../../src/web/kit/fields/entries.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const FREE = { cost: 0, pool: "might", eases: 0, text: "" } as const;
const MELEE = { when: "move", countsFor: { roll: "melee" } } as const;
const SHEET: Sheet = {
  ...BREZNA,
  skills: [{ name: "Espadas", level: "trained" }],
  attacks: [
    { ...BLANK_ITEMS.attacks, name: "Espada", damage: 4, skill: "Espadas" },
    { ...BLANK_ITEMS.attacks, name: "Arco", kind: "ranged", damage: 4, range: "long", ammunition: "Flechas" },
  ],
  gear: [{ name: "Flechas", quantity: 11, note: "" }],
  abilities: [
    { ...FREE, name: "Estocada", cost: 1, effects: [{ kind: "damage", amount: 1, ...MELEE }] },
    {
      ...FREE,
      name: "Golpe de pomo",
      cost: 1,
      effects: [
        { kind: "damage", amount: -1, ...MELEE },
        { kind: "condition", name: "dazed", when: "hit", lasts: { for: "rounds" } },
      ],
    },
    { ...FREE, name: "Filo templado", effects: [{ kind: "damage", amount: 1, countsFor: { roll: "melee" } }] },
    {
      ...FREE,
      name: "Cazadora",
      effects: [{ kind: "damage", amount: 2, countsFor: { circumstance: "contra bestias" } }],
    },
  ],
};

test("moves join an attack on a group, its card names them, and a cypher explodes in two taps", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, SHEET);
  const blast = { kind: "attack", amount: "level", stat: "speed", range: "short", area: true, when: "action" } as const;
  await gm.api.does("add-items", {
    characterId,
    items: [{ kind: "cypher", name: "Piña", level: 5, effects: [blast] }],
  });
  const groups = [{ npc: plainNpc("Cría", 3), count: 3, distance: "immediate" } as const];
  await gm.api.does("start-fight", { sceneId, characterIds: [characterId], foes: { groups } });
  player.site.dice.push(16);
  await player.api.does("roll-initiative", { decisionId: await player.api.owes("initiative"), commitment: {} });

  await player.open("El muelle");
  await player.answer("Atacar");
  const { drawer } = player;
  await expect(player.option("Cría quedan 3")).toBeChecked();
  await expect(player.option("Arco 4 de daño Flechas: 11")).toBeVisible();
  await drawer.getByRole("checkbox", { name: "Estocada +1 de daño 1 de Vigor" }).check();
  await expect(player.effort(0)).toHaveAccessibleName(/6 de daño/);
  await expect(player.button("Tirar · gratis con tu Ventaja")).toBeVisible();
  await audit(player, "An attack with moves", "Tus movimientos");
  await drawer.getByRole("checkbox", { name: /^Golpe de pomo/ }).check();
  await player.tap("Espadas, competente −1", drawer);
  await player.tap(/^Contra bestias/, drawer);
  await player.aimAt("Cría 2");
  await player.commit("Tirar y gastar 1 de Vigor", 12);
  const card = player.card("Brezna alcanza a Cría 2");
  for (const step of [
    "7 de daño",
    "Estocada: daño +1",
    "Espadas, competente −1 · lo deja aparte",
    "Cría 2: aturdimiento",
  ])
    await expect(card).toContainText(step);

  await gm.api.does("npc-turn", { decisionId: await gm.api.owes("npc-turn"), actions: [] });
  await player.page.goto(`/games/${(await gm.api.view()).id}/characters/${characterId}`);
  const taps = await player.countTaps(async () => {
    await player.tap("Usar Piña");
    await player.commit("Tirar y gastar Piña", 12);
  });
  expect(taps).toBe(2);
  await player.open("El muelle");
  await expect(player.card("Brezna alcanza a los 3 objetivos")).toContainText("Cría 2: acierto, 5 de daño, cae");
});
