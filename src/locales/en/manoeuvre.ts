import type { manoeuvre as es } from "../es/manoeuvre.ts";
import type { Shape } from "../shape.ts";

export const manoeuvre: Shape<typeof es> = {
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
};
