import type { Translation } from "../es/site.ts";

export const pictures: Translation<"pictures"> = {
  choose: "Choose a picture",
  chosen: "The chosen picture",
  limits: "JPEG, PNG, WebP or GIF of up to {{megabytes}} MB. It is kept without its location or other metadata.",
  alt: "Description",
  altHint: "It is the caption, and serves those who cannot see the picture.",
  insert: "Add to the post",
  portraitOf: "Portrait of {{name}}",
  addPortrait: "Add a portrait",
  changePortrait: "Change the portrait",
};
