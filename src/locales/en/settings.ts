import type { settings as es } from "../es/settings.ts";
import type { Shape } from "../shape.ts";

export const settings: Shape<typeof es> = {
  title: "Settings",
  name: "Name of the game",
  windowHours: "Time to answer, in hours",
  windowHint: "When it runs out the default answer applies, which spends nothing.",
  disclosure: "Difficulty of tasks",
  disclosures: { open: "Open", hinted: "Hinted", secret: "Secret" },
  disclosureHints: {
    open: "Players see the target number and their odds. The GM can change it for any task.",
    hinted: "Players see only a hint, such as “looks hard”. The GM can change it for any task.",
    secret: "Players see only what it costs them. The GM can change it for any task.",
  },
  severalCharacters: "Several characters a player",
  houseRules: "House rules",
  edgeOnTotal: "Edge comes off the total cost",
  edgeOnTotalHint:
    "Without it, Edge lowers only the largest of an action's costs. With Edge 4, an initial cost of 2 and one level of Effort you pay 2 points; with it, 1.",
  attackEffects: "Effects on attacks",
  attackEffectsHint: "On a 19 or 20, the attacker may trade the extra damage for a minor or major effect.",
  saved: "Settings saved.",
  gmOnly: "Only the GM can change the settings.",
  holiday: "Pause",
  holidayText: "For a holiday: deadlines stop, and on resuming each has the time that it had left.",
  pause: "Pause the game",
  resume: "Resume the game",
  players: {
    title: "Players",
    members: "At the table",
    noCharacter: "No character",
    absent: "absent",
    absence:
      "Nobody waits for a player who is absent: their character acts at once, by its standing orders or by default.",
    invitations: "Invitations",
    label: "Whom it is for",
    labelHint: "Optional, and only you see it. Each link admits one person.",
    invite: "Make an invitation",
    unnamed: "Invitation",
    named: "Invitation for {{label}}",
    revoke: "Revoke",
    revokeNamed: "Revoke: {{name}}",
    status: { open: "Unused · expires: {{when}}", used: "Used by {{name}}", revoked: "Revoked", expired: "Expired" },
  },
};
