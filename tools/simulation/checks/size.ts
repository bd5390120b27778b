import type { GameState } from "../../../src/table/index.ts";

/** Characters of JSON. Each is a few times what one with a short text takes. */
const ROOM = { game: 3_000, character: 8_000, npc: 3_000, decision: 12_000 } as const;

/** The state follows what is in play, and never the length of the story. */
export function checkSize(state: GameState): void {
  const count = (items: object): number => Object.keys(items).length;
  const size = JSON.stringify(state).length;
  const room =
    ROOM.game +
    ROOM.character * count(state.characters) +
    ROOM.npc * count(state.npcs) +
    ROOM.decision * count(state.decisions);
  if (size > room) throw new Error(`The state takes ${size} characters, where ${room} should do`);
}

export function checkOpenCards({ open, decisions, fights }: GameState): void {
  const needed = [
    ...Object.values(decisions).flatMap(({ entryId, alsoHolds }) => (alsoHolds ? [entryId, alsoHolds] : entryId)),
    ...Object.values(fights).map(({ windowId }) => windowId),
  ];
  const idle = Object.values(open).find(({ id }) => !needed.includes(id));
  if (idle) throw new Error(`The state keeps the ${idle.kind} card ${idle.id}, which nothing waits on`);
  const lost = needed.find((id) => !open[id]);
  if (lost) throw new Error(`The state has lost the card ${lost}, which is waited on`);
}
