import type { CommandInput } from "../../contract/game/commands.ts";
import type { Document, Speaker } from "../../contract/story/document.ts";

export const NARRATOR: Speaker = { kind: "narrator" };

/** A page of the codex, and the words that stand for it in a text. */
export interface Link {
  readonly id: string;
  readonly mention: string;
}

type Paragraph = Extract<Document["content"][number], { type: "paragraph" }>;
type Runs = NonNullable<Paragraph["content"]>;

/** A paragraph for each line. */
export function documentOf(text: string, links: readonly Link[] = []): Document {
  const content = text.split("\n").map((line): Paragraph => ({ type: "paragraph", content: runsOf(line, links) }));
  return { type: "doc", content };
}

function runsOf(text: string, [link, ...others]: readonly Link[]): Runs {
  if (!link) return text ? [{ type: "text", text }] : [];
  const { id, mention } = link;
  const at = text.indexOf(mention);
  if (at < 0) return runsOf(text, others);
  return [
    ...runsOf(text.slice(0, at), others),
    { type: "text", text: mention, marks: [{ type: "page", attrs: { id } }] },
    ...runsOf(text.slice(at + mention.length), others),
  ];
}

export function post(
  sceneId: string,
  speaker: Speaker,
  text: string,
  links: readonly Link[] = [],
): CommandInput<"write-post"> {
  return { sceneId, speaker, document: documentOf(text, links) };
}
