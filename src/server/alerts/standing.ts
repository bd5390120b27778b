import type { Alerts } from "../../contract/alerts.ts";
import { LIMITS } from "../../contract/limits.ts";
import { postCalls, waitsFor } from "../../table/index.ts";
import type { Tables } from "../db/tables.ts";
import type { Look } from "../games/games.ts";
import { seatsOf } from "../games/members.ts";
import type { Services } from "../services.ts";
import { HOUR } from "../time.ts";
import { findRecord } from "../timeline/entries.ts";
import { reminderAt } from "./raise.ts";

type Row = Tables["alerts"];

export interface Standing {
  readonly row: Row;
  readonly alert: Alerts["alerts"][number];
}

/**
 * The alerts of an account whose time has come and that still hold, newest first: `unsent` ones, or those to list.
 * Those that no longer hold are deleted, and a reminder whose deadline has moved is put off.
 */
export async function standingAlerts(
  { db, games, clock }: Services,
  accountId: string,
  which: "unsent" | "listed",
): Promise<Standing[]> {
  const now = clock();
  const seats = await seatsOf(db, accountId);
  if (seats.length === 0) return [];
  const come = db
    .selectFrom("alerts")
    .selectAll()
    .where(
      "member_id",
      "in",
      seats.map(({ memberId }) => memberId),
    )
    .where("at", "<=", now);
  // The home page has its own list of turns.
  const wanted = which === "unsent" ? come.where("due_at", "is not", null) : come.where("kind", "!=", "turn");
  const rows = await wanted.orderBy("at", "desc").orderBy("subject_id").limit(LIMITS.unread).execute();

  const standing: Standing[] = [];
  for (const seat of seats) {
    for (const row of rows.filter(({ member_id }) => member_id === seat.memberId)) {
      const alert = await games.read(seat, (look) => review(look, row, now));
      if (alert) standing.push({ row, alert });
    }
  }
  return standing.sort((a, b) => b.row.at - a.row.at);
}

export function keyOf({ member_id, kind, subject_id }: Row): Pick<Row, "member_id" | "kind" | "subject_id"> {
  return { member_id, kind, subject_id };
}

async function review(look: Look, row: Row, now: number): Promise<Standing["alert"] | null> {
  const { db, gameId, state } = look;
  const subject =
    row.kind === "turn" || row.kind === "deadline" ? decisionOf(look, row) : await unreadPostOf(look, row);
  if (!subject) {
    await db
      .deleteFrom("alerts")
      .where((where) => where.and(keyOf(row)))
      .execute();
    return null;
  }
  const near = subject.deadline === null ? now : reminderAt(subject.deadline, state.settings.windowHours);
  const at = row.kind !== "deadline" ? now : state.pausedAt === null ? near : now + HOUR / 4;
  if (at > now) {
    await db
      .updateTable("alerts")
      .set({ at, due_at: row.due_at && at })
      .where((where) => where.and(keyOf(row)))
      .execute();
    return null;
  }
  return {
    kind: row.kind,
    at: row.at,
    gameId,
    gameName: state.settings.name,
    sceneId: subject.sceneId,
    entryId: subject.entryId,
  };
}

interface Subject {
  readonly sceneId: string;
  readonly entryId: string;
  readonly deadline: number | null;
}

function decisionOf({ state, viewer }: Look, row: Row): Subject | null {
  const decision = state.decisions[row.subject_id];
  const card = decision && waitsFor(viewer, decision) ? state.open[decision.entryId] : undefined;
  return decision && card ? { sceneId: card.sceneId, entryId: card.id, deadline: decision.deadline } : null;
}

async function unreadPostOf({ db, gameId, state, viewer }: Look, row: Row): Promise<Subject | null> {
  const post = await findRecord(db, gameId, row.subject_id);
  if (!post || postCalls(state, viewer, post) !== row.kind) return null;
  const read = await db
    .selectFrom("entries")
    .innerJoin("read_marks", "read_marks.scene_id", "entries.scene_id")
    .select("entries.id")
    .where("entries.id", "=", post.id)
    .where("read_marks.member_id", "=", row.member_id)
    .whereRef("read_marks.position", ">=", "entries.position")
    .executeTakeFirst();
  return read ? null : { sceneId: post.sceneId, entryId: post.id, deadline: null };
}
