import type { growth as es } from "../es/growth.ts";
import type { Shape } from "../shape.ts";

export const growth: Shape<typeof es> = {
  title: "Advancement",
  progress: "Tier {{tier}}: {{bought}} of {{total}} steps",
  step: {
    pools: "+4 to Pools",
    edge: "+1 Edge",
    effort: "+1 Effort",
    skill: "a skill",
    other: "another benefit",
  },
  bought: "Already bought in this tier: {{steps}}.",
  advance: "Advance",
  price: "Each step costs {{xp}} XP, and {{name}} has {{left}}.",
  which: "Step",
  buy: "Buy for {{xp}}\u00a0XP",
  skill: "Skill",
  skillHint: "A new one is trained, a trained one becomes specialized, and an inability goes.",
  swap: "It takes the place of one of the four steps, and goes on the sheet as an ability.",
  effort: "Effort goes from {{from}} to {{to}}.",
  reaches: "This step reaches tier {{tier}}.",
  benefit: {
    offer: "Offer a benefit",
    about: "{{name}} decides whether to buy it with XP.",
    name: "Benefit",
    xp: "Price in XP",
    onSheet: "It goes on the sheet as an ability",
    onSheetHint: "Otherwise it is only in the story: a home, a contact.",
    action: "Offer",
    decline: "Decline",
  },
  card: {
    advance: "{{name}} advances",
    reached: "{{name}} reaches tier {{tier}}",
    open: "The GM offers {{name}} a benefit",
    bought: "{{name}} buys a benefit",
    declined: "{{name}} declines a benefit",
  },
};
