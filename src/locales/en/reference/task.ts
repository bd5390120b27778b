import type { task as es } from "../../es/reference/task.ts";
import type { Shape } from "../../shape.ts";

export const task: Shape<typeof es> = {
  "task.declare": {
    title: "Attempting a task",
    text: "You describe what your character does, and the GM judges it. If it cannot go wrong, it simply happens. If it can, the GM picks the stat that it draws on (Might, Speed or Intellect) and rates how hard it is, from 1 to 10. A difficulty that another rule works out can be higher than 10.",
    ruling:
      "When you propose a task with Effort attached and the GM calls it routine outright, that Effort is not spent. In a fight a proposal takes your action, which you get back within the window if it is withdrawn or turned down, or if it comes back to you and you let it go.",
  },
  "task.level": {
    title: "Levels",
    text: "Each NPC and object carries one number, its level. Whatever you try against it starts from that number, unless the GM decides otherwise: fooling a level 4 guard is a task of difficulty 4.",
  },
  "task.target": {
    title: "Target number",
    text: "Once everything that eases or hinders has been counted, multiply the difficulty by 3. Roll a twenty-sided die (a d20) and add your bonus, if you have one: that number or more is a success. At difficulty 4 you need 12.",
  },
  "task.hint": {
    title: "Hidden difficulties and hints",
    text: "You will not always know the number that you need. The GM can keep it back, and may instead tell you that the task looks easy, normal, hard or impossible. Which word to use is up to the GM.",
    ruling:
      "Some tasks, such as a search, come sealed: you see your die, and the GM holds the outcome back for now. A sealed task is always rolled and charged, even one that would be routine or impossible. Its die keeps its special results whatever the hidden outcome: the intrusion of a 1, the effect of a 19, and the effect and refund of a 20.",
  },
  "task.skill": {
    title: "Skills",
    text: "A skill that fits the task lowers its difficulty: by 1 step if you are trained, by 2 if you are specialized. However many skills fit, 2 steps is the most that they give.",
    supplement:
      "An inability is the opposite of training. It raises the difficulty by 1 step, so one of each leaves you where you began.",
    ruling:
      "Skills and inabilities are added up first, and the cap of 2 applies to the sum. Specialized in one skill and trained in another, with one inability, you still ease by 2.",
  },
  "task.asset": {
    title: "Assets",
    text: "A rope, a good map, the cover of fog: something that gives you a real advantage is an asset, and takes 1 step off the difficulty. For an outstanding one the GM may allow 2.",
    supplement: "All your assets together take off no more than 2 steps.",
  },
  "task.effort": {
    title: "Effort",
    text: "You can push yourself, paying points from the task's Pool to take 1 step off the difficulty for each level of Effort. Choose before you roll. The Effort score on your sheet is the most levels that you can put into one task.",
    supplement:
      "On an attack, a level can buy 3 more damage instead of a step. Levels of both kinds count toward the same limit and are priced together.",
  },
  "task.circumstance": {
    title: "Circumstances",
    text: "An ability, a piece of gear or the situation itself can move the difficulty down or up. These steps do not use up the cap on skills or the one on assets. Like every modifier, they hold for the attempt at hand and do not carry over to the next.",
  },
  "task.routine": {
    title: "Routine tasks",
    text: "Bring the difficulty down to 0 and you succeed without rolling. With no die there is no intrusion from a 1, no effect and no refund.",
    supplement: "You still pay what the task costs, including the Effort that made it routine.",
  },
  "task.impossible": {
    title: "Impossible tasks",
    text: "When the target number is higher than 20 plus your bonus, no face of the die can reach it and you do not roll. Without a bonus that means a final difficulty of 7 or more, so look for ways to ease it first.",
    ruling: "Such an attempt costs no points. It does take your action, and it counts as a failure if you try again.",
  },
  "task.retry": {
    title: "Trying again",
    text: "After a failure you can have another go if you put at least one level of Effort into it, which eases the task as it always does. The new attempt is an action of its own and takes as long as the first. Some chances come only once, and the GM will say so. Attacking or defending again, or anything that the GM treats alike, is a fresh task and needs no Effort.",
  },
};
