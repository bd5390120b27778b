import type { CompactUpdate, Update } from "../../contract/game/views.ts";
import { Game } from "../../contract/site/api.ts";
import { abridge } from "../../referee/compact-updates.ts";
import { type GameState, sharedWith, updateFor, viewerOf, viewGame } from "../../table/index.ts";
import type { Change } from "../store/log.ts";
import { jsonOf, updateJson } from "./json.ts";

// A frame is one `StreamMessage` as a server-sent event. It is bytes, so that streams share one copy, and their backlog
// is counted in what it really takes.

export function gameFrame(game: Game): Buffer {
  return Buffer.from(`data: {"type":"game","game":${jsonOf(Game, game)}}\n\n`);
}

function updateFrame(update: CompactUpdate, key: string | null): Buffer {
  return Buffer.from(`data: {"type":"update","update":${updateJson(update)},"key":${JSON.stringify(key)}}\n\n`);
}

export interface Addressee {
  readonly memberId: string;
  /** It is not to be sent what it already has. */
  readonly compact: boolean;
}

/** Returns the way to get each stream's frame for a change: null if nothing that its member can see has changed. */
export function framesOf(before: GameState, change: Change): (to: Addressee) => Buffer | null {
  const abridged: CompactUpdate[] = [];
  // Only updates that say the same are one object, so nobody can get anything but their own.
  const [forSender, forOthers] = [new Map<CompactUpdate, Buffer>(), new Map<CompactUpdate, Buffer>()];
  return ({ memberId, compact }) => {
    const whole = updateFor(before, change.result, memberId);
    if (Object.keys(whole).length === 0) return null;
    const update = compact ? sharedWith(abridged, abridgedFor(before, memberId, whole)) : whole;
    const [frames, key] = memberId === change.memberId ? [forSender, change.key] : [forOthers, null];
    const frame = frames.get(update) ?? updateFrame(update, key);
    frames.set(update, frame);
    return frame;
  };
}

function abridgedFor(before: GameState, memberId: string, update: Update): CompactUpdate {
  const characters = update.characters?.put.map(({ id }) => id);
  return abridge(update, characters ? viewGame(before, viewerOf(before, memberId), { characters }).characters : []);
}
