import { lazy } from "../../../ui/lazy.tsx";

export const ForecastDrawer = lazy(async () => (await import("./ForecastDrawer.tsx")).ForecastDrawer, ["forecast"]);
