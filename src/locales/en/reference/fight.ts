import type { fight as es } from "../../es/reference/fight.ts";
import type { Shape } from "../../shape.ts";

export const fight: Shape<typeof es> = {
  "fight.initiative": {
    title: "Initiative",
    supplementary: true,
    text: "When a fight breaks out, make a Speed task against the highest level among the foes. Succeed, and you act before they do. From then on you have one action a round.",
    ruling:
      "Initiative settles only who acts before the first NPC turn. After it, everyone acts between one NPC turn and the next, in any order. You answer the attacks on you before you take your action.",
  },
  "fight.attack": {
    title: "Attacking",
    text: "To hit a foe you attempt a task whose difficulty is its level.",
    supplement:
      "Up close you use Might or Speed, as you like; a ranged weapon uses Speed, and an ability its own Pool. A light weapon deals 2 damage and eases the attack 1 step, a medium one deals 4 and a heavy one 6. Lacking practice with the weapon hinders you 1 step.",
    ruling:
      "Bare hands count as a light weapon. Your card shows your damage before the foe's Armor. If a hit of yours is still waiting for a reroll or a choice, settle that before you aim anything else at the same foe.",
  },
  "fight.effort-damage": {
    title: "Effort for damage",
    supplementary: true,
    text: "On an attack, each level of Effort buys either a step of ease or 3 more damage. You can mix the two: the levels count toward one limit and are priced together.",
    ruling: "An attack that does no damage cannot buy any.",
  },
  "fight.range": {
    title: "Distance and reach",
    supplementary: true,
    text: "A foe is at immediate distance (3 m), short (15 m), long (30 m) or beyond. You cannot attack one that is farther off than your weapon reaches.",
    ruling:
      "There is no map. Each foe has one distance from the party, and the GM can give you one of your own or waive your reach once. Your action can take you one band toward a foe or away from it, and so from all those at the same distance. Outside a fight nobody measures.",
  },
  "fight.situation": {
    title: "The situation",
    supplementary: true,
    text: "Each situation below hinders an attack (+) or eases it (−) by some steps, and they add up. A target in darkness is unseen, and a jostled attacker counts as moving.",
    ruling:
      "Whoever attacks ticks what applies, each time. On an NPC's attack the steps fall the other way round on your defence.",
  },
  "fight.npc": {
    title: "NPCs in a fight",
    supplementary: true,
    text: "Unless the GM gives it other figures, an NPC has 3 points of health for each level, deals its level in damage and has no Armor. It may count as another level for certain tasks. At 0 health it falls. NPCs roll no dice: when two meet, the higher level wins, and the GM settles a tie.",
    ruling:
      "You see its level and health only once the GM reveals them, and its damage only when a blow lands. You know it as you last saw it: what befalls it in a scene that you are not in does not show. Against another NPC, each step that hinders it counts as a level less, and only the attacker deals damage.",
  },
  "fight.companion": {
    title: "Companions",
    supplementary: true,
    text: "A companion has a level, health, damage and Armor like any NPC, but a player speaks and rolls for it. It can help, and at 0 health it falls.",
    ruling:
      "It has one action a round, when its character does, and enters a fight and escapes it with them. Each level above 2 eases its tasks, attacks and defences by a step, and level 1 hinders them by one. It has no Effort, XP or special results. Its help gives +1 on the die. It reaches immediate range, or long range if it has a ranged attack.",
  },
  "fight.area": {
    title: "Area attacks",
    text: "Your area attack takes a single die, which hits each foe whose target number it reaches. When the area falls on PCs, each one rolls a defence. Some of these attacks have a minimum damage that not even a miss or a good defence avoids.",
    supplement: "Here a level of Effort for damage adds 2, not 3, and the foes that you miss then take at least 1.",
    ruling:
      "The die is skipped only if the attack is routine against all or impossible against all; even an impossible one deals its minimum. Armor counts as always, and missing anyone lets you reroll. An area attack cannot be drawn or interposed against, and does not gang up, make a pincer or give covering fire. Yours is aimed at NPCs only: if it catches another PC, the GM has an object make an area attack on them, and its level is what they defend against.",
  },
  "fight.object": {
    title: "Attacking objects",
    text: "Breaking something by hand or with a melee weapon is a Might task against its level, and it takes 3 points of damage for each level to destroy. Stone and the like have Armor 1, metal 2, and diamond or an advanced alloy 3.",
    ruling: "An object's Armor counts against every kind of damage, even those that a creature's does not stop.",
  },
  "fight.ability": {
    title: "Abilities on the unwilling",
    text: "Whenever you turn an ability, a cypher or an artifact on someone who does not want it, you must hit as with any attack, whether or not it hurts.",
    supplement:
      "Between two PCs both roll, every step of ease is worth +3 and every step of hindrance −3, and the higher total wins.",
    ruling:
      "The attacker rolls first, may always reroll, and misses outright with a total below 0. The defender wins a tie, and rolls Intellect against harm to the mind, the ability's own stat if it does no damage, and otherwise Speed.",
  },
  "fight.guard": {
    title: "Standing guard",
    text: "Give up your attack and spend your action on guard, and every defence of yours is eased 1 step.",
    ruling:
      "The guard holds until you next use an action, which interposing also does. It is what you do when the deadline passes and you have left no other order.",
  },
  "fight.intercept": {
    title: "Intercepting",
    text: "On guard, you can bar the way to an NPC that tries to slip past you or to do what you are there to prevent. Roll Speed against its level, eased 1 step. If you succeed, its turn is lost.",
    ruling:
      "The GM says which NPC you can intercept. All that it meant to do waits for your answer, while the others go ahead. It takes no action, but you cannot do it stunned.",
  },
  "fight.wait": {
    title: "Waiting",
    text: "You can keep your action back for something that you expect to happen. When it does, you get in first, unless the GM sees no way that you could.",
    ruling:
      "The GM sets it off before writing the NPC's action. An attack that you left ready rolls there and then, and reaches a foe that is still to come close; without one you get an action to use. The wait ends with your next action, and cannot be set off while you are stunned.",
  },
  "fight.chase": {
    title: "Chases",
    text: "Running an NPC down and getting away from one are the same task: Speed against its level.",
    ruling:
      "In a fight it takes your action. A foe that you catch is at immediate distance from you, and back in the fight if it had fled. Escape from one that is still fighting, and you leave the fight.",
  },
};
