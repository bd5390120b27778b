import { lazy } from "../../../ui/lazy.tsx";

export const ForecastDrawer = lazy(async () => ({ default: (await import("./ForecastDrawer.tsx")).ForecastDrawer }));
