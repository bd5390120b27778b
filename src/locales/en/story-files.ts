import type { storyFiles as es } from "../es/story-files.ts";
import type { Shape } from "../shape.ts";

export const storyFiles: Shape<typeof es> = {
  refused: {
    empty: "It is empty.",
    damaged: "It is damaged or cut off, or its JSON has a mistake. Save or export it again.",
    unknown: "It is not a saved scene of Comunidad Umbría, DiscordChatExporter's JSON or a JSON of scenes.",
    zip: "It is a zip or a word processor's document. If it is a zip, unpack it and choose what it holds.",
    "discord-html": "It is DiscordChatExporter's HTML. Export the channel again, as JSON.",
    "no-posts": "It has no posts.",
    invalid: "{{path}} is missing, or its value is not valid.",
    "no-story": "It is a picture or part of a saved page. Choose the page or the JSON too.",
    "file-too-large": "It is over {{megabytes, number}} MB. Export it in parts.",
    "too-intricate": "It holds too much for one file. Export it in parts.",
    "too-many-files": "There are over {{limit, number}} files. Bring them in several goes.",
    "too-large": "The files come to over {{megabytes, number}} MB. Bring them in several goes.",
    "too-many-posts": "There are over {{limit, number}} posts. Bring them in several goes.",
    "too-many-scenes": "There are over {{limit, number}} scenes, which is all that a game holds.",
  },
  skipped: {
    notice: "Discord's notices: not imported",
    "empty-post": "Posts with no text or pictures: not imported, nor is anything beside them",
    "post-too-large": "Posts that are too large or intricate: not imported",
    "no-date": "Scenes with no date that can be read: their posts are not imported",
    "unused-file": "Pictures that no post shows: not imported",
    "outside-text":
      "Text outside a post's body, such as recipients, notes or rolls: only you will read it, as you review the scene",
    "bad-date": "Dates that cannot be read: the post takes its neighbour's",
    "no-author": "Posts that do not say who speaks",
    "other-version": "Posts that differ between files: this version is not imported",
    "secret-tag": "Posts with a tag for a secret: yours alone until you choose their readers",
    "missing-file": "Pictures or attachments that are not among the files, or cannot be kept: their names remain",
    "spoiler-picture": "Pictures marked as spoilers: shown uncovered",
    "cut-off": "Pages that are cut off: what follows this post may be missing",
    "same-name":
      "Pages that seem to be of another scene with the same name: they become one scene. To keep them apart, rename one at its source and save it again",
    split: "Posts that are too long: imported in several parts",
  },
};
