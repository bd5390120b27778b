import { lazy } from "../../ui/lazy.tsx";

export const CreaturePicker = lazy(async () => (await import("./CreaturePicker.tsx")).CreaturePicker, ["library"]);
