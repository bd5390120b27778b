import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "vitest";
import { defenceSkills, skillsFor } from "../referee/rolls/skills.ts";
import { canAct } from "../rules/index.ts";
import type { Skirmish } from "../table/testkit/skirmish.ts";
import { countDown } from "./effects.ts";
import { chooseTurn } from "./npc-turn.ts";
import { playFight, ROUND_LIMIT } from "./play.ts";
import { Playbook } from "./playbook.ts";
import { chooseAttack, chooseDefence, chooseInitiative, choosePrey, TACTICS, type Tactic } from "./tactics.ts";
import { ATTACKS, anySetup, lineupAt, start } from "./testkit/fights.ts";

/** All that has happened at a table, so that the test can tell that it covers what it says. */
const seen = new Set<string>();

function diceFrom(seed: number) {
  const generator = mersenne(seed);
  return (sides: number) => uniformInt(generator, 1, sides);
}

/** Plays a fight by commands. Only the choices are the forecast's: every roll, cost, wound and duration is the table's. */
function playAtTable(game: Skirmish, tactic: Tactic, seed: number) {
  game.anyDie = diceFrom(seed);
  const toss = diceFrom(seed + 1);
  const { sceneId } = game;
  const party = lineupAt(game).party.map(({ character }) => character);
  const standing = () => game.foes.filter((id) => game.health(id) > 0);
  const open = (kind: string, id?: string) =>
    game.view("gm").decisions.filter((each) => each.kind === kind && (!id || each.characterIds.includes(id)));
  const keep = () => {
    for (const { id } of open("reroll")) game.do("gm", "answer-reroll", { decisionId: id, answer: "keep" });
  };
  const facing = (characterId: string) => {
    const lineup = lineupAt(game);
    const hero = lineup.party.filter(({ character }) => character.id === characterId)[0];
    return { chooser: { playbook: new Playbook(lineup), tactic }, hero, enemies: lineup.foes };
  };

  const act = ({ id: characterId }: { id: string }) => {
    if (open("action", characterId).length === 0) return;
    const { chooser, hero, enemies } = facing(characterId);
    const chosen = chooseAttack(chooser, hero, enemies);
    if (!chosen) return void game.do("gm", "manoeuvre", { sceneId, characterId, manoeuvre: { kind: "pass" } });
    const { weapon, stat, task, move } = chosen.option;
    if (move) seen.add("move");
    const attack = {
      weapon: weapon.name ? ({ kind: "attack", name: weapon.name } as const) : ({ kind: "unarmed" } as const),
      targetIds: chosen.targets.map(({ id }) => id),
      meleeStat: stat === "speed" ? stat : ("might" as const),
      damageEffort: task.attack?.effort,
    };
    const commitment = { effort: task.effort, skills: weapon.skill ? [weapon.skill] : [], moves: move ? [move] : [] };
    game.do("gm", "attack", { sceneId, characterId, attack, commitment });
    keep();
  };

  const actAsCompanion = ({ id: npcId }: { id: string }) => {
    if (!open("companion-action").some(({ companionId }) => companionId === npcId)) return;
    const { companions, foes } = lineupAt(game);
    const prey = choosePrey(companions.filter(({ id }) => id === npcId)[0], foes);
    if (prey) seen.add("companion attacks");
    game.do("gm", "companion-act", {
      sceneId,
      npcId,
      deed: prey ? { kind: "attack", targetId: prey.id } : { kind: "pass" },
    });
  };

  const owed = () => game.view("gm").decisions.find(({ kind }) => kind.endsWith("defence"));
  const defend = ({ id: decisionId, kind, characterIds, entry }: NonNullable<ReturnType<typeof owed>>) => {
    seen.add(kind);
    if (entry.kind !== "strike") return void game.do("gm", "companion-defend", { decisionId });
    if (entry.group) seen.add("group");
    if (entry.follows) seen.add("double");
    const { chooser, hero } = facing(characterIds[0]);
    const { strike, follows, attackerId } = hero.strikes[0];
    const made = declared.find((each) => each.npcId === attackerId && each.kind === "attack");
    const next =
      !follows && made?.kind === "attack" && made.second ? { ...made.second, harm: strike.harm, modifiers: [] } : null;
    const { effort, move } = chooseDefence(chooser, hero, { ...strike, next }) ?? {};
    const skills = defenceSkills(hero.character.sheet, strike.terms.stat);
    game.do("gm", "defend", { decisionId, commitment: { effort, skills, moves: move ? [move] : [] } });
    keep();
  };

  for (const { id, sheet } of party) {
    const { chooser, hero, enemies } = facing(id);
    const move = chooseInitiative(chooser, hero, enemies)?.move;
    const commitment = { skills: skillsFor(sheet, "initiative"), moves: move ? [move] : [] };
    game.do("gm", "roll-initiative", { decisionId: open("initiative", id)[0].id, commitment });
    keep();
  }
  let declared: ReturnType<typeof chooseTurn> = [];
  const { companions } = lineupAt(game);
  for (let rounds = 0; ; rounds++) {
    party.forEach(act);
    companions.forEach(actAsCompanion);
    const able = party.filter(({ id }) => canAct(game.sheet(id).track));
    if (standing().length === 0 || able.length === 0 || rounds === ROUND_LIMIT) return rounds;
    const lineup = lineupAt(game);
    for (const npc of [...lineup.foes, ...lineup.allies]) countDown(npc, "npc-turn");
    declared = chooseTurn(toss, lineup);
    for (const each of declared) {
      if (each.kind === "attack") seen.add(each.label);
      if (each.kind === "clash") seen.add(game.foes.includes(each.npcId) ? "ally attacked" : "ally attacks");
    }
    game.do("gm", "npc-turn", { decisionId: open("npc-turn")[0].id, actions: declared });
    for (let [lethal] = open("lethal"); lethal; [lethal] = open("lethal"))
      game.do("gm", "rule-lethal", { decisionId: lethal.id, kill: true });
    for (let defence = owed(); defence; defence = owed()) defend(defence);
  }
}

test("with the same dice, a forecast's fight ends just as it does at the table", { timeout: 60_000 }, () => {
  const affliction = fc.option(fc.tuple(fc.constantFrom("dazed", "stunned"), fc.integer({ min: 1, max: 2 })));
  const same = fc.property(anySetup, affliction, fc.constantFrom(...TACTICS), fc.nat(), (setup, held, tactic, seed) => {
    const game = start(setup);
    if (held) game.afflict(game.hero, ...held);
    const lineup = lineupAt(game);
    const play = { playbook: new Playbook(lineup), tactic, dice: diceFrom(seed), toss: diceFrom(seed + 1) };
    const { rounds } = playFight(play, lineup);

    expect(playAtTable(game, tactic, seed)).toBe(rounds);
    const npcs = [...lineup.foes, ...lineup.allies, ...lineup.companions];
    expect(npcs.map(({ health }) => health)).toEqual(npcs.map(({ id }) => game.health(id)));
    for (const { character, vitals } of lineup.party) expect(game.sheet(character.id)).toMatchObject(vitals);
  });
  fc.assert(same, { seed: 1, numRuns: 30, endOnFailure: true });
  const sides = ["group", "ally attacks", "ally attacked", "companion attacks", "companion-defence"];
  const covered = [...sides, ...ATTACKS.map(({ name }) => name), "double", "move"];
  expect(covered.filter((each) => !seen.has(each))).toEqual([]);
});
