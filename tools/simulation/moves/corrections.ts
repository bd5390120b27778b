import { canVoid } from "../../../src/referee/options/entries.ts";
import { type Movers, on } from "./mover.ts";
import { circumstances, WORDS } from "./samples.ts";
import { cards } from "./seat.ts";

export const CORRECTIONS = {
  "void-action": on(
    8,
    ({ entries, chance }) => entries.slice(chance.maybe(0.6) ? -4 : 0).filter(canVoid),
    (card, { chance }) => {
      const defence = card.kind === "task" && card.purpose.kind === "defence";
      return { entryId: card.id, again: chance.maybe(defence ? 0.5 : 0.02), reason: WORDS };
    },
  ),
  "rerate-task": on(
    8,
    (seat) => [...cards("task", canVoid)(seat), ...cards("companion", ({ roll }) => roll !== null)(seat)],
    (card, { chance }) => {
      const rating = { entryId: card.id, difficulty: chance.between(0, 8), reason: WORDS };
      if (card.kind === "companion") return { ...rating, circumstances: [] };
      const { claims, purpose } = card;
      return {
        ...rating,
        circumstances: circumstances(chance),
        levels: (purpose.kind === "attack" ? chance.some(0.5, purpose.hits) : []).map(({ npc }) => ({
          npcId: npc.id,
          difficulty: chance.between(0, 8),
        })),
        struck: chance.some(0.3, [...claims.keys()]),
      };
    },
  ),
} satisfies Partial<Movers>;
