import type { SheetChanges } from "../../../src/contract/characters/sheet.ts";
import type { CharacterView, NpcView } from "../../../src/contract/game/views.ts";
import { STATS, TRACK } from "../../../src/rules/index.ts";
import { INTRUSION, lastingEffect, npc, WORDS } from "./details.ts";
import { guided } from "./growth.ts";
import { item } from "./items.ts";
import { type Movers, on } from "./mover.ts";
import { castOf, open, owed, type Seat } from "./seat.ts";
import { sheet } from "./sheet.ts";

const npcs = ({ view }: Seat): NpcView[] => view.npcs;

export function holders(seat: Seat): (CharacterView | NpcView)[] {
  return [...castOf(seat), ...seat.view.npcs];
}

export const CHARACTERS = {
  "create-character": {
    weight: 150,
    choose: (seat) => {
      const { chance, view, characters } = seat;
      const lacking = view.me.role === "player" && characters.every(({ sheet }) => sheet.track === "dead");
      if (!lacking && !chance.maybe(0.002)) return null;
      const items = Array.from({ length: chance.between(0, 3) }, () => item(chance, false));
      return { ...(chance.maybe(0.2) ? guided(seat) : { sheet: sheet(chance) }), items };
    },
  },
  "edit-character": on(
    1,
    ({ view }) => view.characters.flatMap(({ id, sheet }) => (sheet ? [{ id, sheet }] : [])),
    ({ id, sheet }, { chance }) => {
      const stat = chance.pick(STATS);
      const changes = chance.pick<SheetChanges>([
        { pools: { [stat]: chance.between(0, sheet.maxPools[stat] + 1) } },
        { maxPools: { [stat]: chance.between(1, 20) } },
        { xp: chance.between(0, 3) },
        { effort: chance.between(1, 3) },
        { track: chance.pick(TRACK) },
        { attacks: sheet.attacks.slice(1), skills: sheet.skills.slice(1) },
      ]);
      return { characterId: id, changes, reason: WORDS };
    },
  ),
  "review-character": on(200, open("sheet-review"), ({ decisionId }, { chance }) => ({
    decisionId,
    verdict: chance.maybe(0.92) ? "approved" : "returned",
    note: WORDS,
  })),
  "resubmit-character": on(40, owed("sheet-returned"), ({ decisionId }) => ({ decisionId })),
  "remove-character": on(10, owed("sheet-returned"), ({ characterId }) => ({ characterId })),
  "set-gm-notes": on(1, castOf, ({ id }) => ({ characterId: id, gmNotes: WORDS })),

  "create-npc": {
    weight: 10,
    choose: ({ chance, view }) => (view.npcs.length < 2 || chance.maybe(0.1) ? { npc: npc(chance) } : null),
  },
  "edit-npc": on(3, npcs, ({ id, health }, { chance }) => ({
    npcId: id,
    changes: chance.pick([
      { level: chance.between(1, 7) },
      { health: chance.between(0, health?.max ?? 1) },
      { maxHealth: chance.between(1, 12) },
      { known: chance.maybe(0.6) },
      { levelRevealed: chance.maybe(0.6), healthRevealed: chance.maybe(0.6) },
      { armed: INTRUSION },
    ]),
    reason: WORDS,
  })),
  "remove-npc": on(6, npcs, ({ id, fallen }, { chance }) => (fallen || chance.maybe(0.2) ? { npcId: id } : null)),
  "place-modifier": on(3, holders, ({ id }, { chance }) => ({ holderId: id, effect: lastingEffect(chance) })),
  "remove-modifier": on(
    1,
    (seat) => holders(seat).flatMap(({ id, modifiers }) => modifiers.map((each) => ({ id, modifierId: each.id }))),
    ({ id, modifierId }) => ({ holderId: id, modifierId }),
  ),
} satisfies Partial<Movers>;
