import type { Translation } from "../es/site.ts";

export const teamwork: Translation<"teamwork"> = {
  title: "Teamwork",
  fold: { task: "Ask for help or work together", attack: "Attack as a team" },
  now: "Roll now",
  option: {
    "gang-up": {
      label: "Gang up",
      hint: "Your die waits until three of you attack the same foe: +1 each. If you never do, it falls without.",
    },
    pincer: {
      label: "Pincer",
      hint: "Your die waits for an ally: one in melee, one at range. If you both do damage, its next action is hindered 1 step.",
    },
    help: {
      label: "Ask for help",
      hint: "Your die waits for help: 1 step from someone better at it, otherwise +1. If nobody comes, it falls without.",
    },
    complement: {
      label: "Joint action",
      hint: "Your die waits for a skilled ally's complementary action: +2 for both. If nobody comes, it falls without.",
    },
    "covering-fire": {
      label: "Covering fire",
      hint: "You roll now. A hit does no damage, but hinders its next attack 1 step.",
    },
  },
  join: {
    pincer: {
      label: "Pincer with {{name}}",
      hint: "If you and {{name}} both do damage, its next action is hindered 1 step.",
    },
    complement: {
      label: "Along with {{name}}",
      hint: "+2 for you and for {{name}}. You must be skilled at your part.",
    },
  },
  helpers: "How many to wait for",
  reroll: "If it fails, reroll for {{xp}} XP",
  rerollHint: "You say so now, as the die may fall while you are away.",
  third: "With you, at least three are on this foe: +1 on the die.",
  partners_one: "{{names}} rolls when you do.",
  partners_other: "{{names}} roll when you do.",
  helpedBy: "Help from {{names}}",
  helpedWith: "Help from {{name}} with “{{task}}”",
  help: {
    whom: "Whom",
    task: "With what",
    taskHint: "The help counts only for the task that you name.",
    skills: "What you know of it",
    skilled: "If you are better at it than they are, you ease it 1 step; otherwise you give +1 on the die.",
    plain: "With no skill in it, you give +1 on the die.",
    choose: "Choose whom",
    action: "Help {{name}}",
  },
  protect: {
    which: "From which attack",
    as: "{{attack}} ({{name}} steps in)",
    how: "How",
    draw: "Draw the attack",
    interpose: "Interpose",
    drawHint: {
      plain: "The attack turns on you, and you defend. It does not use your action.",
      roll: "This foe is determined, so it takes an Intellect task. On a success it attacks you, and your defences are hindered 1 step this round. It does not use your action.",
      contest: "{{ally}} has already drawn it. If you try too, you cancel out and it turns back on its first target.",
    },
    interposeHint: "You take the hit with no defence, and {{damage}} more damage. It uses your action.",
  },
};
