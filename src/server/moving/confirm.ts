import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { MovedIn, MoveIn, MoveReport } from "../../contract/site/moving.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { firstAfter, LAPSED, type Upload } from "../archive/uploads.ts";
import type { Services } from "../http/services.ts";
import { batchesOf } from "../library/rows.ts";
import type { Imported } from "../store/imported.ts";
import type { Seat } from "../store/seats.ts";
import { type Arrival, Mover, type Target, TOO_LONG } from "./mover.ts";
import { Pictures } from "./pictures.ts";
import { type Dated, type Plan, planPlaces } from "./places.ts";
import { earlierImports, openStaged, type Staged, Swept } from "./staged.ts";

interface ScenePlan extends Target, Plan<Imported> {
  readonly parts: readonly number[];
}

type Reports<End> = AsyncGenerator<{ progress: number }, End>;

/** Adds what is missing of a previewed story. It stops if whoever asked has gone, and can then be sent again. */
export async function* confirmStory(
  services: Services,
  seat: Seat,
  upload: Upload & { readonly bytes: number },
  body: MoveIn,
): AsyncGenerator<MoveReport> {
  try {
    const staged = await openStaged(services.db, upload.importId, firstAfter(upload.bytes));
    yield yield* moveStory(services, seat, new Mover(services, seat, upload), staged, body);
  } catch (error) {
    if (!(error instanceof Swept)) throw error;
    yield LAPSED;
  }
}

async function* moveStory(
  services: Services,
  seat: Seat,
  mover: Mover,
  staged: Staged,
  body: MoveIn,
): Reports<MovedIn | Refusal> {
  const game = await mover.begin();
  if (isRefusal(game)) return game;
  const planned = await plan(staged, await earlierImports(services.db, seat.gameId), body);
  if (isRefusal(planned)) return planned;
  const { scenes, authors } = planned;
  const total = scenes.reduce((sum, { positions }) => sum + positions.size, 0);
  if (total > 0 && game.entries + total > LIMITS.entries) return TOO_LONG;
  if (Object.keys(game.state.scenes).length + scenes.filter(({ sceneId }) => !sceneId).length > LIMITS.scenes)
    return { code: "too-many", field: "scenes", params: { limit: LIMITS.scenes } };
  // An NPC is made only for someone who has something to say.
  const voices = body.authors.map(({ name, voice }) => ({ name, voice: authors.has(name) ? voice : NARRATOR }));
  const speakers = await mover.cast(voices);
  if (isRefusal(speakers)) return speakers;

  const pictures = new Pictures(services, seat, staged);
  const moved: MovedIn["scenes"][number][] = [];
  let done = 0;
  for (const scene of scenes) {
    for (const moves of batchesOf(scene.moves)) {
      const shifted = await mover.shift(scene, moves);
      if (isRefusal(shifted)) return shifted;
    }
    const tally = { sceneId: scene.sceneId, added: 0, withheld: 0 };
    for (const part of scene.parts) {
      const fresh = (await staged.postsIn(part)).filter(({ key }) => scene.positions.has(key));
      for (const key of fresh.flatMap(({ document }) => picturesIn(document))) {
        if (pictures.has(key)) continue;
        const refusal = await pictures.store(key);
        if (refusal) return refusal;
        // A proxy gives up on an answer that is silent for a minute.
        yield { progress: done / total };
      }
      const posts = fresh.map(
        (post): Arrival => ({
          ...post,
          document: pictures.shownIn(post.document),
          position: scene.positions.get(post.key) as number,
          speaker: speakers.get(post.author) as Arrival["speaker"],
        }),
      );
      const stored = await mover.add({ ...scene, sceneId: tally.sceneId }, posts, part === scene.parts.at(-1));
      if (isRefusal(stored)) return stored;
      tally.sceneId = stored.sceneId;
      tally.added += posts.length;
      if (stored.withheld) tally.withheld += posts.length;
      done += posts.length;
      yield { progress: done / total };
    }
    if (tally.sceneId !== null) moved.push({ key: scene.key, ...tally, sceneId: tally.sceneId });
  }
  return { scenes: moved, lostPictures: pictures.lost() };
}

const NARRATOR = { kind: "narrator" } as const;

/** Where each new post of the chosen scenes goes, and who wrote any. It keeps only the parts that hold one. */
async function plan(
  staged: Staged,
  earlier: ReadonlyMap<string, readonly Imported[]>,
  body: MoveIn,
): Promise<{ scenes: ScenePlan[]; authors: Set<string> } | Refusal> {
  const stranger = body.scenes.findIndex(({ key }) => !staged.scenes.some((scene) => scene.key === key));
  if (stranger >= 0) return { code: "not-found", field: `scenes.${stranger}.key` };
  const taken = new Set([...earlier.values()].flat().map(({ position }) => position));
  const [scenes, authors] = [[] as ScenePlan[], new Set<string>()];
  for (const { key, parts: all } of staged.scenes) {
    const chosen = body.scenes.find((scene) => scene.key === key);
    if (!chosen) continue;
    const old = earlier.get(key) ?? [];
    const known = new Set(old.map((post) => post.key));
    const [incoming, parts] = [[] as Dated[], new Set<number>()];
    for (const part of all) {
      for (const post of await staged.postsIn(part)) {
        incoming.push({ key: post.key, at: post.at });
        if (known.has(post.key)) continue;
        authors.add(post.author);
        parts.add(part);
      }
    }
    const places = planPlaces(old, incoming, taken);
    if (!places) return TOO_LONG;
    scenes.push({ ...chosen, sceneId: old[0]?.sceneId ?? null, parts: [...parts], ...places });
  }
  const mapped = new Set(body.authors.map(({ name }) => name));
  return [...authors].every((name) => mapped.has(name)) ? { scenes, authors } : { code: "required", field: "authors" };
}
