import { expect, test } from "vitest";
import { changed, fixture, readAs, said } from "../testkit/files.ts";

test.each(["foundry-npc", "foundry-npc-1x"] as const)("%s gives an NPC of which the players know nothing", (name) => {
  const imported = readAs("npc", fixture(name));
  expect(imported.body.npc).toMatchObject({
    name: "Costrón",
    description: "Un cangrejo del tamaño de un carro.",
    level: 4,
    health: 7,
    maxHealth: 15,
    damage: 5,
    armor: 2,
    known: false,
    levelRevealed: false,
    healthRevealed: false,
    notes: "Motivo: la sed.\n\nPerla hueca (3; 1 in d6): Guarda un eco.",
  });
  expect(said(imported)).toEqual(["in-notes Perla hueca"]);
});

test.each([
  [{ "system.basic.level": 12 }, { level: 10 }, ["out-of-range level 12 10"]],
  [{ "system.pools.health.value": 16 }, { health: 15 }, ["out-of-range health 16 15"]],
  [
    { "system.pools.health": {}, "system.combat": {} },
    { health: 12, maxHealth: 12, damage: 4, armor: 0 },
    ["assumed maxHealth 12", "assumed health 12", "assumed damage 4"],
  ],
  [
    { "system.description": '<section class="secret">Teme al agua.</section>', "system.notes": "" },
    { description: "", notes: "Teme al agua." },
    ["secret-moved description"],
  ],
])("fight.npc: %j gives %j", (changes, npc, notices) => {
  const imported = readAs("npc", changed(fixture("foundry-npc"), { items: [], ...changes }));
  expect([imported.body.npc, said(imported)]).toMatchObject([npc, notices]);
});

test("fight.npc: its notes give it a first attack and its regeneration", () => {
  const notes = "<p>Daño: 5</p><p>Combate: Atrapa con las pinzas. Recupera 1 punto de salud por asalto.</p>";
  expect(readAs("npc", changed(fixture("foundry-npc"), { "system.notes": notes })).body.npc).toMatchObject({
    attacks: [{ name: "Pinzas" }],
    traits: [{ kind: "heal", amount: 1, eachRound: true }],
  });
});
