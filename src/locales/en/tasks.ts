import type { tasks as es } from "../es/tasks.ts";
import type { Shape } from "../shape.ts";

export const tasks: Shape<typeof es> = {
  offer: {
    title: "Offer a task",
    detail: "You rate it, and they roll without waiting.",
    what: "What is to be done",
    takers: "Who attempts it",
    taken: { each: "Each of them", first: "Whoever takes it" },
    takesAction: "Takes their action for the round",
    takesActionHint: "Untick it for a reaction, such as catching a ledge.",
    action: "Offer the task",
  },
  rating: {
    routine: "Routine: it succeeds with no roll.",
    disclosure: "What they are told",
    disclosures: { open: "Open", hinted: "Hinted", secret: "Secret" },
    told: { open: "They see the target number and their odds.", secret: "They see only what it costs them." },
    hint: "To them it seems…",
    hintGiven: "It is your word, and need not be true.",
    noHint: "With no hint, it stays secret.",
    more: "More terms",
    circumstance: "Circumstance",
    addCircumstance: "Add a circumstance",
    secretCircumstance: "Only I see it",
    noNpc: "None",
    npcHint: "Its level becomes the difficulty.",
    initialCost: "Initial cost",
    retry: "If it fails",
    retries: { effort: "A retry needs Effort", free: "Repeat without Effort", forbidden: "No retry" },
    sealed: "Seal the outcome",
    sealedHint: "They see only the die until you unseal it.",
    armed: "Arm an intrusion",
    armedHint: "The first attempt springs it.",
  },
};
