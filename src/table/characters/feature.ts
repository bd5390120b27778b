import type { CHARACTER_CARDS } from "../../contract/characters/cards.ts";
import type { CHARACTER_COMMANDS } from "../../contract/characters/commands.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/parts.ts";
import { answerBenefit, buyStep, offerBenefit } from "./advancement.ts";
import { createCharacter, removeCharacter, resubmitCharacter, reviewCharacter } from "./approval.ts";
import { editCharacter, setGmNotes, setPortrait } from "./edit.ts";
import { setCharacterTypes } from "./guided.ts";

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
    advance: buyStep,
    "offer-benefit": offerBenefit,
    "answer-benefit": answerBenefit,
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
