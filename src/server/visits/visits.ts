import { createHash } from "node:crypto";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { GameView, SceneView } from "../../contract/game/views.ts";
import type { Visit } from "../../contract/site/away.ts";
import { viewGame } from "../../table/index.ts";
import { HOUR } from "../common/time.ts";
import type { Look } from "../store/seats.ts";

/** Whoever is back sooner is on the same visit, on whatever device. */
const ABSENCE = HOUR;

interface Figures {
  readonly pools: Sheet["pools"];
  readonly xp: number;
  readonly itemIds: readonly string[];
}

/** A little of a member's own view at one moment, and how far the game's entries then went. */
export interface Glimpse {
  readonly at: number;
  readonly position: number;
  /** Null for another's. */
  readonly characters: Readonly<Record<string, Figures | null>>;
  readonly npcIds: readonly string[];
  /** Each scene, with a digest of its recap. */
  readonly scenes: Readonly<Record<string, string>>;
}

export function digestOf({ recap = "" }: SceneView): string {
  return createHash("sha256").update(recap).digest("base64url").slice(0, 8);
}

function glimpseOf({ me, characters, npcs, scenes }: GameView, at: number, position: number): Glimpse {
  const figures = characters.map(({ id, memberId, sheet, items }): [string, Figures | null] => {
    if (memberId !== me.id || !sheet) return [id, null];
    return [id, { pools: sheet.pools, xp: sheet.xp, itemIds: (items ?? []).map((item) => item.id) }];
  });
  return {
    at,
    position,
    characters: Object.fromEntries(figures),
    npcIds: npcs.map(({ id }) => id),
    scenes: Object.fromEntries(scenes.map((scene) => [scene.id, digestOf(scene)])),
  };
}

interface Glimpses {
  /** The two ends of the member's last absence. Nobody has `departed` before their first visit. */
  readonly departed: Glimpse | null;
  readonly arrived: Glimpse;
  readonly latest: Glimpse;
}

/** As they stand for a member who is here now, whether or not that has been noted yet. */
export async function glimpsesOf({ db, gameId }: Look, view: GameView, now: number): Promise<Glimpses> {
  const game = await db.selectFrom("games").select("last_position").where("id", "=", gameId).executeTakeFirstOrThrow();
  const latest = glimpseOf(view, now, game.last_position);
  const last = await db.selectFrom("visits").selectAll().where("member_id", "=", view.me.id).executeTakeFirst();
  if (!last) return { departed: null, arrived: latest, latest };
  if (now - last.at >= ABSENCE) return { departed: JSON.parse(last.latest), arrived: latest, latest };
  return { departed: JSON.parse(last.departed), arrived: JSON.parse(last.arrived), latest };
}

/** It reads and then writes, so it needs the game's transaction. */
export async function noteVisit(look: Look, now: number): Promise<Visit> {
  const { departed, arrived, latest } = await glimpsesOf(look, viewGame(look.state, look.viewer), now);
  const row = {
    at: now,
    departed: JSON.stringify(departed),
    arrived: JSON.stringify(arrived),
    latest: JSON.stringify(latest),
  };
  await look.db
    .insertInto("visits")
    .values({ member_id: look.viewer.member.id, ...row })
    .onConflict((conflict) => conflict.column("member_id").doUpdateSet(row))
    .execute();
  return { lastVisitAt: departed?.at ?? null };
}
