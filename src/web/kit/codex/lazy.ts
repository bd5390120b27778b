import { lazy } from "../../ui/lazy.tsx";

export const PagePicker = lazy(async () => (await import("./PagePicker.tsx")).PagePicker, ["lists", "pages"]);
