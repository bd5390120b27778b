import type { CharacterView } from "../../contract/game/views.ts";
import { REFUSAL_XP, REROLL_XP } from "../../rules/index.ts";

const XP_PRICES = { reroll: REROLL_XP, refusal: REFUSAL_XP };

/** roll.reroll, intrusion.refuse */
export function canPay(sheet: { readonly xp: number } | undefined, what: keyof typeof XP_PRICES): boolean {
  return sheet !== undefined && sheet.xp >= XP_PRICES[what];
}

/** intrusion.gift: the XP goes to another player's character. */
export function canReceiveGift(
  { memberId, status }: Pick<CharacterView, "memberId" | "status">,
  giver: { readonly memberId: string } | undefined,
): boolean {
  return status === "approved" && memberId !== giver?.memberId;
}
