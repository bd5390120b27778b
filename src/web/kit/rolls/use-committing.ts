import { useState } from "react";
import type { Refusal } from "../../../contract/common/refusals.ts";
import { frameRoll } from "../../../referee/rolls/frame.ts";
import type { Frame, Roll, Roller } from "../../../referee/rolls/roll.ts";
import { type Offer, offerTo } from "./offer.ts";
import { firstPicks, type Picks, type Start } from "./picks.ts";
import { previewRoll, type RollPreview } from "./preview.ts";
import { type EmptyPool, useEmptyPool } from "./use-empty-pool.tsx";

/** A roll that a player is making up their mind about. */
export interface Committing extends EmptyPool {
  readonly roller: Roller;
  readonly roll: Roll;
  readonly picks: Picks;
  readonly setPicks: (picks: Picks) => void;
  /** Null while the roll cannot be made whatever is picked, as against a fallen foe. */
  readonly frame: Frame | null;
  readonly offer: Offer | null;
  /** What the picks come to, or else why they will not do. */
  readonly chosen: RollPreview | null;
  readonly refusal: Refusal | null;
}

export function useCommitting(roller: Roller, roll: Roll, start?: Start | null): Committing {
  const { sheet } = roller.character;
  const effort = roll.kind === "task" && roll.retry ? 1 : 0;
  const [picks, setPicks] = useState(() => firstPicks(sheet, { effort, ...start }));
  const frame = frameRoll(roller, roll);
  const result = previewRoll(roller, roll, picks);
  const chosen = "code" in result ? null : result;
  return {
    roller,
    roll,
    picks,
    setPicks,
    frame: "code" in frame ? null : frame,
    offer: "code" in frame ? null : offerTo(roller, frame, picks),
    chosen,
    refusal: "code" in result ? result : null,
    ...useEmptyPool(sheet, chosen?.plan.empties ?? []),
  };
}
