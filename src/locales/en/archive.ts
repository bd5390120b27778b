import type { Translation } from "../es/site.ts";

export const archive: Translation<"archive"> = {
  cancel: "Cancel",
  saved: "Done: “{{name}}” is in your downloads.",
  unreadable_one: "One of your games cannot be loaded. Tell whoever runs the site.",
  unreadable_other: "{{count}} of your games cannot be loaded. Tell whoever runs the site.",
  waiting: {
    "rate-limited": "The server asks for a rest. This will go on by itself within a minute, from where it was.",
    offline: "The server cannot be reached. This will go on by itself once it can, from where it was.",
  },
  book: {
    title: "The book",
    text: "The story as you see it, with its pictures and dice, in one file that can be read offline and printed.",
    secrets: "It holds your whispers, so mind whom you give it to.",
    gmSecrets: "It holds every whisper, hidden scene and secret figure: it is not for the players.",
    download: "Download the book",
    progress: "{{scene}} · entries read: {{entries, number}}",
    edition: "As known to {{name}}",
    contents: "Contents",
    empty: "Nothing was written here.",
  },
  game: {
    title: "The whole game",
    text: "Scenes, posts, dice, sheets, pictures and open decisions, to keep or to carry on with on another server. It holds no passwords, invitations, drafts or private notes.",
    download: "Download the game",
    progress: "{{megabytes}} MB received",
  },
  import: {
    title: "Import a game",
    text: "Choose the .tirada file that its GM exported. You will be its GM. It arrives paused, and each player takes their seat again by invitation.",
    choose: "Choose the file",
    sending: "Sending the file",
    reading: "Checking and storing the game",
    done: "The game is here, and paused. Invite each player to their seat, and resume it when everyone is in.",
    invite: "Invite the players",
  },
};
