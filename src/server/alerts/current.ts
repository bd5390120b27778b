import { isDeepStrictEqual } from "node:util";
import type { SelectQueryBuilder } from "kysely";
import { LIMITS } from "../../contract/common/limits.ts";
import type { AlertKind, Alerts } from "../../contract/site/alerts.ts";
import { DAILY_HOUR } from "../../contract/site/told.ts";
import { postCalls, waitsFor } from "../../table/index.ts";
import { HOUR, SECOND } from "../common/time.ts";
import type { Tables } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { findEntry } from "../store/entries.ts";
import { type Look, seatsOf } from "../store/seats.ts";
import { isUnread, lastUnreadPost } from "../story/unread.ts";
import { paceOf } from "./follows.ts";
import { beforeQuiet, nextHour, type QuietHours } from "./quiet.ts";
import { GRACE, nearFor } from "./raise.ts";

/** How often the reminder of a paused game is looked at. Resuming plans it anew at once. */
const WHILE_PAUSED = 6 * HOUR;
const STAMPING = 30 * SECOND;

type Row = Tables["alerts"];
export type AlertKey = Pick<Row, "member_id" | "kind" | "subject_id">;
type Query = SelectQueryBuilder<Tables, "alerts", Row>;

/** An alert whose decision is still open, or whose post is still unread. */
export interface CurrentAlert {
  readonly key: AlertKey;
  readonly alert: Omit<Alerts["alerts"][number], "kind"> & { readonly kind: AlertKind };
  readonly deadline: number | null;
}

/** The alerts that the home page lists. Turns and new posts are left out, since it shows those with each game. */
export function listedAlerts(services: Services, accountId: string): Promise<CurrentAlert[]> {
  const now = services.clock();
  return currentAlerts(services, accountId, null, (all) =>
    all.where("at", "<=", now).where("kind", "not in", ["turn", "post"]),
  );
}

/** The alerts that are due to be sent. Quiet hours bring a reminder forward. */
export function unsentAlerts(services: Services, accountId: string, hours: QuietHours | null): Promise<CurrentAlert[]> {
  const now = services.clock();
  return currentAlerts(services, accountId, hours, (all) =>
    all
      .where("due_at", "is not", null)
      .where(({ eb, or }) => or([eb("at", "<=", now).and("kind", "!=", "post"), eb("due_at", "<=", now)])),
  );
}

/** Those of a letter's alerts that have not been answered, read or taken away since it was posted. */
export async function stillCurrent(
  services: Services,
  accountId: string,
  hours: QuietHours,
  keys: readonly AlertKey[],
): Promise<CurrentAlert[]> {
  const subjectIds = keys.map(({ subject_id }) => subject_id);
  // An alert with a `due_at` has been raised again since, and will get a letter of its own.
  const current = await currentAlerts(services, accountId, hours, (all) =>
    all.where("subject_id", "in", subjectIds).where("due_at", "is", null),
  );
  return current.filter(({ key }) => keys.some((other) => isDeepStrictEqual(key, other)));
}

/** The chosen alerts that are current, newest first. It deletes those that are over, and postpones early reminders. */
async function currentAlerts(
  { db, games, clock }: Services,
  accountId: string,
  hours: QuietHours | null,
  choose: (all: Query) => Query,
): Promise<CurrentAlert[]> {
  const now = clock();
  const seats = await seatsOf(db, accountId);
  if (seats.length === 0) return [];
  const memberIds = seats.map(({ memberId }) => memberId);
  const rows = await choose(db.selectFrom("alerts").selectAll().where("member_id", "in", memberIds))
    .orderBy("at", "desc")
    .orderBy("subject_id")
    .limit(LIMITS.unread)
    .execute();

  const current: CurrentAlert[] = [];
  for (const seat of seats) {
    for (const row of rows.filter(({ member_id }) => member_id === seat.memberId)) {
      const held = await games.read(seat, (look) => review(look, row, hours, now));
      if (held) current.push(held);
    }
  }
  return current.sort((a, b) => b.alert.at - a.alert.at);
}

