import type { Translation } from "../es/site.ts";

export const fights: Translation<"fights"> = {
  forgo: { title: "Don't defend", about: "The attack hits with no roll.", action: "Take the hit" },
  attack: {
    weapon: "With what",
    unarmed: "Unarmed",
    ability: "Ability",
    range: "Range",
    areaDamage: "{{damage}}, area",
    numenera: "numenera",
    noDamage: "no damage",
    target: "Target",
    targets: "Targets",
    otherTarget: "Another target",
    choose: "Choose…",
    chooseTarget: "Choose a target",
    contest: "{{stat}} · you both roll, and the defender wins a tie",
    options: "Situation and other options",
    situations: "The attack's situation",
    status: { fallen: "fallen", fled: "fled", surrendered: "surrendered", far: "out of reach" },
  },
  manoeuvre: {
    guard: { note: "What you guard (optional)", hint: "You may then stop whoever tries to get past." },
    pass: { note: "What you do (optional)", hint: "For what needs no rules: talking, picking something up, crawling." },
    distract: { foe: "Whom" },
    move: {
      foe: "Relative to whom",
      way: "Which way",
      closer: "Move closer",
      away: "Move away",
      hint: "It also changes your distance to those beside them.",
    },
    chase: {
      catch: { label: "Catch up", whom: "With whom", hint: "On a success you are at immediate distance." },
      escape: { label: "Escape", whom: "From whom", hint: "On a success you are out of the fight." },
    },
    wait: {
      trigger: "What you wait for",
      example: "For example, “anything comes through the door”.",
      ready: "Ready an attack",
      readyHint: "It is rolled and paid for as soon as that happens, without waiting for you.",
      openHint: "Otherwise you choose your action when it happens.",
      whoever: "Whoever sets it off",
    },
  },
};
