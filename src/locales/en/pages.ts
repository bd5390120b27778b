import type { Translation } from "../es/site.ts";

export const pages: Translation<"pages"> = {
  none: "The codex is blank",
  noneToPick: "You know of no page yet. They are written under “Codex”.",
  filter: "Filter by name",
  kind: {
    person: "Person",
    place: "Place",
    faction: "Faction",
    clue: "Clue",
    handout: "Handout",
    rule: "House rule",
  },
  kinds: {
    person: "People",
    place: "Places",
    faction: "Factions",
    clue: "Clues",
    handout: "Handouts",
    rule: "House rules",
  },
  unrevealed: "Not revealed",
  byPlayers: "By players",
  latest: { knownAt: "Newest", changedAt: "Last changed" },
  by: "by {{name}}",
  you: "You",
  onlyYou: "Only you",
};
