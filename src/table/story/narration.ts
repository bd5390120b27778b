import type { Block } from "../../contract/story/document.ts";
import { secretTagsIn } from "../../referee/text/secret-tags.ts";
import { type Handler, refused } from "../turn.ts";

type Narrated = "take-task" | "attempt-task" | "propose-task" | "attack";

/** Posts the words that came with an action just before its card, and to the same readers: both, or neither. */
export function narrated<Name extends Narrated>(handler: Handler<Name>): Handler<Name> {
  return (turn, actor, body) => {
    const { narration, characterId } = body;
    if (secretTagsIn(narration).length > 0) return { code: "secret-tag", field: "narration" };
    const answer = handler(turn, actor, body);
    if (narration === "" || refused(answer)) return answer;

    const card = answer === null ? undefined : turn.entry(answer);
    if (!card) throw new Error("An action left no card to narrate");
    turn.writeFirst({
      ...turn.stamp(card),
      kind: "post",
      speaker: { kind: "character", id: characterId, name: turn.sheet(characterId).name },
      document: { type: "doc", content: paragraphsOf(narration) },
      note: "",
      editedAt: null,
      pinned: false,
    });
    return answer;
  };
}

function paragraphsOf(text: string): Block[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  return lines.map((line) => ({ type: "paragraph", content: [{ type: "text", text: line }] }));
}
