import type { Step } from "./step.ts";

/** There was no codex. */
export const codex: Step = { state: (state) => ({ ...state, pages: {} }) };
