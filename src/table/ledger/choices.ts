import type { EffectAddress } from "../../contract/effects/commands.ts";
import { choosables, withoutChoice } from "../../referee/effects/use.ts";
import { same } from "../../referee/text/same.ts";
import type { Effect } from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import { get } from "../model/by-id.ts";
import { ask, decisionsOf } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

/** Rewrites an effect on a sheet or an item to make or unmake its choice, unless it is no longer what it was. */
export function rechoose(tx: Transaction, characterId: string, at: EffectAddress, from: Effect, to: Effect): Delta[] {
  const found = choosables(bearerOf(tx.state, characterId)).find((each) => same(each.at, at));
  if (!same(found?.effect, from) || same(from, to)) return [];
  const { list, key, index } = at;
  const rewritten = <Entry extends { readonly effects?: readonly Effect[] }>(entry: Entry): Entry => ({
    ...entry,
    effects: entry.effects?.map((effect, place) => (place === index ? to : effect)),
  });
  const { sheet, items } = get(tx.state.characters, characterId);
  if (list === "items") {
    const changed = items.map((item) => (item.id === key ? rewritten(item) : item));
    tx.emit({ type: "character-changed", id: characterId, changes: { items: changed } });
  } else {
    const changed = sheet[list].map((entry) => (entry.name === key ? rewritten(entry) : entry));
    tx.emit({ type: "sheet-changed", id: characterId, changes: { [list]: changed } });
  }
  return tx.did({ kind: "chosen", characterId, at, from, to });
}

/** After a ten-hour rest the day's choices lapse, and are asked for again. `sourceId` is the rest's card. */
export function renewChoices(tx: Transaction, characterId: string, sourceId: string): void {
  const daily = choosables(bearerOf(tx.state, characterId)).filter(({ choice }) => choice.made === "daily");
  if (daily.length === 0 || decisionsOf(tx.state, characterId, "choice").length > 0) return;
  const applied = daily.flatMap(({ at, effect }) => rechoose(tx, characterId, at, effect, withoutChoice(effect)));
  const place = { sceneId: tx.state.logId, audience: [characterId] };
  const card = tx.add(place, { kind: "choice", characterId, status: "open", made: [], applied, sourceId });
  ask(tx, "choice", card.id, [characterId]);
}
