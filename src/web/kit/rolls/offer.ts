import type { Commitment, Move } from "../../../contract/rolls/task.ts";
import { findSource } from "../../../referee/effects/sources.ts";
import { type Brought, broughtTo } from "../../../referee/rolls/claims.ts";
import { movesFor, type OfferedMove } from "../../../referee/rolls/offers.ts";
import type { Frame, Roller } from "../../../referee/rolls/roll.ts";
import type { Choice } from "../../../rules/index.ts";
import { commitmentOf, type Picks } from "./picks.ts";

/** effect.apply: what a character's effects offer to one roll, and what the player has taken of it. */
export interface Offer extends Pick<Brought, "given" | "ticks" | "damage"> {
  readonly moves: readonly OfferedMove[];
  /** Without what was picked for another weapon or title, which would be paid for and do nothing. */
  readonly commitment: Commitment;
}

export function offerTo(roller: Roller, frame: Frame, picks: Picks): Offer {
  const { character } = roller;
  const offered = movesFor(character, frame);
  const moves = offered.flatMap((offer) => {
    const move = picks.moves.find((each) => isMoveOf(offer, each));
    return move ? [withChoices(move, offer, frame)] : [];
  });
  const bring = (using: readonly Move[]): ReturnType<typeof broughtTo> =>
    broughtTo(roller, frame, commitmentOf(character.sheet, frame.skills, { ...picks, moves: using }));
  const whole = bring(moves);
  // The rest of the form stays as it is while a move waits for its choice.
  const brought = "code" in whole ? bring([]) : whole;
  const { given, ticks, damage } = "code" in brought ? { given: [], ticks: [], damage: [] } : brought;
  const commitment = commitmentOf(character.sheet, frame.skills, {
    ...picks,
    moves,
    ticked: picks.ticked.filter((ticked) => ticks.some(({ word }) => word === ticked)),
    setAside: picks.setAside.filter((name) => given.some(({ effect }) => effect.label === name)),
  });
  return { moves: offered, given, ticks, damage, commitment };
}

export function isMoveOf({ source }: OfferedMove, move: Move): boolean {
  return findSource([source], move) !== undefined;
}

export function choicesOf({ effects }: OfferedMove): Choice["of"][] {
  return [...new Set(effects.flatMap(({ choice }) => (choice?.made === "use" ? choice.of : [])))];
}

/** Until the player says otherwise, a choice is of the roll's own stat, weapon or task. */
function withChoices({ chosen: said, ...move }: Move, offer: OfferedMove, { terms, attack }: Frame): Move {
  const usual = { stat: terms.stat, weapon: attack?.weapon.name, task: terms.title };
  const answers = choicesOf(offer)
    .map((of) => [of, said?.[of] ?? usual[of]])
    .filter(([, answer]) => answer);
  return answers.length > 0 ? { ...move, chosen: Object.fromEntries(answers) } : move;
}
