import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { COMMANDS, type Command } from "../../contract/game/commands.ts";
import type { STORY_CARDS } from "../../contract/story/cards.ts";
import type { STORY_COMMANDS } from "../../contract/story/commands.ts";
import type { SceneDetails } from "../../contract/story/scene.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { isInQueue } from "../../referee/options/turns.ts";
import { DICE_LIMITS, formatDice, parseDice } from "../../rules/index.ts";
import { ruling } from "../ledger/ruling.ts";
import { find, get } from "../model/by-id.ts";
import type { Entry } from "../model/cards.ts";
import { controllersOf } from "../model/combatants.ts";
import type { Feature } from "../model/feature.ts";
import { checkCharacters, placeAs, placeFor } from "../model/lookup.ts";
import type { GameState } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSee, canSeeScene, type Viewer } from "../model/viewer.ts";
import { pick } from "../view/entry.ts";
import { landDrifters } from "../world/feature.ts";
import { deletePost, editPost, pinPost, removeRecipient, writePost } from "./posts.ts";
import { setReaders } from "./readers.ts";
import { changeSpeaker } from "./speaker.ts";

export const STORY: Feature<typeof STORY_COMMANDS, typeof STORY_CARDS> = {
  handlers: {
    "create-scene"(tx, actor, { scene }) {
      if (Object.keys(tx.state.scenes).length >= LIMITS.scenes)
        return { code: "too-many", params: { limit: LIMITS.scenes } };
      return save(tx, actor, tx.world.newId(), scene);
    },
    "edit-scene": (tx, actor, { sceneId, scene }) =>
      find(tx.state.scenes, sceneId) ? save(tx, actor, sceneId, scene) : { code: "not-found" },
    "set-scene-status"(tx, _, { sceneId, status }) {
      const { scenes, fights, decisions, open } = tx.state;
      const scene = find(scenes, sceneId);
      if (!scene) return { code: "not-found" };
      const awaited = Object.values(decisions).some(
        ({ kind, entryId }) =>
          DECISIONS[kind].blocking && kind !== "reply" && !isInQueue(kind) && get(open, entryId).sceneId === sceneId,
      );
      if (status !== "open" && (awaited || find(fights, sceneId))) return { code: "scene-busy" };
      tx.emit({ type: "scene-saved", scene: { ...scene, status } });
      return null;
    },
    "set-front"(tx, _, { premise, coverId }) {
      if (coverId !== null && !tx.cited.pictureIds.includes(coverId)) return { code: "picture-gone" };
      tx.emit({ type: "front-changed", front: { premise, coverId } });
      return null;
    },
    "swap-scenes"(tx, _, { sceneId, otherId }) {
      const [scene, other] = [find(tx.state.scenes, sceneId), find(tx.state.scenes, otherId)];
      if (!scene || !other) return { code: "not-found" };
      tx.emit({ type: "scene-saved", scene: { ...scene, rank: other.rank } });
      tx.emit({ type: "scene-saved", scene: { ...other, rank: scene.rank } });
      return null;
    },
    "write-post": writePost,
    "edit-post": editPost,
    "change-speaker": changeSpeaker,
    "delete-post": deletePost,
    "remove-recipient": removeRecipient,
    "set-readers": setReaders,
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

function save(tx: Transaction, actor: Viewer, id: string, details: SceneDetails): string | Refusal {
  const cast = details.cast === "everyone" ? details.cast : [...new Set(details.cast)];
  const stranger = cast === "everyone" ? null : checkCharacters(tx, actor, cast, "scene.cast");
  if (stranger) return stranger;
  const played = controllersOf(tx.state, id);
  if (played.some((characterId) => details.hidden || (cast !== "everyone" && !cast.includes(characterId)))) {
    return { code: "fight-running", field: details.hidden ? "scene.hidden" : "scene.cast" };
  }
  const before = find(tx.state.scenes, id);
  const { terrain, gravity } = details;
  const { status = "open", rank = Object.keys(tx.state.scenes).length } = before ?? {};
  tx.emit({ type: "scene-saved", scene: { ...before, ...details, id, cast, status, rank } });
  if (before && (before.terrain !== terrain || before.gravity !== gravity))
    ruling(tx, id, { kind: "surroundings", terrain, gravity });
  landDrifters(tx);
  return id;
}

/** Whether a command names a closed scene or an entry of one. A decision that outlived the closing can still be answered. */
export function touchesClosedScene(
  state: GameState,
  actor: Viewer,
  { name, body }: Command,
  record: Entry | null,
): boolean {
  const closed = (id: string): boolean => !isOpen(find(state.scenes, id));
  if (record) return canSee(state, actor, record) && closed(record.sceneId);
  const sceneId = "sceneId" in body && !COMMANDS[name].evenIfClosed ? body.sceneId : null;
  return typeof sceneId === "string" && canSeeScene(state, actor, sceneId) && closed(sceneId);
}
