import { LIMITS } from "../../../src/contract/common/limits.ts";
import { STATS } from "../../../src/rules/index.ts";
import type { GameState } from "../../../src/table/index.ts";
import { gmOf, type Step, type Table } from "../model/table.ts";
import { realMaxPools } from "./maxima.ts";

export function checkRanges({ characters, npcs }: GameState): void {
  for (const character of Object.values(characters)) {
    const { id, sheet } = character;
    const max = realMaxPools(character);
    for (const stat of STATS) within(id, stat, sheet.pools[stat], max[stat]);
    within(id, "XP", sheet.xp, LIMITS.pool);
  }
  for (const { id, health, maxHealth } of Object.values(npcs)) within(id, "health", health, maxHealth);
  for (const { id, effects } of [...Object.values(characters), ...Object.values(npcs)]) {
    const effectIds = effects.map((effect) => effect.id);
    if (new Set(effectIds).size < effectIds.length) throw new Error(`${id} holds one effect twice`);
  }
}

function within(holderId: string, what: string, value: number, max: number): void {
  if (!Number.isInteger(value) || value < 0 || value > max)
    throw new Error(`The ${what} of ${holderId} is ${value}, outside 0 to ${max}`);
}

/** No timer kills a character. */
export function checkSilence({ before, result }: Step): void {
  for (const { id, sheet } of Object.values(result.state.characters)) {
    if (sheet.track === "dead" && before.characters[id]?.sheet.track !== "dead")
      throw new Error(`A deadline killed ${id}`);
  }
}

/** The length of JSON allowed for each thing in the state: a few times what it takes with short texts. */
const ROOM = { game: 3_000, stashed: 1_000, postAhead: 1_000, character: 8_000, npc: 3_000, decision: 12_000 } as const;

/** The state's size must depend on what is in play, and never on the length of the story. */
export function checkSize(state: GameState): void {
  const count = (items: object): number => Object.keys(items).length;
  const size = JSON.stringify(state).length;
  const room =
    ROOM.game +
    ROOM.stashed * (state.stash ? state.stash.items.length + state.stash.gear.length : 0) +
    ROOM.postAhead * (state.postsAhead?.length ?? 0) +
    ROOM.character * count(state.characters) +
    ROOM.npc * count(state.npcs) +
    ROOM.decision * count(state.decisions);
  if (size > room) throw new Error(`The state takes ${size} characters, where ${room} should do`);
}

/** The state keeps exactly the cards that a decision or a fight still needs. */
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

/** A fight waits either for its window's deadline or for the GM, and ending it leaves nothing of it behind. */
export function checkFights(table: Table): void {
  for (const { id, deadline, windowId } of Object.values(table.state.fights)) {
    const decisions = Object.values(table.state.decisions);
    const inWindow = decisions.filter(({ fightId }) => fightId === id);
    const posts = decisions.filter(({ kind, entryId }) => kind === "npc-turn" && entryId === windowId);
    const moving =
      deadline === null ? posts.length === 1 && inWindow.length === 0 : posts.length === 0 && inWindow.length > 0;
    if (!moving || inWindow.some((decision) => decision.deadline !== deadline))
      throw new Error(`The fight in ${id} waits neither for one deadline nor for the GM`);

    const trial = table.fork();
    trial.insist(gmOf(trial.state), { name: "end-fight", input: { sceneId: id } });
    const left = remainsOf(trial.state, id, windowId);
    if (left) throw new Error(`Ending the fight in ${id} leaves ${left.id} in it`);
  }
}

function remainsOf(state: GameState, sceneId: string, windowId: string): { readonly id: string } | undefined {
  return (
    state.fights[sceneId] ??
    Object.values(state.decisions).find(({ fightId, entryId }) => fightId === sceneId || entryId === windowId)
  );
}

/** For comparing lists whose order means nothing. */
export function byId<Item extends { readonly id: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
