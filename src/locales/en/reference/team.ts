import type { team as es } from "../../es/reference/team.ts";
import type { Shape } from "../../shape.ts";

export const team: Shape<typeof es> = {
  "team.one-at-a-time": {
    title: "One kind at a time",
    text: "There are eight ways to work together, and you use only one of them at once.",
    ruling:
      "That is one for each action, whether you give or receive; several helpers count as one. A joint roll is gathered first: you hold your die, say whether to reroll a failure, and roll when the others join. If nobody is left to join, or the deadline comes, it rolls without the bonus. If it can no longer be made, your action comes back.",
  },
  "team.help": {
    title: "Helping",
    text: "If you are trained or specialized in a task, and better at it than the one who attempts it, your help eases it 1 step. Otherwise it adds +1 to their die. With an inability in the task you are no help.",
    ruling:
      "Helping takes your action. The step is not an asset and counts once; each other helper adds +1. Help can be asked for, or given ahead. It counts only for the task that it names, and never for a defence; if it names that in other words, whoever rolls ticks it. In a fight it keeps through the next round.",
  },
  "team.complement": {
    title: "Complementary actions",
    text: "When an ally backs up your action with a different one that they are skilled at, each of you adds +2 to the die. It works in a fight and out of it.",
    ruling:
      "The first holds the roll. The second joins it with a roll of their own, and must be trained or specialized in that one. Either can be a proposal, and the dice then wait for the GM to rate it; if by then there is nobody to roll with, it is rolled alone.",
  },
  "team.distract": {
    title: "Distracting",
    text: "Spend your turn keeping a foe busy, and for a round its attacks are hindered 1 step. More distractions add nothing.",
    ruling:
      "It needs no roll, and eases the defences against that foe's next turn. Attacks that it has already declared stay as they were.",
  },
  "team.draw": {
    title: "Drawing the attack",
    text: "You can make a foe turn on you the attack that it meant for an ally. Most fall for it with no roll. A clever or determined one takes an Intellect task, and winning it leaves your defences hindered 1 step. If two of you try at once, neither does it.",
    ruling:
      "It takes no action, and is open until the ally rolls. The hindrance lasts until the next NPC turn. Drawing an attack that was already drawn sends it back to its first target for good. A surprise attack does not surprise whoever draws it. You cannot do it stunned.",
  },
  "team.interpose": {
    title: "Interposing",
    text: "At the price of your action, you take a blow that was meant for an ally beside you. You get no defence, and it does 1 more damage. You can do this once a turn.",
    ruling:
      "That is once between two NPC turns, with your action unspent and before the ally rolls. You are beside the ally if you are both at the same distance from the attacker. Of two who would do it, the first does and the other keeps the action.",
  },
  "team.gang-up": {
    title: "Ganging up",
    text: "When at least three of you go for the same foe, each adds +1 to the attack.",
    ruling:
      "The attacks must fall between the same two NPC turns. The third attacker and any later ones get the bonus without asking; the first two, only if they held their dice for it.",
  },
  "team.pincer": {
    title: "Pincer",
    text: "One of you strikes a foe up close while another shoots at it. If both attacks hurt it, its next action is hindered 1 step.",
    ruling: "One holds the attack and the other joins it. A hit that Armor stops altogether has not hurt.",
  },
  "team.covering-fire": {
    title: "Covering fire",
    text: "With a ranged weapon or ability you can shoot to pin a foe down. Roll the attack as usual: a success does no damage, but hinders the foe's next attack 1 step.",
    ruling: "You say so before the die.",
  },
};
