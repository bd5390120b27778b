import type { STORY_CARDS } from "../../contract/story/cards.ts";
import type { STORY_COMMANDS } from "../../contract/story/commands.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/parts.ts";
import { rollDice } from "./free-roll.ts";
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
    "roll-dice": rollDice,
  },
  cards: {
    roll: {
      view: (card) => pick(card, "kind", "characterId", "label", "expression", "dice", "total"),
      words: ({ label }) => [label],
      title: ({ label, expression }) => label || expression,
    },
  },
};
