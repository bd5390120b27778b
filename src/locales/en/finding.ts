import type { Translation } from "../es/site.ts";

export const finding: Translation<"finding"> = {
  more: "Show more",
  search: {
    label: "Words to look for",
    start: "Search the whole game",
    startText:
      "Posts, rolls, codex pages, NPCs, items and your notes. The start of each word is enough, in any case or accent, or paste a sentence.",
    inWorld: "Codex, items and notes",
    inStory: "In the story",
    page: "Codex",
    archived: "Codex · archived",
    item: "Item",
    carried: "Carried by {{name}}",
    found_one: "{{count}} result",
    found_other: "{{count}} results",
    foundMore: "More than {{shown}} results",
    none: "No results",
    noneText: "Every word has to appear. Try fewer, or only their beginnings.",
    whispered: "private",
  },
  notes: {
    private: "Only you read them. Only your own searches find them, and no export has them.",
    placeholder: "Names, clues, suspicions…",
    saved: "Saved",
    saving: "Saving…",
    unsaved: "Not saved",
    offline: "What you wrote is safe on this device, and will be saved when the connection is back.",
    merged: "You also changed them on another device. Both texts are here: check for anything repeated.",
  },
  link: {
    title: "Link to this roll",
    detail: "It opens only for those who can already see it.",
  },
  scenes: {
    text: "A closed scene can only be read. An archived one is also folded away at the end of the list. Both are searched, and can be reopened.",
    statusOf: "Status of {{name}}",
    status: { open: "Open", closed: "Closed", archived: "Archived" },
    up: "Move {{name}} up",
    down: "Move {{name}} down",
    isClosed: "This scene is closed: it can only be read.",
    isArchived: "This scene is archived: it can only be read.",
    reopen: "Reopen the scene",
  },
  rolls: {
    whose: "Whose",
    anyone: "The whole table",
    none: "No die has fallen yet",
    noneText: "Every roll that you may see will be here, newest first.",
    inScene: "See it in {{name}}",
  },
};
