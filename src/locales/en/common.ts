import type { Translation } from "../es/site.ts";

export const common: Translation<"common"> = {
  back: "Back",
  skip: "Skip to the foot of the page",
  cancel: "Cancel",
  close: "Close",
  edit: "Edit",
  home: "Go home",
  loading: "Loading…",
  moreOptions: "More options",
  notLoaded: "This could not be opened",
  offline: "The server cannot be reached.",
  remove: "Remove",
  retry: "Try again",
  save: "Save",
  showAll: "Read all",
  showLess: "Show less",
  problem: {
    offline: "No connection. What you typed is still here: try again.",
    outdated: "Reload the page to go on. Your drafts are kept.",
  },
  removeNamed: "Remove “{{name}}”",
};
