import { z } from "zod";
import { type CompactUpdate, GameView, type Update } from "../../contract/game/views.ts";
import { Game } from "../../contract/site/api.ts";
import { abridge } from "../../referee/compact-updates.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { type GameState, sharedWith, updateFor, viewerOf, viewGame } from "../../table/index.ts";
import type { Change } from "../store/log.ts";
import { compressOnto, startGzip } from "./compression.ts";
import { jsonOf, updateJson } from "./json.ts";

// A frame is one `StreamMessage` as a server-sent event. It is bytes, so that streams share one copy, and their backlog
// is counted in what it really takes.

const { scenes, npcs, characters, ...others } = GameView.shape;
const RestOfView = z.object(others);
const START = `data: {"type":"game","game":{"view":{`;
const GZIP_START = startGzip(START);

interface LongList<List> {
  plain(list: List): string;
  compressed(list: List): Uint8Array;
}

/** A campaign is mostly these lists, and the table gives the same ones until they change, so each is compressed once. */
function longList<List extends object>(name: string, schema: z.ZodType<List>): LongList<List> {
  const plain = (list: List): string => `"${name}":${jsonOf(schema, list)},`;
  return { plain, compressed: remembered((list: List) => compressOnto(plain(list), "kept")) };
}

const [SCENES, NPCS, CHARACTERS] = [
  longList("scenes", scenes),
  longList("npcs", npcs),
  longList("characters", characters),
];

/** A stream's first frame. With `gzip` it starts the file that the others continue. */
export function gameFrame({ view, unread }: Game, gzip: boolean): Buffer {
  const rest = `${jsonOf(RestOfView, view).slice(1)},"unread":${jsonOf(Game.shape.unread, unread)}}}\n\n`;
  if (!gzip)
    return Buffer.from(
      START + SCENES.plain(view.scenes) + NPCS.plain(view.npcs) + CHARACTERS.plain(view.characters) + rest,
    );
  const lists = [SCENES.compressed(view.scenes), NPCS.compressed(view.npcs), CHARACTERS.compressed(view.characters)];
  return Buffer.concat([GZIP_START, ...lists, compressOnto(rest, "once")]);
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
