import type { creator as es } from "../es/creator.ts";
import type { Shape } from "../shape.ts";

export const creator: Shape<typeof es> = {
  ways: {
    guided: {
      title: "Build one step by step",
      detail: "Pick a type and place its points. The sums are done for you.",
    },
    typed: {
      title: "Type in a sheet",
      detail: "Enter the numbers of a character that you already have.",
    },
    file: {
      title: "Import a file",
      detail: "From Foundry, or from another game in Tirada.",
    },
  },
  type: {
    fighter: "Fighter",
    adept: "Adept",
    "all-rounder": "All-rounder",
  },
  facts: {
    edge: "Edge in {{stats}}",
    freeEdge: "{{points}} Edge of choice",
    cyphers: "cypher limit {{limit}}",
  },
  descriptorHint: "An adjective: what they are like. Optional.",
  focusHint: "A phrase: what they can do. Optional.",
  conceptHint: "Skills, abilities and weapons are not filled in for you: add them below.",
  choice: {
    points: "Pool points",
    edge: "Edge of choice",
    extra: "Points from descriptor and focus",
  },
  left_zero: "All placed.",
  left_one: "{{count}} point left to place.",
  left_other: "{{count}} points left to place.",
  ready: "The points add up",
  unready: "The points do not add up yet",
  review: {
    typed: "Typed in or imported: its points have not been checked.",
    addsUp: "Built step by step ({{type}}): the points add up.",
    broken: "Built step by step ({{type}}), but since an edit the points no longer add up.",
  },
  types: {
    title: "Character types",
    edit: "Edit the types",
    about: "Existing characters stay as they are.",
    item: "Type {{number}}",
    add: "Add a type",
  },
};
