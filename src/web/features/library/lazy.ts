import { lazy } from "../../ui/lazy.tsx";

export const NewEntryDrawer = lazy(
  async () => (await import("./EntryDrawer.tsx")).NewEntryDrawer,
  [
    "characters",
    "corrections",
    "creatures",
    "editor",
    "forms",
    "gmFight",
    "intrusions",
    "items",
    "keeping",
    "library",
    "world",
  ],
);
export const EditEntryDrawer = lazy(
  async () => (await import("./EntryDrawer.tsx")).EditEntryDrawer,
  [
    "characters",
    "corrections",
    "creatures",
    "editor",
    "forms",
    "gmFight",
    "intrusions",
    "items",
    "keeping",
    "library",
    "world",
  ],
);
export const PacksDrawer = lazy(
  async () => (await import("../packs/PacksDrawer.tsx")).PacksDrawer,
  ["archive", "imports", "library", "packs"],
);
