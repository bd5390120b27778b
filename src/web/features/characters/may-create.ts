import { LIMITS } from "../../../contract/common/limits.ts";
import type { GameView } from "../../../contract/game/views.ts";

/** Whether the viewer is a player with room for another character. A dead one leaves room. */
export function mayCreateCharacter({ me, header, characters }: GameView): boolean {
  const living = characters.filter(({ memberId, sheet }) => memberId === me.id && sheet?.track !== "dead");
  return me.role === "player" && living.length < (header.settings.severalCharacters ? LIMITS.charactersPerPlayer : 1);
}
