import type { Translation } from "../es/site.ts";

export const uses: Translation<"uses"> = {
  use: {
    target: "On whom",
    choose: "Choose on whom",
    area: "Whom it catches",
    note: "Note (optional)",
    say: "Add a note",
    ruled: "The GM will say what happens.",
    unknown: "You do not know what it does. You will see what can be noticed, and the GM will tell you the rest.",
    chosen: { stat: "Which stat", weapon: "Which weapon", task: "For which task" },
    neediest: "Unless you choose, it goes to the Pool that needs it most.",
    withXp: "{{action}}, and {{xp}} XP",
    forXp: "Use and spend {{xp}} XP",
    attack: "Attack with {{name}}",
    named: "Use {{name}}",
  },
  card: {
    secret: "What goes unnoticed: only you see it",
    dice_one: "die: {{dice}}",
    dice_other: "dice: {{dice}}",
    armor: "Armor stops {{armor}}",
    whole: "{{name}} has nothing to regain",
    regainsAtMost_one: "{{name}} regains up to {{count}} point",
    regainsAtMost_other: "{{name}} regains up to {{count}} points",
    takes: "{{name}} takes {{damage}}",
    lowered: "Maximum {{stat}} is now {{max}}",
    rule: { round: "Each round", ended: "Ended by hand", lowered: "An effect no longer counts" },
  },
  question: {
    answer: "What happens",
    whisper: "Only its user reads it",
    whispered: "For {{name}} alone",
    dismiss: "Dismiss",
  },
  choice: {
    title: "{{name}}'s choices",
    open: "There is a choice to make for {{sources}}. Until then it has no effect.",
    later: "Not now",
  },
  place: {
    label: "Name",
    level: "Level",
    onTable: "It counts for every character, and for those who join later. This is how a house rule is made.",
    onOne: "A positive amount favours its holder. Unless you say how long it lasts, it runs until you end it.",
    action: "Place the effect",
  },
};
