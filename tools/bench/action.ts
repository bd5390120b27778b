import { randomInt } from "node:crypto";
import type { CommandInput } from "../../src/contract/game/commands.ts";
import { demo } from "../../src/locales/es/demo.ts";

const POST_BYTES = 500;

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

export type Action = CommandInput<"attempt-task">;

/** The sample game's Spanish, so that the search index gets words as varied as a real post's. */
const WORDS = (JSON.stringify(demo).match(/(?<=:")[^"]+/g) ?? []).join(" ").split(" ");

/** The players take turns at a task against a hidden level, each time with a new title so that it is no retry. */
export function nextAction({ sceneId, npcId, people }: Table, turn: number): { by: Person; body: Action } {
  const by = people[1 + (turn % (people.length - 1))];
  if (!by?.characterId) throw new Error("A table needs players");
  const serial = randomInt(1_000_000_000);
  const task = { title: `Convencer ${serial}`, stat: "intellect", commitment: {} } as const;
  return { by, body: { ...task, sceneId, npcId, characterId: by.characterId, narration: postFrom(serial) } };
}

function postFrom(start: number): string {
  let text = "";
  for (let at = start; ; at++) {
    const longer = `${text}${WORDS[at % WORDS.length]} `;
    if (Buffer.byteLength(longer) >= POST_BYTES) return text + ".".repeat(POST_BYTES - Buffer.byteLength(text));
    text = longer;
  }
}
