import { lazy } from "../../ui/lazy.tsx";

// Apart from lazy.ts, which the drawer itself imports.
export const NpcDrawer = lazy(
  async () => (await import("./NpcDrawer.tsx")).NpcDrawer,
  ["characters", "corrections", "creatures", "editor", "forms", "gmFight", "intrusions", "world"],
);
