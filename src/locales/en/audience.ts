import type { audience as es } from "../es/audience.ts";
import type { Shape } from "../shape.ts";

export const audience: Shape<typeof es> = {
  label: "Who reads it",
  everyone: "Everyone",
  all: "everyone",
  me: "only me",
  onlyMe: "Only me",
  onlyGm: "Only the GM",
  only: "Only {{readers}}",
  theGm: "the GM",
  gmReadsAll: "The GM always reads it. It leaves no trace for anyone else.",
  publish: "Post",
  keep: "Save for me alone",
  send: "Send to {{readers}}",
  toReader: "{{name}}",
  toGm: "the GM",
};
