import { randomInt } from "node:crypto";
import type { CommandInput } from "../../src/contract/game/commands.ts";
import type { Document } from "../../src/contract/story/document.ts";
import { demo } from "../../src/locales/es/demo.ts";

const POST_BYTES = 500;
const SERIALS = 1_000_000_000;

/** A signed-in member of a seeded game. The GM has no character. */
export interface Person {
  readonly cookie: string;
  readonly characterId: string | null;
}

export interface Table {
  readonly gameId: string;
  readonly sceneId: string;
  readonly npcId: string;
  /** The GM, and then four players. */
  readonly people: readonly Person[];
}

export function gmOf({ people: [gm] }: Table): Person {
  if (!gm) throw new Error("A table needs a GM");
  return gm;
}

export function playerOf({ people }: Table, turn = 0): Person & { readonly characterId: string } {
  const by = people[1 + (turn % (people.length - 1))];
  if (!by?.characterId) throw new Error("A table needs players");
  return { ...by, characterId: by.characterId };
}

type Action = CommandInput<"attempt-task">;

/** The sample game's Spanish, so that the search index gets words as varied as a real post's. */
const WORDS = (JSON.stringify(demo).match(/(?<=:")[^"]+/g) ?? []).join(" ").split(" ");

/** The players take turns at a task against a hidden level, each time with a new title so that it is no retry. */
export function nextAction(table: Table, turn: number, effort = 0): { by: Person; body: Action } {
  const [{ sceneId, npcId }, by] = [table, playerOf(table, turn)];
  const task = { title: `Convencer ${randomInt(SERIALS)}`, stat: "intellect" } as const;
  const commitment = effort > 0 ? { effort } : {};
  return { by, body: { ...task, commitment, sceneId, npcId, characterId: by.characterId, narration: prose() } };
}

/** So many bytes of text, from a different word each time. */
export function prose(bytes = POST_BYTES): string {
  let text = "";
  for (let at = randomInt(SERIALS); ; at++) {
    const longer = `${text}${WORDS[at % WORDS.length]} `;
    if (Buffer.byteLength(longer) >= bytes) return text + ".".repeat(bytes - Buffer.byteLength(text));
    text = longer;
  }
}

/** A paragraph, which may end in a link to a page of the codex. */
export function paragraph(pageId?: string): Document {
  const links = pageId === undefined ? [] : [{ type: "page" as const, attrs: { id: pageId } }];
  const linked = links.map((link) => ({ type: "text" as const, text: " aquel lugar", marks: [link] }));
  return { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text: prose() }, ...linked] }] };
}
