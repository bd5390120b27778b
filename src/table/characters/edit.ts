import type { Sheet, SheetChanges } from "../../contract/characters/sheet.ts";
import type { FieldChange } from "../../contract/effects/field-change.ts";
import type { Affliction } from "../../contract/effects/shorthand.ts";
import { maxPoolsOf } from "../../referee/effects/figures.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { same } from "../../referee/text/same.ts";
import { STATS, trackAfter } from "../../rules/index.ts";
import { effectChanges } from "../items/effect-changes.ts";
import { editItem } from "../items/stock.ts";
import { adjustmentOf } from "../ledger/apply.ts";
import { asBearer } from "../model/bearer.ts";
import { find, get } from "../model/by-id.ts";
import type { Handler } from "../model/feature.ts";
import { understands } from "../model/goods.ts";
import { ownCharacter } from "../model/lookup.ts";
import type { Character } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { guidedBy, recheckGuided } from "./approval.ts";

/** A player's edit, or the GM's adjustment. Once the sheet is approved, both are logged. */
export const editCharacter: Handler<"edit-character"> = (tx, actor, body) => {
  const { characterId, changes, seen, itemEffects, reason } = body;
  const character = ownCharacter(tx, actor, characterId);
  if (refused(character)) return character;

  if (seen && !same(edited(character, seen, false), character.sheet)) return { code: "changed-meanwhile" };

  const inPlay = character.status === "approved";
  const sheet = edited(character, changes, inPlay);
  const problem = checkSheet(sheet, "changes", maxPoolsOf(asBearer({ ...character, sheet })));
  if (problem) return problem;
  if (inPlay && body.guided) return { code: "already-approved", params: { name: sheet.name } };
  const guided = body.guided && guidedBy(tx, body.guided, sheet);
  if (refused(guided)) return guided;
  const logged = differences(character.sheet, sheet);
  const untouched = same(character.sheet, sheet) && itemEffects.length === 0;
  if (inPlay && actor.gm && untouched) return { code: "nothing-changed" };
  if (inPlay && actor.gm && reason === "") return { code: "required", field: "reason" };

  for (const { itemId, effects } of itemEffects) {
    const item = get(tx.state.characters, characterId).items.find(({ id }) => id === itemId);
    // Asked first, so that the refusal tells nothing of an unidentified item's effects.
    if (!item || !understands(item, characterId)) return { code: "item-gone", field: "itemEffects" };
    if (item.effects) return { code: "changed-meanwhile" };
    const done = editItem(tx, actor, { characterId, itemId, changes: { effects }, note: reason });
    if (refused(done)) return done;
  }
  tx.emit({ type: "sheet-changed", id: characterId, changes: sheet });
  if (!inPlay) recheckGuided(tx, characterId, guided);
  if (!inPlay || logged.length === 0) return null;
  return tx.add(
    { sceneId: tx.state.logId, audience: [characterId] },
    {
      kind: "edit",
      subject: { id: characterId, name: sheet.name },
      adjusted: actor.gm,
      reason,
      changes: logged,
      secret: [],
      applied: adjustmentOf(tx, characterId, character.sheet),
    },
  ).id;
};

export const setGmNotes: Handler<"set-gm-notes"> = (tx, actor, { characterId, gmNotes }) => {
  const character = ownCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  tx.emit({ type: "character-changed", id: characterId, changes: { gmNotes } });
  return null;
};

function edited(character: Character, changes: SheetChanges, inPlay: boolean): Sheet {
  const { sheet } = character;
  const maxPools = { ...sheet.maxPools, ...changes.maxPools };
  const pools = { ...sheet.pools };
  const changed = { ...sheet, ...changes, pools, maxPools, edge: { ...sheet.edge, ...changes.edge } };
  const most = maxPoolsOf(asBearer({ ...character, sheet: changed }));
  for (const stat of STATS) pools[stat] = changes.pools?.[stat] ?? Math.min(pools[stat], most[stat]);
  // damage.track follows the Pools, unless the edit says where it stands. Nobody comes back from death by accident.
  const track = changes.track ?? (inPlay ? trackAfter(sheet, pools) : sheet.track);
  return { ...changed, pools, track };
}

export const setPortrait: Handler<"set-portrait"> = (tx, actor, { holderId, pictureId }) => {
  const npc = actor.gm ? find(tx.state.npcs, holderId) : undefined;
  const holder = npc ?? ownCharacter(tx, actor, holderId);
  if (refused(holder)) return holder;
  if (pictureId !== null && !tx.cited.pictureIds.includes(pictureId)) return { code: "picture-gone" };
  tx.emit({ type: npc ? "npc-changed" : "character-changed", id: holderId, changes: { portraitId: pictureId } });
  return null;
};

type Value = FieldChange["from"];
type Flat = Readonly<Record<string, Value | Affliction | readonly string[]>>;
type Item = Sheet["skills" | "abilities" | "attacks" | "armor" | "gear"][number];

/** What gear carries from holder to holder is not logged: it counts only through the attacks and armor, which are. */
const CARRIED = { weapon: null, armor: null, listed: null };

/** Every difference between two sheets, for the log. */
export function differences(before: Sheet, after: Sheet): FieldChange[] {
  return (Object.keys(after) as (keyof Sheet)[]).flatMap((field): FieldChange[] => {
    const [from, to] = [before[field], after[field]];
    if (Array.isArray(from) && Array.isArray(to)) return listDifferences(field, from, to);
    if (typeof from === "object" || typeof to === "object")
      return flatDifferences(field, null, from as Flat, to as Flat);
    return from === to ? [] : [{ field, item: null, from, to }];
  });
}

function listDifferences(field: string, before: readonly Item[], after: readonly Item[]): FieldChange[] {
  const named = (items: readonly Item[], { name }: Item): Item | undefined => items.find((item) => item.name === name);
  return [
    ...before.filter((item) => !named(after, item)).map(({ name }) => ({ field, item: name, from: name, to: null })),
    ...after.flatMap((item) => {
      const old = named(before, item);
      const [{ effects: had, ...from }, { effects, ...to }] = [
        { effects: [], ...old, ...CARRIED },
        { effects: [], ...item, ...CARRIED },
      ];
      return [
        ...(old
          ? flatDifferences(field, item.name, from, to)
          : [{ field, item: item.name, from: null, to: item.name }]),
        ...effectChanges({ field: `${field}.effects`, item: item.name }, had, effects),
      ];
    }),
  ];
}

function flatDifferences(field: string, item: string | null, before: Flat, after: Flat): FieldChange[] {
  return Object.keys({ ...after, ...before }).flatMap((key): FieldChange[] => {
    const [from, to] = [shown(before[key]), shown(after[key])];
    if (isPlain(from) && isPlain(to)) return from === to ? [] : [{ field: `${field}.${key}`, item, from, to }];
    const parts = (value: Value | Affliction): Flat => (isPlain(value) ? { kind: null, rounds: null } : value);
    return flatDifferences(`${field}.${key}`, item, parts(from), parts(to));
  });
}

function shown(value: Flat[string] | undefined): Value | Affliction {
  return typeof value === "object" && value !== null && "length" in value ? value.join(", ") : (value ?? null);
}

function isPlain(value: Value | Affliction): value is Value {
  return value === null || typeof value !== "object";
}
