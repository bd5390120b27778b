import type { GameState } from "../../../src/table/index.ts";
import { gmOf, type Table } from "../seats/table.ts";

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
