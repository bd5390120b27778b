import type { Translation } from "../es/site.ts";

export const ahead: Translation<"ahead"> = {
  outcomes: {
    write: "Write the outcomes ahead",
    success: "If it succeeds",
    failure: "If it fails",
    hint: "Once a roll is final, the text that fits is posted to those who see it. Only you see the other.",
    sealedHint: "The task is sealed: nothing is posted until you unseal it.",
    written: "Outcomes written ahead",
    onUnsealing: "Its outcome is posted when you unseal it",
    read: "Read them",
  },
};
