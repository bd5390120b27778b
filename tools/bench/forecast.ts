import type { GameView } from "../../src/contract/game/views.ts";
import { forecastFight, lineUp, TACTICS } from "../../src/forecast/index.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import type { Table } from "./action.ts";
import { timed } from "./measures.ts";

/** The slowest tactic's 1,000 fights of a table's four characters against three foes of level 3. */
export async function forecastMs(gmView: GameView, { sceneId }: Table): Promise<number> {
  const lineup = lineUp(gmView, sceneId, {
    characterIds: gmView.characters.map(({ id }) => id),
    foes: { existing: [], groups: [{ npc: plainNpc("Bandido", 3), count: 3, distance: "immediate" }] },
  });
  const times: number[] = [];
  for (const tactic of TACTICS) times.push(await timed(() => forecastFight(lineup, tactic)));
  return Math.max(...times);
}
