import { expect, test } from "vitest";
import type { Attack, Sheet } from "../../../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../../../contract/creatures/npc.ts";
import type { CommandInput } from "../../../../contract/game/commands.ts";
import { Party } from "../../../../table/testkit/party.ts";
import { announcement } from "../../../app/scene/Announcer.tsx";
import { nameOf } from "../../../client/people.ts";
import { linesOf } from "../../../kit/entries/brief.ts";
import { tellRoll } from "../../../kit/entries/kinds.ts";
import { wording } from "../../../kit/entries/testkit/wording.ts";
import { taskSteps } from "../../../kit/entries/working.ts";
import { BLANK_ITEMS } from "../../../kit/fields/entries.ts";
import { correctionLines } from "../../corrections/CorrectionCard.tsx";
import { briefTask } from "../../tasks/TaskCard.tsx";
import { tellStrike } from "./blows.ts";

const BOW: Attack = { ...BLANK_ITEMS.attacks, name: "Arco", kind: "ranged", range: "long" };
const LEATHER = { ...BLANK_ITEMS.armor, name: "Cuero" };

/** A hero with a bow and Armor 1, and a level 3 foe. */
function skirmish(bow: Partial<Attack> = {}, foe: Partial<NpcDetails> = {}, hero: Partial<Sheet> = {}) {
  const party = new Party({ attacks: [{ ...BOW, ...bow }], armor: [LEATHER], xp: 0, ...hero });
  const npcId = party.npc({ name: "el Vigía", ...foe });
  const turn = { sceneId: party.sceneId, characterId: party.hero };
  const wordingOf = (member: string) => {
    const view = party.view(member);
    return {
      ...wording,
      name: (id: string | null) => nameOf(view, id ?? ""),
      isObject: (id: string) => view.npcs.some((npc) => npc.id === id && npc.kind === "object"),
      isSecret: (id: string, flag: "levelRevealed" | "healthRevealed") =>
        view.npcs.some((npc) => npc.id === id && npc.secrets?.[flag] === false),
    };
  };
  return {
    party,
    npcId,
    wordingOf,
    shoot: (die: number, attack: Partial<CommandInput<"attack">["attack"]> = {}) =>
      party.dice(die).do("p1", "attack", {
        ...turn,
        attack: { weapon: { kind: "attack", name: "Arco" }, targetIds: [npcId], ...attack },
        commitment: {},
      }),
    strike: (characterId: string, rest = {}) =>
      party.do("gm", "npc-act", {
        sceneId: party.sceneId,
        actions: [{ kind: "attack", npcId, characterIds: [characterId], ...rest }],
      }),
    said: (kind: "task" | "hit" | "strike", member = "p1") => announcement(party.card(member, kind), wordingOf(member)),
  };
}

test.each([
  [12, {}, {}, "Hero alcanza al Vigía. Dado: 12. Arco · 4 de daño"],
  [4, {}, {}, "Hero falla contra el Vigía. Dado: 4. Arco"],
  [18, {}, { name: "la Farera", health: 5 }, "Hero derriba a la Farera. Dado: 18. Arco · 6 de daño (4 + 2 por el 18)"],
  [17, { damageEffort: 1 }, {}, "Hero alcanza al Vigía. Dado: 17. Arco · 8 de daño (4 + 3 de Esfuerzo + 1 por el 17)"],
  [
    12,
    {},
    { kind: "object" as const, name: "la puerta", health: 4 },
    "Hero rompe la puerta. Dado: 12. Arco · 4 de daño",
  ],
])("roll.damage: a %i with %j against %j is told in parts", (die, attack, foe, sentence) => {
  const { shoot, said } = skirmish({}, foe);
  shoot(die, attack);
  expect(said("task")).toBe(sentence);
});

test("effect.apply: a folded attack names the move that was used, and not what counts by itself", () => {
  const abilities: Sheet["abilities"] = [
    { ...BLANK_ITEMS.abilities, name: "Tiro tenso", effects: [{ kind: "damage", amount: 1, when: "move" }] },
    { ...BLANK_ITEMS.abilities, name: "Buen pulso", effects: [{ kind: "damage", amount: 1 }] },
  ];
  const { party, npcId, wordingOf } = skirmish({}, {}, { abilities });
  party.dice(12).do("p1", "attack", {
    sceneId: party.sceneId,
    characterId: party.hero,
    attack: { weapon: { kind: "attack", name: "Arco" }, targetIds: [npcId] },
    commitment: { moves: [{ from: "ability", key: "Tiro tenso" }] },
  });
  const { text, details } = briefTask(party.card("p2", "task"), wordingOf("p2"));
  expect([text, details?.[0]]).toEqual(["Hero alcanza al Vigía con Tiro tenso", "6 de daño"]);
});

