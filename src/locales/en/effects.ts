import type { Translation } from "../es/site.ts";

export const effects: Translation<"effects"> = {
  modifier: {
    title: "Place a modifier",
    detail: "On a character or an NPC, in plain view.",
    of: "It counts for {{name}}'s tasks.",
    against: "It counts for tasks against {{name}}.",
    action: "Place the modifier",
  },
  place: { title: "Place an effect", detail: "Any at all, on a character, an NPC or the whole table." },
  lasting: {
    name: "Name of the modifier",
    kind: "Counts as",
    stat: "On tasks of",
    anyStat: "Any stat",
    lasts: "How long it lasts",
    span: { "next-task": "One task", "until-removed": "Until removed" },
  },
};
