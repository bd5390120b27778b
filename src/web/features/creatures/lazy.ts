import { lazy } from "../../ui/lazy.tsx";

export const CreaturePicker = lazy(async () => (await import("./CreaturePicker.tsx")).CreaturePicker, ["library"]);
export const NpcDrawer = lazy(
  async () => (await import("./NpcDrawer.tsx")).NpcDrawer,
  ["characters", "corrections", "creatures", "editor", "forms", "gmFight", "intrusions", "world"],
);