test("fight.area: each foe has its line, and its level and Armor are the GM's, in violet", () => {
  const { party, npcId, shoot, wordingOf } = skirmish({ area: true, damage: 1 }, { level: 2 });
  shoot(11, { targetIds: [npcId, party.npc({ name: "Jefa", level: 4, armor: 1 })], damageEffort: 1 });
  const lines = (member: string) =>
    tellRoll(party.card(member, "task"), wordingOf(member))?.foes?.map(({ text, steps }) => [
      text,
      ...steps.map((step) => `${step.text} (${step.tone})`),
    ]);
  expect(lines("p1")).toEqual([["El Vigía: acierto, 3 de daño"], ["Jefa: fallo, 1 de daño"]]);
  expect(lines("gm")?.[1]).toEqual(["Jefa: fallo, 1 de daño", "dificultad 4 (secret)", "0 tras su Armadura (secret)"]);
});

test("team.interpose: the blow shows its extra damage and the Armor", () => {
  const { party, strike, said } = skirmish();
  strike(party.ally);
  party.do("p1", "interpose", { decisionId: party.decision("p2", "defence"), characterId: party.hero });
  expect(said("hit")).toBe("Hero se interpone ante Ally. 3 de daño (3 + 1 − 1 de Armadura) · gasta su acción");
});

test("defence.roll: an open attack hides its level and harm from players, and an answered one is a quiet line", () => {
  const { party, strike, said, wordingOf } = skirmish();
  strike(party.hero, { situations: ["high-ground"] });
  const told = (member: string) => tellStrike(party.card(member, "strike"), wordingOf(member));
  expect(told("p1").steps?.map(({ text }) => text)).toEqual(["Defensa de Velocidad", "Posición elevada +1"]);
  expect(told("gm").steps?.slice(2)).toEqual([
    { rule: "task.level", text: "dificultad 3", tone: "secret" },
    { rule: "damage.pools", text: "3 de daño", tone: "secret" },
  ]);
  party.dice(5).wait(25);
  expect(told("p1").quiet).toBe("defence.roll");
  expect(said("task")).toBe(
    "El Vigía alcanza a Hero. Dado: 5. Defensa de Velocidad · 2 de daño (3 − 1 de Armadura). Por defecto",
  );
});

test("defence.surprise: what does not count is struck, with that reason", () => {
  const { party, strike, wordingOf } = skirmish({}, {}, { armor: [{ ...LEATHER, name: "Rodela", shield: true }] });
  strike(party.hero, { surprise: "unaware" });
  party.dice(15).do("p1", "defend", { decisionId: party.decision("p1", "defence"), commitment: {} });
  expect(taskSteps(party.card("p1", "task"), false, wordingOf("p1"))).toEqual([
    { rule: "defence.surprise", struck: "Rodela, recurso −1", text: "por sorpresa no cuenta" },
  ]);
});

test("fight.ability: between two PCs there is a total to match, and no difficulty", () => {
  const { party, shoot, said, wordingOf } = skirmish();
  shoot(14, { targetIds: [party.ally] });
  expect(said("task")).toBe("Hero ataca a Ally. Dado: 14. Arco · Velocidad");
  party.do("p1", "answer-reroll", { decisionId: party.decision("p1", "reroll"), answer: "keep" });
  party.dice(14).do("p2", "defend", { decisionId: party.decision("p2", "defence"), commitment: {} });
  expect(said("task")).toBe("Ally esquiva. Dado: 14. Defensa de Velocidad · Hero");
  expect(taskSteps(party.card("p2", "task"), false, wordingOf("p2"))).toEqual([
    { rule: "fight.ability", text: "Total que igualar: 14" },
  ]);
});

test("a void tells everyone that the foe stands again, and only the GM its health", () => {
  const { party, shoot, wordingOf } = skirmish({}, { name: "Jefa", health: 4 });
  party.do("gm", "void-action", { entryId: shoot(12), reason: "Error" });
  const lines = (member: string) => correctionLines(party.card(member, "correction"), wordingOf(member));
  expect(lines("p1")).toEqual({ changed: ["Jefa vuelve a estar en pie"], missed: [], secret: [] });
  expect(lines("gm")).toEqual({
    changed: ["Jefa vuelve a estar en pie"],
    missed: [],
    secret: ["Jefa · salud: 0 → 4"],
  });
});

test("a folded defence tells of the poison that came with the hit", () => {
  const { party, strike, wordingOf } = skirmish();
  const poison = { kind: "harm", amount: 2, eachRound: true, lasts: { for: "rounds", amount: 3 } };
  strike(party.hero, { blow: { effects: [poison] } });
  party.dice(2).do("p1", "defend", { decisionId: party.decision("p1", "defence"), commitment: {} });
  party.do("p1", "answer-reroll", { decisionId: party.decision("p1", "reroll"), answer: "keep" });
  expect(linesOf([party.card("p1", "task")], wordingOf("p1"))).toMatchObject([
    { harm: "2 de daño, 2 más cada asalto" },
  ]);
});
