import type { Translation } from "../es/site.ts";

export const rules: Translation<"rules"> = {
  search: "Search the rules",
  topic: "Topic",
  results: "Results",
  found_one: "{{count}} rule",
  found_other: "{{count}} rules",
  none: "No rule says that",
  noneText: "Try fewer words, or another topic.",
  supplement: "Supplement",
  ruling: "Tirada's ruling",
  legend:
    "A supplement adds what play needs and the base rules leave unsaid. A ruling is our decision where they leave a choice.",
  situation: { name: "Situation", melee: "Melee", ranged: "Ranged" },
  all: "See all the rules",
};
