import type { absence as es } from "../es/absence.ts";
import type { Shape } from "../shape.ts";

export const absence: Shape<typeof es> = {
  about: "Nobody waits for the deadline: all of the above applies at once, until this is unticked.",
  orders: {
    title: "Standing orders",
    detail: "What is done for you while you are not here.",
    about: "What {{name}} does without anyone waiting for you. With no orders, silence spends nothing.",
    save: "Save the orders",
    initiative: { label: "Roll my initiative", hint: "Otherwise it is rolled at the deadline, with no Effort." },
    defend: {
      label: "Defend at once",
      hint: "With no reroll. Otherwise you defend at the deadline, with no Effort.",
      effort: "With this Effort",
      floor: "If left with more than",
    },
    intercept: { label: "On guard, intercept", hint: "Otherwise the foe gets by at the deadline." },
    protect: {
      label: "Protect someone",
      none: "Nobody",
      interpose: "Interpose for {{name}}",
      draw: "Draw attacks from {{name}}",
      hint: {
        none: "With no order, you never step in for another.",
        interpose: "You take their hit, a little harder, and use your action. Once a round.",
        draw: "Attacks on them turn on you. It does not use your action.",
      },
    },
    fallback: {
      label: "If I have not acted by the deadline",
      guard: "Go on guard",
      attack: "Attack with {{name}}",
      pass: "Do nothing",
      hint: "With no order, you go on guard.",
      attackHint: "The first foe in reach, with no Effort. If there is none, you go on guard.",
    },
    intrusions: {
      label: "On an intrusion",
      ask: "Ask me",
      accept: "Always accept",
      refuse: "Refuse for {{xp}} XP",
      hint: "With no order, it is accepted at the deadline.",
    },
  },
  settle: { detail: "As if its time were up.", action: "Settle it" },
  defaults: {
    offer: "lets the offer go",
    intrusion: "accepts the intrusion",
    reroll: "keeps the die",
    "ally-reroll": "does not pay for the reroll",
    "attack-effect": "keeps the extra damage",
    recovery: "splits the recovery evenly",
    initiative: "rolls initiative without Effort and, if early, {{action}}",
    intercept: "lets the NPC by",
    defence: "defends without Effort",
    held: "rolls without waiting for the others",
    join: "does not join in",
    effect: "leaves the effect unused",
    action: "{{action}}",
    fallback: { guard: "goes on guard", attack: "attacks with {{name}} if anyone is in reach", pass: "passes" },
  },
};
