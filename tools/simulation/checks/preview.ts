import type { Refusal } from "../../../src/contract/common/refusals.ts";
import type { Commitment } from "../../../src/contract/rolls/task.ts";
import { totalCost } from "../../../src/referee/rolls/costs.ts";
import { type GameState, viewerOf } from "../../../src/table/index.ts";
import { canSeeSheet } from "../../../src/table/model/viewer.ts";
import { QUESTIONS } from "../../../src/table/rolls/settle.ts";
import type { Move, Step, Table } from "../model/table.ts";

/**
 * For a move made from a page that is up to date: a roll that the options and its preview allowed is made as previewed.
 * If it is refused, the cause must be something that the page is not told: with that taken away, it has to go through.
 */
export function checkPreview(table: Table, memberId: string, move: Move, reply: Step | Refusal): void {
  const { name, input } = move;
  const expected = "commitment" in input && (input.commitment as Commitment | null)?.expected;
  if (!expected) return;
  const step = "code" in reply ? table.fork(withoutUntold(table.state, memberId)).send(memberId, move) : reply;
  if ("code" in step) throw new Error(`${name} was previewed, and then refused: ${JSON.stringify(step)}`);
  const card = step.result.added.find(({ id }) => id === step.result.id);
  if (card?.kind !== "task") return;
  const { working, sides } = card;
  const made = { cost: totalCost(working.price.total, sides), steps: working.steps, target: working.target };
  if (made.cost !== expected.cost || made.steps !== expected.steps || made.target !== (expected.target ?? made.target))
    throw new Error(`${name} was previewed as ${JSON.stringify(expected)}, and made as ${JSON.stringify(made)}`);
}

/**
 * The game without what no view holds: earlier attempts, a death on another's sheet, what keeping a die will do and, for
 * the GM, that a player has not seen all that she has of an NPC.
 */
function withoutUntold(state: GameState, memberId: string): GameState {
  const viewer = viewerOf(state, memberId);
  const characters = Object.values(state.characters).map((character) => {
    const { id, sheet } = character;
    const track = sheet.track === "dead" && !canSeeSheet(viewer, id) ? "debilitated" : sheet.track;
    return [id, { ...character, failures: [], aidedOn: null, sheet: { ...sheet, track } }];
  });
  const decisions = Object.entries(state.decisions).filter(([, { kind }]) => !QUESTIONS.some((each) => each === kind));
  const place = { sceneId: state.logId, audience: "everyone" };
  const npcs = Object.values(state.npcs).map((npc) => {
    const effects = npc.effects.map((effect) => ({ ...effect, place }));
    return [npc.id, viewer.gm ? { ...npc, effects, sightings: [{ sceneId: state.logId, health: npc.health }] } : npc];
  });
  const { fromEntries } = Object;
  return { ...state, characters: fromEntries(characters), npcs: fromEntries(npcs), decisions: fromEntries(decisions) };
}
