import type { EFFECT_CARDS } from "../../contract/effects/cards.ts";
import type { EFFECT_COMMANDS } from "../../contract/effects/commands.ts";
import { choosables } from "../../referee/effects/use.ts";
import { awaitsChoice, withChoice } from "../../rules/index.ts";
import { rechoose } from "../ledger/choices.ts";
import { retellFalls } from "../ledger/fall.ts";
import { bearerOf } from "../model/bearer.ts";
import type { Stored } from "../model/cards.ts";
import { answering, close, decisionsOf } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Feature, Handler } from "../model/feature.ts";
import { approvedCharacter } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { canSeeSheet } from "../model/viewer.ts";
import { pick, viewFalls } from "../view/entry.ts";
import { afflictHolder, liftCondition, placeModifier, removeModifier } from "./commands.ts";
import { endEffect, passRound, placeEffects } from "./placing.ts";

/** It answers the question of a ten-hour rest, if one is open and no daily choice is left, or none was given. */
const makeChoices: Handler<"make-choices"> = (tx, actor, { characterId, choices }) => {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (!tx.actAs(actor, characterId)) return { code: "forbidden" };
  const open = (): ReturnType<typeof choosables> =>
    choosables(bearerOf(tx.state, characterId)).filter(({ effect }) => awaitsChoice(effect));

  const applied: Delta[] = [];
  const made: Stored<"choice">["made"] = [];
  for (const [place, { list, key, index, chosen }] of choices.entries()) {
    const found = open().find(({ at }) => at.list === list && at.key === key && at.index === index);
    if (!found) return { code: "already-chosen", field: `choices.${place}.chosen` };
    const effect = withChoice(found.effect, chosen);
    if (!effect) return { code: "invalid-input", field: `choices.${place}.chosen` };
    applied.push(...rechoose(tx, characterId, found.at, found.effect, effect));
    made.push({ source: found.source, effect });
  }

  const [decision] = decisionsOf(tx.state, characterId, "choice");
  if (decision && (made.length === 0 || open().every(({ choice }) => choice.made !== "daily"))) {
    close(tx, decision);
    const card = tx.card(decision.entryId, "choice");
    return tx.write({ ...card, status: "made", made, applied: [...card.applied, ...applied] }).id;
  }
  if (made.length === 0) return { code: "nothing-changed" };
  const place = { sceneId: tx.state.logId, audience: [characterId] };
  return tx.add(place, { kind: "choice", characterId, status: "made", made, applied }).id;
};

export const EFFECTS: Feature<typeof EFFECT_COMMANDS, typeof EFFECT_CARDS> = {
  handlers: {
    "place-modifier": placeModifier,
    "remove-modifier": removeModifier,
    afflict: afflictHolder,
    "lift-condition": liftCondition,
    "place-effects": placeEffects,
    "end-effect": endEffect,
    "pass-round": passRound,
    "make-choices": makeChoices,
    "answer-question": answering("question", (tx, decision, { answer, whispered }) => {
      close(tx, decision);
      const card = tx.card(decision.entryId, "question");
      return tx.write(answer ? { ...card, status: "answered", answer, whispered } : { ...card, status: "dismissed" })
        .id;
    }),
  },
  cards: {
    modifier: {
      view: (card) => pick(card, "kind", "holder", "effect", "removed"),
      words: ({ holder, effect }) => [holder.name, effect.influence.label],
    },
    effects: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "event", "holder", "label", "maxPools"),
        fallen: viewFalls(card.fallen, viewer),
      }),
      words: ({ holder, label }) => [holder?.name, label],
      title: ({ label }) => label,
      retell: (card, step, left) => ({ ...card, fallen: retellFalls(card.fallen, step, left) }),
    },
    question: {
      view: (card, viewer) => {
        const own = canSeeSheet(viewer, card.characterId);
        return {
          ...pick(card, "kind", "characterId", "title", "status", "whispered"),
          about: viewer.gm || (own && !card.unidentified) ? card.about : null,
          answer: own || !card.whispered ? card.answer : "",
        };
      },
      words: ({ title, answer }) => [title, answer],
      title: ({ title }) => title,
    },
    choice: {
      view: (card) => pick(card, "kind", "characterId", "status", "made"),
      words: ({ made }) => made.map(({ source }) => source),
    },
  },
};
