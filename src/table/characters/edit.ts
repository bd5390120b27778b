import type { Sheet, SheetChanges } from "../../contract/characters/sheet.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { same } from "../../referee/text/same.ts";
import { STATS, trackAfter } from "../../rules/index.ts";
import { adjustmentOf } from "../ledger/apply.ts";
import type { Handler } from "../model/feature.ts";
import { ownCharacter } from "../model/lookup.ts";
import { find } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { differences } from "./differences.ts";
import { guidedBy, recheckGuided } from "./guided.ts";

/** A player's edit, or the GM's adjustment. Once the sheet is approved, both are logged. */
export const editCharacter: Handler<"edit-character"> = (tx, actor, body) => {
  const { characterId, changes, seen, reason } = body;
  const character = ownCharacter(tx, actor, characterId);
  if (refused(character)) return character;

  if (seen && !same(edited(character.sheet, seen, false), character.sheet)) return { code: "changed-meanwhile" };

  const inPlay = character.status === "approved";
  const sheet = edited(character.sheet, changes, inPlay);
  const problem = checkSheet(sheet, "changes");
  if (problem) return problem;
  if (inPlay && body.guided) return { code: "already-approved", params: { name: sheet.name } };
  const guided = body.guided && guidedBy(tx, body.guided, sheet);
  if (refused(guided)) return guided;
  const logged = differences(character.sheet, sheet);
  if (inPlay && actor.gm && logged.length === 0) return { code: "nothing-changed" };
  if (inPlay && actor.gm && reason === "") return { code: "required", field: "reason" };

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

function edited(sheet: Sheet, changes: SheetChanges, inPlay: boolean): Sheet {
  const maxPools = { ...sheet.maxPools, ...changes.maxPools };
  const pools = { ...sheet.pools };
  for (const stat of STATS) pools[stat] = changes.pools?.[stat] ?? Math.min(pools[stat], maxPools[stat]);
  // damage.track follows the Pools, unless the edit says where it stands. Nobody comes back from death by accident.
  const track = changes.track ?? (inPlay ? trackAfter(sheet, pools) : sheet.track);
  return { ...sheet, ...changes, pools, maxPools, edge: { ...sheet.edge, ...changes.edge }, track };
}

export const setPortrait: Handler<"set-portrait"> = (tx, actor, { holderId, pictureId }) => {
  const npc = actor.gm ? find(tx.state.npcs, holderId) : undefined;
  const holder = npc ?? ownCharacter(tx, actor, holderId);
  if (refused(holder)) return holder;
  if (pictureId !== null && !tx.cited.pictureIds.includes(pictureId)) return { code: "picture-gone" };
  tx.emit({ type: npc ? "npc-changed" : "character-changed", id: holderId, changes: { portraitId: pictureId } });
  return null;
};
