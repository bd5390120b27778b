import type { ItemDetails, ItemView } from "../../../src/contract/items/item.ts";
import { ItemKind } from "../../../src/contract/items/item.ts";
import { isUsable } from "../../../src/referee/rolls/items.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import type { Chance } from "../model/chance.ts";
import { type Movers, on } from "./mover.ts";
import { withEffects } from "./random-effects.ts";
import { WORDS } from "./samples.ts";
import { ableToAct, audienceIn, cards, castOf, idsOf, type Seat } from "./seat.ts";
import { effects } from "./tasks.ts";

/** Every item that the member can see, with its carrier. */
function carried({ view }: Seat): { readonly characterId: string; readonly item: ItemView }[] {
  return view.characters.flatMap(({ id, items }) => (items ?? []).map((item) => ({ characterId: id, item })));
}

const usedItems = (seat: Seat): { readonly id: string }[] =>
  [...cards("use")(seat), ...cards("task")(seat)].filter(({ use }) => use?.item.identified === false);

export const ITEMS = {
  "add-items": on(
    1,
    ({ view }) => view.characters.filter(({ items }) => items !== null),
    ({ id }, seat) => ({
      ...sceneOrLog(seat),
      characterId: id,
      items: [item(seat.chance, seat.view.me.role === "gm")],
    }),
  ),
  "remove-item": on(1, carried, ({ characterId, item }, seat) => ({
    ...sceneOrLog(seat),
    characterId,
    itemId: item.id,
    quantity: seat.chance.perhaps(0.5, [1, 2]),
  })),
  "edit-item": on(2, carried, ({ characterId, item }, { chance }) => ({
    characterId,
    itemId: item.id,
    changes: chance.pick([
      { identified: !item.identified },
      { depleted: !item.depleted },
      { level: chance.between(1, 6) },
      { quantity: chance.between(1, 3) },
      withEffects(chance, 1, ["action", "always"]),
    ]),
  })),
  "hand-over": on(3, ableToAct(0.4), ({ roller: { character }, turn }, seat) => {
    const { chance } = seat;
    const others = idsOf(castOf(seat, turn.sceneId)).filter((id) => id !== character.id);
    if (others.length === 0) return null;
    const part = (): { quantity: number | null } => ({ quantity: chance.perhaps(0.5, [1, 1, 2]) });
    return {
      ...turn,
      audience: audienceIn(seat, turn.sceneId),
      toId: chance.pick(others),
      items: chance.some(0.4, character.items ?? []).map(({ id }) => ({ itemId: id, ...part() })),
      gear: chance.some(0.4, character.sheet.gear).map(({ name }) => ({ name, ...part() })),
      money: chance.between(0, character.sheet.money + 1),
    };
  }),
  "use-item": on(12, ableToAct(0.4), ({ roller, turn }, seat) => {
    const itemId = seat.chance.perhaps(1, usableIds(roller));
    const audience = audienceIn(seat, turn.sceneId);
    return itemId === null ? null : { ...turn, audience, itemId, ...effects(seat, turn.sceneId) };
  }),
  "reveal-item": on(10, usedItems, ({ id }) => ({ entryId: id })),
} satisfies Partial<Movers>;

export function usableIds({ character }: Roller): string[] {
  return idsOf((character.items ?? []).filter(isUsable));
}

/** Only the GM can keep an item's nature from its carrier. */
export function item(chance: Chance, mayHide: boolean): ItemDetails {
  const kind = chance.pick(["cypher", "cypher", "artifact", ...ItemKind.options]);
  return {
    ...material(chance.between(1, 4)),
    kind,
    name: chance.pick(["Lens", "Coil", "Phial"]),
    ...(kind === "cypher" && chance.maybe(0.3) ? { level: "1d6+1" } : {}),
    text: WORDS,
    quantity: chance.pick([1, 1, 2, 3]),
    identified: !mayHide || chance.maybe(0.4),
    occultic: kind === "cypher" && chance.maybe(0.3),
    depletion: kind === "artifact" ? { atMost: chance.between(1, 3), sides: 6 } : null,
    ...withEffects(chance, 0.7, kind === "cypher" ? ["action"] : ["action", "always", "move"]),
  };
}

export function material(level: number): ItemDetails {
  return {
    kind: "material",
    name: "Scrap",
    level,
    text: "",
    quantity: 1,
    identified: true,
    appearance: "",
    occultic: false,
    depletion: null,
    depleted: false,
  };
}

/** In a scene, or in the game's log. */
export function sceneOrLog({ chance, view }: Seat): { readonly sceneId: string | null } {
  return { sceneId: chance.perhaps(0.5, idsOf(view.scenes)) };
}
