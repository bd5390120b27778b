import type { CommandInput } from "../../contract/game/commands.ts";
import type { Document, Speaker } from "../../contract/story/document.ts";

export const NARRATOR: Speaker = { kind: "narrator" };

export function post(sceneId: string, speaker: Speaker, text: string): CommandInput<"write-post"> {
  const content: Document["content"] = text
    .split("\n")
    .map((line) => ({ type: "paragraph", content: [{ type: "text", text: line }] }));
  return { sceneId, speaker, document: { type: "doc", content } };
}
