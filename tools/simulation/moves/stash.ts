import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { StashView } from "../../../src/contract/stash/stash.ts";
import type { Chance } from "../model/chance.ts";
import { item, sceneOrLog } from "./items.ts";
import { type Movers, on } from "./mover.ts";
import { ableToAct, cards, idsOf, type Seat } from "./seat.ts";

function someOf({ items, gear, money }: StashView, chance: Chance): CommandInput<"remove-from-stash"> {
  const part = (): { quantity: number | null } => ({ quantity: chance.perhaps(0.5, [1, 1, 2]) });
  return {
    items: chance.some(0.5, items).map(({ id }) => ({ itemId: id, ...part() })),
    gear: chance.some(0.5, gear).map(({ name }) => ({ name, ...part() })),
    money: chance.maybe(0.5) ? chance.between(0, money + 1) : 0,
  };
}

const once = (): readonly null[] => [null];
const stocked = ({ view: { stash } }: Seat): StashView[] =>
  stash.items.length + stash.gear.length + stash.money > 0 ? [stash] : [];
const recipient = ({ chance, view }: Seat): string | null => chance.perhaps(0.5, idsOf(view.characters));

export const STASH = {
  "put-in-stash": on(2, ableToAct(0.4), ({ roller: { character }, turn }, seat) => ({
    ...turn,
    ...someOf({ ...character.sheet, items: character.items ?? [] }, seat.chance),
    ...(seat.chance.maybe(0.3) && { sceneId: null }),
  })),
  "take-from-stash": on(3, ableToAct(0.4), ({ turn }, { view, chance }) => ({
    ...turn,
    ...someOf(view.stash, chance),
  })),
  "remove-from-stash": on(4, stocked, (stash, seat) => ({ ...someOf(stash, seat.chance), ...sceneOrLog(seat) })),
  "identify-in-stash": on(
    2,
    ({ view }) => view.stash.items,
    ({ id }) => ({ itemId: id }),
  ),
  "give-goods": on(1, once, (_, seat) => ({
    ...sceneOrLog(seat),
    toId: recipient(seat),
    items: [item(seat.chance, true)],
    gear: seat.chance.some(0.3, [{ name: "Rope", quantity: 2, note: "" }]),
    money: seat.chance.between(0, 5),
  })),
  "roll-loot": on(2, once, (_, { chance }) => ({ tableId: "finds", times: chance.between(1, 2) })),
  "hand-out-loot": on(
    8,
    cards("loot", ({ finds }) => finds.some(({ handed }) => !handed)),
    ({ id }, seat) => ({
      ...sceneOrLog(seat),
      entryId: id,
      toId: recipient(seat),
      finds: seat.chance.perhaps(0.3, [[0], [1]]),
    }),
  ),
} satisfies Partial<Movers>;
