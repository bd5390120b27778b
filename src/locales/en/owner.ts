import type { owner as es } from "../es/owner.ts";
import type { Shape } from "../shape.ts";

export const owner: Shape<typeof es> = {
  title: "The site",
  open: "Manage the site",
  size: "{{megabytes}} MB",
  storage: {
    title: "Storage",
    use: "{{used}} used of {{limit}}",
    limit: "Limit, in MB",
    hint: "Keep at least twice as much free on the disk, for backups.",
    save: "Save the limit",
    saved: "Limit saved.",
    nearlyFull: "The site is nearly full. Play goes on, but it takes no pictures, invitations or new games.",
    full: "The site is full. Nothing is lost: you can read and export, but not write or play, and deadlines wait.",
    tell: "Tell whoever runs it.",
  },
  games: {
    title: "The site's games",
    text: "What their text and pictures take, the largest first.",
    none: "There are none yet.",
    unreadable: "A game that cannot be loaded",
    withPictures: "{{size}} ({{pictures}} of pictures)",
    gm: "GM: {{name}}",
    noGm: "no GM",
    players_one: "{{count}} player",
    players_other: "{{count}} players",
    active: "last active: {{when}}",
    delete: "Delete {{name}}",
  },
  deletion: {
    question: "Delete “{{name}}”?",
    erased: "Its scenes, posts, sheets, pictures and notes are deleted for good.",
    people: "It still has people in it: {{names}}. Last active: {{when}}.",
    export: "Its GM can export it first, to keep it or take it to another site.",
    action: "Delete the game",
  },
  suspension: {
    suspend: "Suspend {{name}}",
    question: "Suspend {{name}}?",
    out: "They are signed out, cannot sign in, and get no alerts.",
    invitations: "The open invitations to the games that they run are revoked.",
    kept: "They keep their seats and what they wrote, and their deadlines still run. You can let them back in at any time.",
    action: "Suspend the account",
    suspended: "Suspended",
    lift: "Let back in",
  },
};
