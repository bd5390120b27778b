import type { PerStat } from "../../rules/index.ts";
import { type ClawInput, Skirmish } from "./skirmish.ts";

export function hero([might, speed, intellect]: number[], changes = {}) {
  const pools: PerStat = { might, speed, intellect };
  return new Skirmish({ pools, maxPools: pools, ...changes });
}

/** The hero meets a claw with a die, which is kept: an 8 fails and a 9 succeeds. */
export function claw(game: Skirmish, damage: number, die = 8, details: ClawInput = {}) {
  game.npcAct([game.claw("p1", { blow: { damage }, ...details })]);
  return meet(game, die);
}

export function meet(game: Skirmish, die: number, commitment = {}) {
  const entryId = game.defend("p1", commitment, die);
  if (game.owed("p1").includes("reroll")) game.keep("p1");
  return entryId;
}

export function standing(game: Skirmish) {
  return [...game.pools("p1"), game.track];
}

export function notes(game: Skirmish) {
  return game.card("gm", "correction").reversals.map(({ what }) => what);
}
