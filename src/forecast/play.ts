import type { NpcAction } from "../contract/fights/fight.ts";
import { workOut } from "../referee/effects/falling.ts";
import { losesAction } from "../referee/effects/running.ts";
import { clashDamage, isSpentOn } from "../referee/rolls/blows.ts";
import { canAct } from "../rules/index.ts";
import {
  type Companion,
  type Creature,
  fighterOf,
  type Hero,
  isAlive,
  isHero,
  type Sides,
  type Strike,
} from "./combatants.ts";
import { atOnce, countDown, endEffects, shiftHealth } from "./effects.ts";
import { chooseTurn } from "./npc-turn.ts";
import { attack, type Coming, companionAttacks, defend, goesFirst, type Play } from "./rolls.ts";

/** A fight that is still undecided after this many NPC turns is cut off. */
export const ROUND_LIMIT = 50;

export interface Ending {
  readonly outcome: "won" | "lost" | "unfinished";
  /** NPC turns, as the table counts its rounds. */
  readonly rounds: number;
}

/** Plays one fight out, in the table's order, and leaves every side as it ends. */
export function playFight(play: Play, sides: Sides): Ending {
  const { party, companions, allies, foes } = sides;
  const played = [...party, ...companions];
  const npcs = [...foes, ...allies];

  defendAll(play, sides, unanswered(play, sides));
  for (const hero of party)
    if (hero.owesInitiative && goesFirst(play, sides, hero))
      for (const each of [hero, ...companions.filter(({ characterId }) => characterId === hero.id)])
        startTurn(play, each);

  for (let rounds = 0; ; rounds++) {
    for (const each of played) act(play, sides, each);
    if (!foes.some(isAlive)) return { outcome: "won", rounds };
    if (!party.some(({ vitals }) => canAct(vitals.track))) return { outcome: "lost", rounds };
    if (rounds === ROUND_LIMIT) return { outcome: "unfinished", rounds };

    const present = [...played, ...npcs].filter(isAlive);
    const ongoing = present.map((holder) => ({ holder, due: play.playbook.dueOn(holder) }));
    for (const each of present) countDown(each, "npc-turn");
    for (const each of played.filter(isAlive)) startTurn(play, each);
    // The GM declares every attack before any is rolled, so one may fall on a PC whom another has just felled.
    const coming = chooseTurn(play.toss, sides).flatMap((action) => declare(play, action, npcs, played));
    for (const { holder, due } of ongoing)
      for (const { effect, scale } of due)
        if (isAlive(holder)) atOnce(holder, workOut(play.dice, effect, scale).effect);
    defendAll(play, sides, coming);
  }
}

/** A view does not give an attack's minimum or second blow, so they are those of the attacker's own of that name. */
function unanswered({ playbook }: Play, { party, companions, foes }: Sides): Coming[] {
  const madeBy = (attackerId: string, label: string): { attacker: Creature | undefined; whole: Strike | undefined } => {
    const attacker = foes.find(({ id }) => id === attackerId);
    const made = attacker?.attacks.find((each) => each.label === label);
    return { attacker, whole: attacker && made && playbook.strikeBy(attacker, made) };
  };
  return [
    ...party.flatMap((target) =>
      target.strikes.map(({ strike, attackerId, follows }) => {
        const { attacker, whole } = madeBy(attackerId, strike.terms.title);
        const { minimum, next } = follows || !whole ? strike : whole;
        return { target, attacker, strike: { ...strike, minimum, next } };
      }),
    ),
    ...companions.flatMap((target) =>
      target.threats.flatMap(({ attackerId, label }) => {
        const { attacker, whole } = madeBy(attackerId, label);
        return whole ? { target, attacker, strike: whole } : [];
      }),
    ),
  ];
}

/** A second blow joins the end of the line. */
function defendAll(play: Play, sides: Sides, line: Coming[]): void {
  for (const each of line) line.push(...defend(play, sides, each));
}

function startTurn({ playbook }: Play, who: Hero | Companion): void {
  if (losesAction(who.effects)) countDown(who, "counted-in-fight");
  else who.actions = 1 + (isHero(who) ? playbook.extraActions(who) : 0);
}

/** No round has more for one combatant, or a move that gives an action could go on for ever. */
const MOST_ACTIONS = 10;

function act(play: Play, sides: Sides, who: Hero | Companion): void {
  for (let taken = 0; taken < Math.min(who.actions, MOST_ACTIONS) && !losesAction(who.effects); taken++) {
    if (!isHero(who)) {
      if (isAlive(who)) companionAttacks(play, sides, who);
    } else if (canAct(who.vitals.track)) attack(play, sides, who);
  }
  who.actions = 0;
}

/** Carries out an NPC's action, and answers with the defences that it calls for. */
function declare(
  { playbook }: Play,
  action: NpcAction,
  npcs: readonly Creature[],
  played: readonly (Hero | Companion)[],
): Coming[] {
  const npc = npcs.find(({ id }) => id === action.npcId) as Creature;
  if (action.kind === "attack") {
    const strike = playbook.strikeBy(npc, action);
    countDown(npc, "attack");
    endEffects(npc, (held) => isSpentOn(held, action));
    return action.characterIds.flatMap((targetId) => {
      const target = played.find(({ id }) => id === targetId);
      return target ? { target, attacker: npc, strike } : [];
    });
  }
  countDown(npc, action.kind === "clash" ? "attack" : "action");
  if (action.kind === "move") npc.distance = action.distance;
  if (action.kind === "clash" && action.winnerId === npc.id) {
    const target = npcs.find(({ id }) => id === action.targetId) as Creature;
    shiftHealth(target, -clashDamage(fighterOf(npc), fighterOf(target)));
  }
  return [];
}
