import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { MoveIn } from "../../contract/site/moving.ts";
import type { StoryPost } from "../../formats/stories/story.ts";
import { castVoices, type Entry, type GameState, moveIn, type Result } from "../../table/index.ts";
import { extendImport } from "../archive/staging.ts";
import { LAPSED, type Upload } from "../archive/uploads.ts";
import { newId } from "../common/random.ts";
import { pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { type Services, worldOf } from "../http/services.ts";
import { moveEntry, storeEntries } from "../store/filing.ts";
import { type Imported, noteOrigin } from "../store/imported.ts";
import { ENTRY_COPIES } from "../store/quota.ts";
import type { Seat } from "../store/seats.ts";
import type { Plan } from "./places.ts";

type Speaker = Extract<Entry, { kind: "post" }>["speaker"];

const INDEX_BYTES = 1_000;

export interface Target {
  readonly key: string;
  readonly name: string;
  /** Null until the transaction that stores its first posts has made it. */
  readonly sceneId: string | null;
}

export interface Arrival extends StoryPost {
  readonly position: number;
  readonly speaker: Speaker;
}

interface Step<Answer> {
  readonly answer: Answer;
  readonly result: Result;
  /** The entries that it stored or moved. */
  readonly ids?: readonly string[];
}

/**
 * One attempt to move a story in, as short transactions with the game's own commands in between. Each leaves the game
 * whole. Positions are planned beforehand, so only the game's latest attempt may go on.
 */
export class Mover {
  readonly #id = newId();
  readonly #services: Services;
  readonly #seat: Seat;
  readonly #upload: Upload;

  constructor(services: Services, seat: Seat, upload: Upload) {
    this.#services = services;
    this.#seat = seat;
    this.#upload = upload;
  }

  /** Stops any other attempt, so that what is read of the game's imported posts from now on stays true. */
  async begin(): Promise<{ readonly state: GameState; readonly entries: number } | Refusal> {
    return this.#services.games.writeAside(this.#seat, async ({ db: tx, gameId, state, viewer }) => {
      if (!viewer.gm) return { code: "forbidden" } as const;
      const game = tx.updateTable("games").set({ move_id: this.#id }).where("id", "=", gameId);
      return { state, entries: (await game.returning("last_position").executeTakeFirstOrThrow()).last_position };
    });
  }

  /** Makes the new NPCs, and answers with each author's speaker. */
  cast(authors: MoveIn["authors"]): Promise<Map<string, Speaker> | Refusal> {
    return this.#step(0, async (_, state) => {
      const voices = authors.map(({ voice }) => voice);
      const done = castVoices(state, worldOf(this.#services), this.#seat.memberId, voices);
      if (isRefusal(done)) return done;
      return {
        answer: new Map(done.made.map((speaker, at) => [authors[at]?.name ?? "", speaker])),
        result: done.result,
      };
    });
  }

  /** Makes room for new posts. Nobody can tell, since the order stays. */
  shift(scene: Target, moves: Plan<Imported>["moves"]): Promise<object | Refusal> {
    return this.#step(0, async (tx, state) => {
      const done = moveIn(state, worldOf(this.#services), this.#seat.memberId, { ...scene, posts: [], last: false });
      if (isRefusal(done)) return done;
      const pace = pacer();
      for (const { post, to } of moves) await moveEntry(tx, post.id, to).then(pace);
      return { answer: {}, result: done.result, ids: moves.map(({ post }) => post.id) };
    });
  }

  async add(
    scene: Target,
    posts: readonly Arrival[],
    last: boolean,
  ): Promise<{ readonly sceneId: string; readonly withheld: boolean } | Refusal> {
    const bytes = ENTRY_COPIES * JSON.stringify(posts).length + INDEX_BYTES * posts.length;
    const full = await this.#services.quota.take("growth", bytes);
    if (full) return full;
    return this.#step(posts.length, async (tx, state) => {
      const done = moveIn(state, worldOf(this.#services), this.#seat.memberId, { ...scene, posts, last });
      if (isRefusal(done)) return done;
      const { sceneId, withheld, posts: made } = done.made;
      const pace = pacer();
      for (const [index, { key, author, at, position, speaker }] of posts.entries()) {
        const entry = made[index] as Entry;
        await storeEntries(tx, state.id, { added: [entry], changed: [], deleted: [] }, position);
        await noteOrigin(tx, entry.id, {
          sceneId,
          position,
          sceneKey: scene.key,
          key,
          at,
          author,
          voiceId: speaker.id,
        });
        await pace();
      }
      return { answer: { sceneId, withheld }, result: done.result, ids: made.map(({ id }) => id) };
    });
  }

  /** `added` is how many entries the work adds. */
  #step<Answer extends object>(
    added: number,
    work: (tx: Db, state: GameState) => Promise<Step<Answer> | Refusal>,
  ): Promise<Answer | Refusal> {
    const { gameId, memberId } = this.#seat;
    const { importId, accountId } = this.#upload;
    const stage = { game_id: importId, account_id: accountId, status: "story-previewed" } as const;
    return this.#services.games.write<Answer>(gameId, async (tx, state) => {
      const game = await tx.selectFrom("games").selectAll().where("id", "=", gameId).executeTakeFirstOrThrow();
      if (game.move_id !== this.#id || !(await extendImport(tx, stage, this.#services.clock()))) return LAPSED;
      const entries = game.last_position + added;
      if (added > 0 && entries > LIMITS.entries) return TOO_LONG;
      const step = await work(tx, state);
      if (isRefusal(step)) return step;

      const { answer, result, ids = [] } = step;
      // They count towards the game's bound, though they take none of the positions that this skips.
      await tx.updateTable("games").set({ last_position: entries }).where("id", "=", gameId).execute();
      // An export that is under way has gone past their positions.
      const revised = tx.updateTable("entries").set({ revised_in: game.version + 1 });
      if (ids.length > 0) await revised.where("id", "in", ids).execute();
      const changed = ids.length > 0 || result.events.length > 0;
      return { answer, change: changed ? { cause: "move-in", memberId, key: null, result } : null };
    });
  }
}

export const TOO_LONG: Refusal = { code: "story-too-long", params: { limit: LIMITS.entries } };
