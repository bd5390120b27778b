import type { EFFECT_CARDS } from "../../contract/effects/cards.ts";
import type { EFFECT_COMMANDS } from "../../contract/effects/commands.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/entry.ts";
import { afflictHolder, liftCondition, placeModifier, removeModifier } from "./commands.ts";

export const EFFECTS: Feature<typeof EFFECT_COMMANDS, typeof EFFECT_CARDS> = {
  handlers: {
    "place-modifier": placeModifier,
    "remove-modifier": removeModifier,
    afflict: afflictHolder,
    "lift-condition": liftCondition,
  },
  cards: {
    modifier: {
      view: (card) => pick(card, "kind", "holder", "effect", "removed"),
      words: ({ holder, effect }) => [holder.name, effect.influence.label],
    },
  },
};
