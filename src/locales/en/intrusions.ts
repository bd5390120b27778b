import type { Translation } from "../es/site.ts";

export const intrusions: Translation<"intrusions"> = {
  title: "Intrusion",
  detail: "Complicate someone's life, for 2 XP.",
  teaser: "Teaser",
  teaserHint: "All that is read before deciding.",
  text: "Full text",
  textHint: "Shown only once accepted.",
  difficulty: "Difficulty of the roll that it forces",
  noXp: "{{name}} has no XP to refuse with, so it applies at once.",
  action: "Intrude on {{name}}",
  onCard: { title: "Intrusion", detail: "If accepted, what was routine must be rolled for." },
  award: {
    title: "Award XP",
    detail: "For discovering something new and amazing.",
    amount: "XP for each",
    action: "Award the XP",
  },
};
