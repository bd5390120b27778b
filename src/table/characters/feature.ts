import type { CHARACTER_CARDS } from "../../contract/characters/cards.ts";
import type { CHARACTER_COMMANDS } from "../../contract/characters/commands.ts";
import { planStep, withBenefit } from "../../referee/sheets/growth.ts";
import { ADVANCE, type PerStat, STATS } from "../../rules/index.ts";
import { affect, shift } from "../ledger/apply.ts";
import { grow } from "../ledger/growth.ts";
import { answering, ask, close } from "../model/decisions.ts";
import type { VitalsChange } from "../model/deltas.ts";
import type { Feature } from "../model/feature.ts";
import { approvedCharacter } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { pick } from "../view/entry.ts";
import { createCharacter, removeCharacter, resubmitCharacter, reviewCharacter, setCharacterTypes } from "./approval.ts";
import { editCharacter, setGmNotes, setPortrait } from "./edit.ts";

export const CHARACTERS: Feature<typeof CHARACTER_COMMANDS, typeof CHARACTER_CARDS> = {
  handlers: {
    "create-character": createCharacter,
    "edit-character": editCharacter,
    "review-character": reviewCharacter,
    "resubmit-character": resubmitCharacter,
    "remove-character": removeCharacter,
    "set-portrait": setPortrait,
    "set-gm-notes": setGmNotes,
    "set-character-types": setCharacterTypes,
    /** character.advance. Like the sheet that they change, these cards are for its player and the GM. */
    advance(tx, actor, { characterId, step }) {
      const character = approvedCharacter(tx, actor, characterId);
      if (refused(character)) return character;
      if (!tx.actAs(actor, characterId)) return { code: "forbidden" };
      const { tier } = character.sheet;
      const growth = planStep(character.sheet, step);
      if (refused(growth)) return growth;

      const applied = [
        ...shift(tx, characterId, "xp", -ADVANCE.xp),
        ...grow(tx, characterId, growth),
        ...(step.kind === "pools" ? affect(tx, characterId, raising(step.points)) : []),
      ];
      const reached = tx.sheet(characterId).tier;
      return tx.add(
        { sceneId: tx.state.logId, audience: [characterId] },
        { kind: "advance", characterId, step, xp: ADVANCE.xp, tier, reached: reached > tier ? reached : null, applied },
      ).id;
    },
    "offer-benefit"(tx, actor, { characterId, benefit }) {
      const character = approvedCharacter(tx, actor, characterId);
      if (refused(character)) return character;
      const growth = benefit.onSheet ? withBenefit(character.sheet, benefit, "benefit.name") : null;
      if (refused(growth)) return growth;
      const card = tx.add(
        { sceneId: tx.state.logId, audience: [characterId] },
        { kind: "benefit", characterId, benefit, status: "open", applied: [] },
      );
      ask(tx, "benefit", card.id, [characterId]);
      return card.id;
    },
    "answer-benefit": answering("benefit", (tx, decision, { accept }) => {
      const card = tx.card(decision.entryId, "benefit");
      close(tx, decision);
      if (!accept) return tx.write({ ...card, status: "declined" }).id;

      const { characterId, benefit } = card;
      const sheet = tx.sheet(characterId);
      if (sheet.xp < benefit.xp) return { code: "needs-xp", params: { xp: benefit.xp, left: sheet.xp } };
      const growth = benefit.onSheet ? withBenefit(sheet, benefit, "decisionId") : null;
      if (refused(growth)) return growth;
      const applied = [...shift(tx, characterId, "xp", -benefit.xp), ...(growth ? grow(tx, characterId, growth) : [])];
      return tx.write({ ...card, status: "bought", applied }).id;
    }),
  },
  cards: {
    review: {
      view: (card) => pick(card, "kind", "character", "status", "note", "guided"),
      words: ({ character, note, guided }) => [character.name, note, guided?.type.name],
    },
    edit: {
      view: (card, { gm }) => ({
        ...pick(card, "kind", "subject", "adjusted", "reason"),
        changes: card.changes.filter(({ field }) => gm || !card.secret.includes(field)),
      }),
      words: ({ subject, reason }) => [subject.name, reason],
    },
    advance: {
      view: (card) => pick(card, "kind", "characterId", "step", "xp", "tier", "reached"),
      words: ({ step }) => (step.kind === "other" ? [step.name, step.text] : step.kind === "skill" ? [step.name] : []),
    },
    benefit: {
      view: (card) => pick(card, "kind", "characterId", "benefit", "status"),
      words: ({ benefit }) => [benefit.name, benefit.text],
      title: ({ benefit }) => benefit.name,
    },
  },
};

function raising(points: PerStat): VitalsChange {
  const pools = STATS.map((stat) => [stat, { by: points[stat], to: null, raises: points[stat] }]);
  return { kind: "adjust", pools: Object.fromEntries(pools), track: null };
}
