import type { FieldChange } from "../../contract/common/card.ts";
import { changeItem, labelOf } from "../ledger/goods.ts";
import type { ItemChanges } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { visibleCharacter } from "../model/lookup.ts";
import { type Item, understands } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { partOf, writeInventory } from "./stock.ts";

/** What its carrier can see of an item that they have not identified. */
const PLAIN = ["kind", "appearance", "quantity", "depleted", "identified"];

export const editItem: Handler<"edit-item"> = (tx, actor, { characterId, itemId, changes, note }) => {
  const character = visibleCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const found = partOf(character, { itemId, quantity: null }, "");
  if (refused(found)) return found;

  const before = found.item;
  const known = understands(before, characterId);
  const { identified = known, ...details } = changes;
  const to: ItemChanges = {
    ...Object.fromEntries(
      Object.entries(details).filter(
        ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof Item]),
      ),
    ),
    ...(identified === known ? {} : { understoodBy: identified ? "everyone" : [] }),
  };
  const after = { ...before, ...to };
  const logged = differences(flat(before, known), flat(after, identified));
  if (logged.length === 0) return { code: "nothing-changed" };

  const secret = known && identified ? [] : logged.map(({ field }) => field).filter((field) => !PLAIN.includes(field));
  // That a secret was changed at all is a secret too.
  const audience = secret.length < logged.length ? [characterId] : [];
  return writeInventory(
    tx,
    { sceneId: tx.state.logId, audience },
    {
      characterId,
      event: identified && !known ? "identified" : "edited",
      items: [labelOf(after, characterId, after.quantity)],
      changes: logged,
      secret,
      note,
      applied: changeItem(tx, characterId, before, to),
    },
  );
};

type Flat = Readonly<Record<string, FieldChange["from"]>>;

function flat({ id: _id, understoodBy: _by, depletion, ...details }: Item, identified: boolean): Flat {
  const { atMost = null, sides = null } = depletion ?? {};
  return { ...details, identified, "depletion.atMost": atMost, "depletion.sides": sides };
}

function differences(before: Flat, after: Flat): FieldChange[] {
  return Object.entries(after)
    .map(([field, to]) => ({ field, item: null, from: before[field] ?? null, to }))
    .filter(({ from, to }) => from !== to);
}
