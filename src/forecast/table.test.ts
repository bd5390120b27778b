import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "vitest";
import { hasCondition } from "../referee/effects/running.ts";
import { defenceSkills, skillsFor } from "../referee/rolls/skills.ts";
import { canAct, moved } from "../rules/index.ts";
import type { NpcActionInput, Skirmish } from "../table/testkit/skirmish.ts";
import { playFight, ROUND_LIMIT } from "./play.ts";
import { Playbook } from "./playbook.ts";
import { chooseAttack, chooseDefence, TACTICS, type Tactic } from "./tactics.ts";
import { anySetup, lineupAt, start } from "./testkit/fights.ts";

function diceFrom(seed: number) {
  const generator = mersenne(seed);
  return (sides: number) => uniformInt(generator, 1, sides);
}

/** Plays a fight by commands. Only the choices are the forecast's: every roll, cost, wound and duration is the table's. */
function playAtTable(game: Skirmish, tactic: Tactic, dice: (sides: number) => number) {
  game.anyDie = dice;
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
    const { weapon, stat, task } = chosen.option;
    const attack = {
      weapon: weapon.name ? ({ kind: "attack", name: weapon.name } as const) : ({ kind: "unarmed" } as const),
      targetIds: chosen.targets.map((enemy) => standing()[enemies.indexOf(enemy)]),
      meleeStat: stat === "speed" ? stat : ("might" as const),
      damageEffort: task.attack?.effort,
    };
    const commitment = { effort: task.effort, skills: weapon.skill ? [weapon.skill] : [] };
    game.do("gm", "attack", { sceneId, characterId, attack, commitment });
    keep();
  };

  const defend = () => {
    const [{ id: decisionId, characterIds }] = open("defence");
    const { chooser, hero } = facing(characterIds[0]);
    const effort = chooseDefence(chooser, hero, hero.strikes[0])?.effort;
    game.do("gm", "defend", {
      decisionId,
      commitment: { effort, skills: defenceSkills(hero.character.sheet, "speed") },
    });
    keep();
  };

  for (const { id, sheet } of party) {
    const commitment = { skills: skillsFor(sheet, "initiative") };
    game.do("gm", "roll-initiative", { decisionId: open("initiative", id)[0].id, commitment });
    keep();
  }
  for (let rounds = 0; ; rounds++) {
    party.forEach(act);
    const able = party.filter(({ id }) => canAct(game.sheet(id).track));
    if (standing().length === 0 || able.length === 0 || rounds === ROUND_LIMIT) return rounds;
    const actions = standing().flatMap((npcId): NpcActionInput[] => {
      const { effects } = game.state.npcs[npcId];
      const { distance } = game.state.fights[sceneId].combatants[npcId];
      if (
        hasCondition(
          effects.filter(({ lasts }) => lasts.turns !== 0),
          "stunned",
        )
      )
        return [];
      return distance === "immediate"
        ? [{ kind: "attack", npcId, characterIds: [able[dice(able.length) - 1].id] }]
        : [{ kind: "move", npcId, distance: moved(distance, -1) }];
    });
    game.do("gm", "npc-turn", { decisionId: open("npc-turn")[0].id, actions });
    while (open("defence").length > 0) defend();
  }
}

test("with the same dice, a forecast's fight ends just as it does at the table", { timeout: 60_000 }, () => {
  const affliction = fc.option(fc.tuple(fc.constantFrom("dazed", "stunned"), fc.integer({ min: 1, max: 2 })));
  const same = fc.property(anySetup, affliction, fc.constantFrom(...TACTICS), fc.nat(), (setup, held, tactic, seed) => {
    const game = start(setup);
    if (held) game.afflict(game.hero, ...held);
    const lineup = lineupAt(game);
    const { party: heroes, foes: enemies } = lineup;
    const { rounds } = playFight({ playbook: new Playbook(lineup), tactic, dice: diceFrom(seed) }, heroes, enemies);

    expect(playAtTable(game, tactic, diceFrom(seed))).toBe(rounds);
    expect(enemies.map(({ health }) => health)).toEqual(game.foes.map((id) => game.health(id)));
    for (const { character, vitals } of heroes) expect(game.sheet(character.id)).toMatchObject(vitals);
  });
  fc.assert(same, { seed: 1, numRuns: 30, endOnFailure: true });
});
