import type { Refusal, RefusalCode } from "../../../src/contract/common/refusals.ts";
import type { Commitment } from "../../../src/contract/rolls/task.ts";
import type { GameState } from "../../../src/table/index.ts";
import type { Move, Step } from "../seats/table.ts";

/** What a plan does not speak for: whose turn it is, and who is where. */
const UNPLANNED: readonly RefusalCode[] = [
  "no-action-left",
  "cannot-act",
  "defend-first",
  "roll-pending",
  "no-allies",
  "not-in-scene",
  "project-held",
  "scene-closed",
  "cannot-protect",
];

/** What a view does not hold: the attempts made earlier. */
const UNSEEN: Readonly<Partial<Record<Move["name"], readonly RefusalCode[]>>> = {
  "attempt-task": ["retry-needs-effort", "retry-not-allowed"],
  "first-aid": ["already-aided"],
};

/** For a move made from a page that is up to date: a roll that its preview allowed is made as previewed. */
export function checkPreview({ name, input }: Move, reply: Step | Refusal, { characters }: GameState): void {
  const expected = "commitment" in input && (input.commitment as Commitment | null)?.expected;
  if (!expected) return;
  if ("code" in reply) {
    if (UNPLANNED.includes(reply.code) || UNSEEN[name]?.includes(reply.code)) return;
    // A player cannot see on another's sheet that they are dead.
    const aimedAt = name === "attack" ? input.attack.targetIds : name === "first-aid" ? [input.patientId] : [];
    if (aimedAt.some((id) => characters[id]?.sheet.track === "dead")) return;
    throw new Error(`${name} was previewed, and then refused: ${JSON.stringify(reply)}`);
  }
  const card = reply.result.added.find(({ id }) => id === reply.result.id);
  if (card?.kind !== "task") return;
  const { working, side } = card;
  const made = { cost: working.price.total + (side?.cost ?? 0), steps: working.steps, target: working.target };
  if (made.cost !== expected.cost || made.steps !== expected.steps || made.target !== (expected.target ?? made.target))
    throw new Error(`${name} was previewed as ${JSON.stringify(expected)}, and made as ${JSON.stringify(made)}`);
}