async function review(look: Look, row: Row, hours: QuietHours | null, now: number): Promise<CurrentAlert | null> {
  const { db, gameId, state } = look;
  const { member_id, kind, subject_id, at, due_at } = row;
  const key = { member_id, kind, subject_id };
  const subject = await subjectOf(look, row, hours);
  if (!subject || (kind === "deadline" && subject.deadline === null)) {
    await db
      .deleteFrom("alerts")
      .where((where) => where.and(key))
      .execute();
    return null;
  }

  const { sceneId, entryId, deadline } = subject;
  let plan = subject.tellAt === undefined ? null : { at, due_at: subject.tellAt };
  if (kind === "deadline" && deadline !== null) {
    const near = state.pausedAt === null ? deadline - nearFor(state.settings.windowHours) : now + WHILE_PAUSED;
    plan = { at: near, due_at: hours && state.pausedAt === null ? beforeQuiet(hours, near) : near };
  }
  if (plan && plan.due_at > now) {
    // If the deadline has moved since the row was read, the row has been planned for that already.
    if (due_at !== null && due_at <= now)
      await db
        .updateTable("alerts")
        .set(plan)
        .where((where) => where.and({ ...key, due_at }))
        .execute();
    return null;
  }
  return { key, deadline, alert: { kind, at, gameId, gameName: state.settings.name, sceneId, entryId } };
}

interface Subject {
  readonly sceneId: string;
  readonly entryId: string;
  readonly deadline: number | null;
  readonly tellAt?: number;
}

async function subjectOf(look: Look, row: Row, hours: QuietHours | null): Promise<Subject | null> {
  switch (row.kind) {
    case "turn":
    case "deadline":
      return decisionOf(look, row);
    case "whisper":
    case "mention":
      return unreadPostOf(look, row);
    case "nudge":
      return nudgeOf(look, row);
    case "post":
      return newPostOf(look, row, hours);
  }
}

/** It holds until the player opens the game. */
async function nudgeOf({ db, state: { logId } }: Look, { member_id, at }: Row): Promise<Subject | null> {
  const visit = await db.selectFrom("visits").select("at").where("member_id", "=", member_id).executeTakeFirst();
  return visit && visit.at > at ? null : { sceneId: logId, entryId: logId, deadline: null };
}

function decisionOf({ state, viewer }: Look, row: Row): Subject | null {
  const decision = state.decisions[row.subject_id];
  const card = decision && waitsFor(viewer, decision) ? state.open[decision.entryId] : undefined;
  return decision && card ? { sceneId: card.sceneId, entryId: card.id, deadline: decision.deadline } : null;
}

async function unreadPostOf(look: Look, row: Row): Promise<Subject | null> {
  const { db, gameId, state, viewer } = look;
  const post = await findEntry(db, gameId, row.subject_id);
  if (!post || postCalls(state, viewer, post) !== row.kind) return null;
  return (await isUnread(look, post.id)) ? { sceneId: post.sceneId, entryId: post.id, deadline: null } : null;
}

/** Posts that were there before the row was raised have had their alert, or were muted. */
async function newPostOf(
  look: Look,
  { subject_id: sceneId, at }: Row,
  hours: QuietHours | null,
): Promise<Subject | null> {
  const pace = await paceOf(look, sceneId);
  const entryId = pace === "never" ? undefined : await lastUnreadPost(look, sceneId);
  const post = entryId && (await findEntry(look.db, look.gameId, entryId));
  // A post is stamped a moment before its alert is.
  if (!post || post.at < at - GRACE - STAMPING) return null;
  const tellAt = pace === "daily" && hours ? nextHour(hours.timeZone, DAILY_HOUR, at) : at;
  return { sceneId, entryId: post.id, deadline: null, tellAt };
}
