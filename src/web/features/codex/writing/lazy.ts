import { lazy } from "../../../ui/lazy.tsx";

export const NewPage = lazy(
  async () => (await import("./NewPage.tsx")).NewPage,
  ["codex", "forms", "pages", "pictures", "story"],
);
export const NewPart = lazy(
  async () => (await import("./NewPart.tsx")).NewPart,
  ["codex", "forms", "pictures", "story"],
);
export const PageTools = lazy(async () => (await import("./PageTools.tsx")).PageTools, ["codex", "pages", "pictures"]);
export const PartTools = lazy(
  async () => (await import("./PartTools.tsx")).PartTools,
  ["codex", "forms", "pages", "pictures", "story"],
);
export const EditPart = lazy(
  async () => (await import("./EditPart.tsx")).EditPart,
  ["codex", "forms", "pages", "pictures", "story"],
);
