import type { Translation } from "../es/site.ts";

export const lists: Translation<"lists"> = {
  kind: "Kind",
  everyKind: "Every kind",
  order: "Order",
  byName: "By name",
  found_one: "{{count}} result",
  found_other: "{{count}} results",
  noMatch: "Nothing matches. Try fewer letters, or another kind.",
  archive: "Archived ({{total}})",
  more: "Show more ({{total}} left)",
  scenes: {
    filter: "Filter the scenes",
    open: "Open",
    closed: "Closed",
    unread: "With news",
    hidden: "Hidden",
    inOrder: "In their order",
    lastFirst: "Last first",
  },
};
