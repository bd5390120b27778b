import { createHash } from "node:crypto";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { CharacterView, GameView, SceneView } from "../../contract/game/views.ts";
import type { Lapsed } from "../../contract/members/member.ts";
import type { Belonging, Visit } from "../../contract/site/away.ts";
import { maxPoolsOf } from "../../referee/effects/figures.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { partsToldTo, viewGame } from "../../table/index.ts";
import { DAY, HOUR } from "../common/time.ts";
import { prepared, preparedWrite } from "../db/prepared.ts";
import type { Tables } from "../db/tables.ts";
import { readHead } from "../store/log.ts";
import type { Look } from "../store/seats.ts";

/** Whoever is back sooner is on the same visit, on whatever device. */
const ABSENCE = HOUR;

/** After this long, a game's card on the home page leads to what was missed and not straight to the story. */
const LONG_ABSENCE = 4 * DAY;

export interface Figures extends Pick<Sheet, "pools" | "maxPools" | "track" | "xp" | "money"> {
  readonly belongings: Readonly<Record<string, Belonging>>;
}

/** A little of a member's own view at one moment, and how far the game's entries then went. */
export interface Glimpse {
  readonly at: number;
  readonly position: number;
  /** Null for another's. */
  readonly characters: Readonly<Record<string, Figures | null>>;
  readonly npcIds: readonly string[];
  /** The parts of the codex that others wrote. */
  readonly partIds?: readonly string[];
  /** The cards of those that wait for the member's answer. */
  readonly intrusionIds: readonly string[];
  readonly lapsed?: Lapsed | undefined;
  /** Each scene, with a digest of its recap; empty if it has none. */
  readonly scenes: Readonly<Record<string, string>>;
}

function figuresOf({ sheet, items, effects }: CharacterView): Figures | null {
  if (!sheet) return null;
  const carried = (items ?? []).map(({ id, kind, identified, known, appearance, quantity }): [string, Belonging] => [
    id,
    { kind, identified, quantity, name: (identified && known?.name) || appearance },
  ]);
  const gear = sheet.gear.map(({ name, quantity }): [string, Belonging] => [
    `gear ${name}`,
    { kind: "gear", identified: true, quantity, name },
  ]);
  const { pools, track, xp, money } = sheet;
  const maxPools = maxPoolsOf({ sheet, items, effects });
  return { pools, maxPools, track, xp, money, belongings: Object.fromEntries([...carried, ...gear]) };
}

const recapsOf = remembered((scenes: readonly SceneView[]): Glimpse["scenes"] => {
  const digest = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 8);
  return Object.fromEntries(scenes.map(({ id, recap }) => [id, recap ? digest(recap) : ""]));
});

function glimpseOf(view: GameView, partIds: readonly string[], at: number, position: number): Glimpse {
  const { me, characters, npcs, scenes, decisions } = view;
  return {
    at,
    position,
    characters: Object.fromEntries(characters.map((one) => [one.id, one.memberId === me.id ? figuresOf(one) : null])),
    lapsed: me.lapsed,
    npcIds: npcs.map(({ id }) => id),
    partIds,
    intrusionIds: decisions.filter(({ mine, kind }) => mine && kind === "intrusion").map(({ entry }) => entry.id),
    scenes: recapsOf(scenes),
  };
}

interface Glimpses {
  /** The two ends of the member's last absence. Nobody has `departed` before their first visit. */
  readonly departed: Glimpse | null;
  readonly arrived: Glimpse;
  readonly latest: Glimpse;
}

const lastVisit = prepared((db, { memberId }: { memberId: string }) =>
  db.selectFrom("visits").selectAll().where("member_id", "=", memberId),
);

/** The glimpses as JSON, as they stand for a member who is here now. */
async function visitOf({ db, gameId, state, viewer }: Look, now: number): Promise<Tables["visits"]> {
  const [head] = await readHead(db, { gameId });
  const glimpse = glimpseOf(viewGame(state, viewer), partsToldTo(state, viewer), now, head?.last_position ?? 0);
  const visit = { member_id: viewer.member.id, at: now, latest: JSON.stringify(glimpse) };
  const [last] = await lastVisit(db, { memberId: visit.member_id });
  return last && now - last.at < ABSENCE
    ? { departed: last.departed, arrived: last.arrived, ...visit }
    : { departed: last?.latest ?? "null", arrived: visit.latest, ...visit };
}

/** Whether or not the visit has been noted yet. */
export async function glimpsesOf(look: Look, now: number): Promise<Glimpses> {
  const { departed, arrived, latest } = await visitOf(look, now);
  return { departed: JSON.parse(departed), arrived: JSON.parse(arrived), latest: JSON.parse(latest) };
}

const saveVisit = preparedWrite((tx, visit: Tables["visits"]) =>
  tx
    .insertInto("visits")
    .values(visit)
    .onConflict((conflict) =>
      conflict.column("member_id").doUpdateSet(({ ref }) => ({
        at: ref("excluded.at"),
        departed: ref("excluded.departed"),
        arrived: ref("excluded.arrived"),
        latest: ref("excluded.latest"),
      })),
    ),
);

/** It reads and then writes, so it needs the game's transaction. */
export async function noteVisit(look: Look, now: number): Promise<Visit> {
  const visit = await visitOf(look, now);
  await saveVisit(look.db, visit);
  return { lastVisitAt: (JSON.parse(visit.departed) as Glimpse | null)?.at ?? null };
}

const lastSeen = prepared((db, { memberId }: { memberId: string }) =>
  db.selectFrom("visits").select("at").where("member_id", "=", memberId),
);

export async function isLongAway({ db, viewer }: Look, now: number): Promise<boolean> {
  const [last] = await lastSeen(db, { memberId: viewer.member.id });
  return last !== undefined && now - last.at >= LONG_ABSENCE;
}
