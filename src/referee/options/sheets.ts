import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CharacterView } from "../../contract/game/views.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { Participant } from "./action.ts";

/** damage.recovery: `step` is the roll's place among the day's four, of which only the first is quick enough for a fight. */
export function recoveryRefusal({ name, fighting }: Participant, step: number, left: number | null): Refusal | null {
  if (fighting === "elsewhere") return { code: "already-fighting", params: { name } };
  if (left === 0) return { code: "recovery-limit" };
  return fighting && step > 0 ? { code: "no-time-to-rest" } : null;
}

/** Why a member has no room for another character. A dead one leaves room. */
export function newCharacterRefusal(
  memberId: string,
  characters: readonly Pick<CharacterView, "memberId" | "sheet">[],
  settings: Settings,
): Refusal | null {
  const living = characters.filter((each) => each.memberId === memberId && each.sheet?.track !== "dead").length;
  if (living > 0 && !settings.severalCharacters) return { code: "one-character-only" };
  const limit = LIMITS.charactersPerPlayer;
  return living >= limit ? { code: "too-many", params: { limit } } : null;
}
