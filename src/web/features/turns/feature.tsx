import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const Buttons = lazy(async () => (await import("./TurnAnswer.tsx")).TurnAnswer);

export const TURNS = {
  answers: { reply: { Buttons }, "move-on": { Buttons }, result: { Buttons } },
} satisfies Feature;
