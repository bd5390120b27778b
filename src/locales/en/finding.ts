import type { finding as es } from "../es/finding.ts";
import type { Shape } from "../shape.ts";

export const finding: Shape<typeof es> = {
  more: "Show more",
  search: {
    title: "Search",
    label: "Words to look for",
    start: "Search the whole game",
    startText:
      "The posts, whispers and rolls that you may read. The start of each word is enough, in any case or accent.",
    excessive: "That is too much: search for up to {{words}} words and {{characters}} characters.",
    found_one: "{{count}} result",
    found_other: "{{count}} results",
    foundMore: "More than {{shown}} results",
    none: "No results",
    noneText: "Every word has to appear. Try fewer, or only their beginnings.",
    card: "Roll or event",
    whispered: "private",
  },
  rolls: {
    title: "Rolls",
    whose: "Whose",
    anyone: "The whole table",
    none: "No die has fallen yet",
    noneText: "Every roll that you may see will be here, newest first.",
    inScene: "See it in {{name}}",
  },
};
