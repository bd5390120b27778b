import type { STORY_CARDS } from "../../contract/story/cards.ts";
import type { STORY_COMMANDS } from "../../contract/story/commands.ts";
import { DICE_LIMITS, formatDice, parseDice } from "../../rules/index.ts";
import type { Feature } from "../model/feature.ts";
import { placeAs, placeFor } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { pick } from "../view/parts.ts";
import { deletePost, editPost, pinPost, removeRecipient, writePost } from "./posts.ts";
import { createScene, editScene, setSceneStatus, swapScenes } from "./scenes.ts";

export const STORY: Feature<typeof STORY_COMMANDS, typeof STORY_CARDS> = {
  handlers: {
    "create-scene": createScene,
    "edit-scene": editScene,
    "set-scene-status": setSceneStatus,
    "swap-scenes": swapScenes,
    "write-post": writePost,
    "edit-post": editPost,
    "delete-post": deletePost,
    "remove-recipient": removeRecipient,
    "pin-post": pinPost,
    "roll-dice"(tx, actor, body) {
      const { characterId, label } = body;
      const place =
        characterId === null ? placeFor(tx, actor, body, [actor.member.id]) : placeAs(tx, actor, body, characterId);
      if (refused(place)) return place;
      const expression = parseDice(body.dice);
      if (!expression) return { code: "invalid-dice", field: "dice", params: DICE_LIMITS };

      const dice = Array.from({ length: expression.count }, () => tx.world.dice(expression.sides));
      return tx.add(place, {
        kind: "roll",
        characterId,
        label,
        expression: formatDice(expression),
        dice,
        total: dice.reduce((sum, die) => sum + die, expression.plus),
      }).id;
    },
  },
  cards: {
    roll: {
      view: (card) => pick(card, "kind", "characterId", "label", "expression", "dice", "total"),
      words: ({ label }) => [label],
      title: ({ label, expression }) => label || expression,
    },
  },
};
