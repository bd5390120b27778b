import { LIMITS } from "../../contract/common/limits.ts";
import type { COMPANION_CARDS } from "../../contract/companions/cards.ts";
import type { COMPANION_COMMANDS } from "../../contract/companions/commands.ts";
import { workOut } from "../../referee/effects/falling.ts";
import { unnamedCompanions } from "../../referee/options/companions.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { askCompanionDefence, companionCard, followIntoFight, makeCompanion } from "../ledger/companions.ts";
import { reveal } from "../ledger/sightings.ts";
import { bearerOf } from "../model/bearer.ts";
import type { CompanionCard } from "../model/cards.ts";
import { combatantOf, companionIn, companionsOf, fightOf } from "../model/combatants.ts";
import { answering, close } from "../model/decisions.ts";
import type { Face, Feature, Handler } from "../model/feature.ts";
import { approvedCharacter, visibleNpc } from "../model/lookup.ts";
import type { Companion } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet, type Sight } from "../model/viewer.ts";
import { namesIn, pick } from "../view/entry.ts";
import { companionAct, isBeyondCompanion, ownCompanion, threatToCompanion } from "./actions.ts";
import { defendWith, rollTask } from "./rolls.ts";

/** One that is taken back stays where it is, on the same side, for the GM to play. */
const setCompanion: Handler<"set-companion"> = (tx, actor, { npcId, characterId }) => {
  const npc = visibleNpc(tx, actor, npcId);
  if (refused(npc)) return npc;
  const before = companionIn(tx.state, npcId);
  if (characterId === (before?.companionOf ?? null)) return null;
  const character = characterId === null ? null : approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (character && npc.kind === "object") return { code: "invalid-input", field: "npcId" };

  tx.emit({ type: "npc-changed", id: npcId, changes: { companionOf: characterId, orders: null, source: null } });
  const companion = companionIn(tx.state, npcId);
  if (!companion) {
    changeCombatant(tx, npcId, { controllerId: null });
    return before ? announce(tx, before, "leaves") : null;
  }
  followIntoFight(tx, companion);
  return announce(tx, companion, "joins");
};

/** In its fight, or else in the game's log. */
function announce(tx: Transaction, who: Companion, kind: "joins" | "leaves"): string {
  const sceneId = combatantOf(tx.state, who.id)?.sceneId ?? tx.state.logId;
  reveal(tx, who.id, sceneId);
  return companionCard(tx, { sceneId, audience: "everyone" }, who, { deed: { kind } }).id;
}

const nameCompanion: Handler<"name-companion"> = (tx, actor, { characterId, source, name }) => {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (!canSeeSheet(actor, characterId)) return { code: "forbidden" };
  const { sheet } = character;
  if (fightOf(tx.state, characterId)) return { code: "already-fighting", params: { name: sheet.name } };
  const named = companionsOf(tx.state, characterId).map((each) => each.source);
  const given = unnamedCompanions(bearerOf(tx.state, characterId), named).find((each) => each.source.name === source);
  if (!given) return { code: "not-on-sheet", field: "source", params: { name: source } };
  if (Object.keys(tx.state.npcs).length >= LIMITS.npcs) return { code: "too-many", params: { limit: LIMITS.npcs } };

  const id = tx.world.newId();
  const { effect } = workOut(tx.world.dice, given.effect, { level: given.source.level, tier: sheet.tier });
  if (effect.kind === "companion") makeCompanion(tx, effect, { id, name, companionOf: characterId, source });
  const companion = companionIn(tx.state, id);
  if (companion) announce(tx, companion, "joins");
  return id;
};

export const COMPANIONS: Feature<typeof COMPANION_COMMANDS, typeof COMPANION_CARDS> = {
  handlers: {
    "set-companion": setCompanion,
    "name-companion": nameCompanion,
    "order-companion"(tx, actor, { npcId, orders }) {
      const companion = ownCompanion(tx, actor, npcId);
      if (refused(companion)) return companion;
      tx.emit({ type: "npc-changed", id: npcId, changes: { orders } });
      return null;
    },
    "companion-act": companionAct,
    "companion-defend": answering<"companion-defend">("companion-defence", (tx, decision, { all }) => {
      const id = defendWith(tx, decision);
      while (all) {
        const next = threatToCompanion(tx, decision.companionId);
        if (!next || isBeyondCompanion(tx, next)) break;
        defendWith(tx, next);
      }
      return id;
    }),
    "rate-companion": answering<"rate-companion">("companion-task", (tx, decision, { difficulty, secret }) => {
      close(tx, decision);
      return rollTask(tx, tx.card(decision.entryId, "companion"), { difficulty, secret });
    }),
  },
  cards: {
    companion: {
      view: viewCard,
      words: ({ companion, deed }) => [companion.name, "title" in deed ? deed.title : null, ...namesIn([deed])],
      title: ({ companion }) => companion.name,
      withdraw(tx, card, decision) {
        close(tx, decision);
        if (card.deed.kind === "attacked") tx.write({ ...card, deed: { ...card.deed, status: "withdrawn" } });
      },
      askAgain: (tx, card) =>
        card.deed.kind === "attacked" && card.deed.status === "open" && askCompanionDefence(tx, card),
    },
  },
};

function viewCard(card: CompanionCard, { gm }: Sight): Face<"companion"> {
  const { roll, wound, blow } = card;
  return {
    ...pick(card, "kind", "companion", "characterId", "deed"),
    roll: roll && {
      ...pick(roll, "die", "outcome", "modifiers", "secret"),
      ...(gm || !roll.secret ? pick(roll, "difficulty", "target") : { difficulty: null, target: null }),
    },
    wound: wound && {
      ...pick(wound, "damage", "felled"),
      ...(wound.inflicts && { inflicts: wound.inflicts }),
      ...(wound.effects && { effects: wound.effects }),
      dealt: gm || blow?.revealed ? wound.dealt : null,
    },
  };
}
