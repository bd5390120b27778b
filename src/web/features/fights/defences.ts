import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Commitment, Move } from "../../../contract/rolls/task.ts";
import { findSource, sourcesOf } from "../../../referee/effects/sources.ts";
import { frameRoll } from "../../../referee/rolls/frame.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { STATS, type Stat } from "../../../rules/index.ts";
import { commitmentOf, firstPicks, type Picks } from "../../kit/rolls/picks.ts";
import { previewRoll, type RollPreview } from "../../kit/rolls/preview.ts";

export interface Attacked {
  readonly decisionId: string;
  readonly strike: EntryOf<"strike">;
}

export interface PlannedDefence extends Attacked {
  readonly commitment: Commitment;
  /** Null if it cannot be paid even now. */
  readonly preview: RollPreview | null;
  readonly costs: Readonly<Record<Stat, number>>;
  /** The Pools bear it and all before it, even if no 20 gives points back. */
  readonly payable: boolean;
}

/**
 * What one set of picks, made for a defence of `stat`, comes to against each attack. A defence of another stat takes only
 * the Effort, and one by surprise not even that. A move that wears an item or costs XP joins the first alone.
 */
export function planDefences(roller: Roller, attacks: readonly Attacked[], stat: Stat, picks: Picks): PlannedDefence[] {
  const { sheet } = roller.character;
  const left = { ...sheet.pools };
  let payable = true;
  const sources = sourcesOf(roller.character);
  const isRepeated = (move: Move): boolean => {
    const source = findSource(sources, move);
    return !source?.wears && !source?.cost?.xp;
  };
  const again = { ...picks, moves: picks.moves.filter(isRepeated) };
  return attacks.map((attack, index) => {
    const roll = { kind: "defence", strike: attack.strike } as const;
    const frame = frameRoll(roller, roll);
    const { skills, surprised } = "code" in frame ? { skills: [], surprised: false } : frame;
    const own = attack.strike.terms.stat;
    const fitting =
      own === stat && !surprised
        ? index === 0
          ? picks
          : again
        : firstPicks(sheet, { effort: surprised ? 0 : picks.effort });
    const previewed = previewRoll(roller, roll, fitting);
    const preview = "code" in previewed ? null : previewed;
    const costs = { might: 0, speed: 0, intellect: 0, [own]: preview?.cost ?? 0 };
    for (const side of preview?.plan.sides ?? []) costs[side.stat] += side.cost;
    for (const each of STATS) left[each] -= costs[each];
    // cost.pool: only the first may empty a Pool, since the warning is about that one.
    payable &&= preview !== null && (index === 0 || STATS.every((each) => costs[each] === 0 || left[each] > 0));
    return {
      ...attack,
      commitment: preview?.commitment ?? commitmentOf(sheet, skills, fitting),
      preview,
      costs,
      payable,
    };
  });
}
