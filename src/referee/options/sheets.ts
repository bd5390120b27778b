import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CharacterView } from "../../contract/game/views.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { REFUSAL_XP, REROLL_XP } from "../../rules/index.ts";
import type { Participant } from "./action.ts";

// What a sheet allows: spending and giving XP, resting, and making room for another character.

const XP_PRICES = { reroll: REROLL_XP, refusal: REFUSAL_XP };

/** roll.reroll, intrusion.refuse */
export function canPay(sheet: { readonly xp: number } | undefined, what: keyof typeof XP_PRICES): boolean {
  return sheet !== undefined && sheet.xp >= XP_PRICES[what];
}

type Owned = Pick<CharacterView, "memberId" | "status" | "sheet">;

/** intrusion.gift: the XP goes to another player's character. */
export function canReceiveGift({ memberId, status }: Owned, giver: Pick<Owned, "memberId"> | undefined): boolean {
  return status === "approved" && memberId !== giver?.memberId;
}

/** damage.recovery: `step` is the roll's place among the day's four, of which only the first is quick enough for a fight. */
export function recoveryRefusal({ name, fighting }: Participant, step: number, left: number | null): Refusal | null {
  if (fighting === "elsewhere") return { code: "already-fighting", params: { name } };
  if (left === 0) return { code: "recovery-limit" };
  return fighting && step > 0 ? { code: "no-time-to-rest" } : null;
}

/** Why a member has no room for another character. A dead one leaves room. */
export function newCharacterRefusal(
  memberId: string,
  characters: readonly Owned[],
  settings: Settings,
): Refusal | null {
  const living = characters.filter((each) => each.memberId === memberId && each.sheet?.track !== "dead").length;
  if (living > 0 && !settings.severalCharacters) return { code: "one-character-only" };
  const limit = LIMITS.charactersPerPlayer;
  return living >= limit ? { code: "too-many", params: { limit } } : null;
}
