import { lazy } from "../../ui/lazy.tsx";

export const PlaceEffects = lazy(
  async () => (await import("./PlaceEffectsDrawer.tsx")).PlaceEffectsDrawer,
  ["editor", "effects", "uses"],
);
