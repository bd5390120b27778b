import type { AlertKind } from "../../contract/site/alerts.ts";
import { type Call, callsIn, newsIn, type Result } from "../../table/index.ts";
import { HOUR, MINUTE, pacer } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";

/** Time enough to take a wrong recipient off a whisper. */
export const GRACE = MINUTE;
/** A statement binds only so many values, and a horde's attacks raise thousands of alerts. */
const ROWS_AT_ONCE = 500;

/** A deadline is near for the last quarter of its window, and at most four hours. */
export function nearFor(windowHours: number): number {
  return Math.min(4, windowHours / 4) * HOUR;
}

/** Runs in the change's own transaction, so no alert is lost. Each is checked again when it is due to be sent. */
export async function raiseAlerts(tx: Db, result: Result, senderId: string | null, now: number): Promise<void> {
  const row = ({ memberId, subjectId }: Call, kind: AlertKind, at: number): Tables["alerts"] => ({
    member_id: memberId,
    kind,
    subject_id: subjectId,
    at: Math.max(now + GRACE, at),
    // A reminder is first looked at this soon too, and is then postponed to suit its recipient's quiet hours.
    due_at: now + GRACE,
  });
  const near = nearFor(result.state.settings.windowHours);
  const rows = callsIn(result).flatMap((call) => [
    // Whoever has just acted is there to see what they are asked next.
    ...(call.memberId === senderId ? [] : [row(call, call.kind, now)]),
    ...(call.deadline === null ? [] : [row(call, "deadline", call.deadline - near)]),
  ]);
  const closed = result.events.flatMap((event) => (event.type === "decision-closed" ? [event.id] : []));
  if (closed.length > 0) {
    await tx
      .deleteFrom("alerts")
      .where("member_id", "in", Object.keys(result.state.members))
      .where("kind", "in", ["turn", "deadline"])
      .where("subject_id", "in", closed)
      .execute();
  }
  const pace = pacer();
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await saveAlerts(tx, rows.slice(from, from + ROWS_AT_ONCE), near, now).then(pace);
}

/**
 * One row stands for all of a scene's posts that a member has not been told of, so a post costs one statement, which
 * mostly changes nothing. Whether they follow the scene is asked when the row is due.
 */
export async function raiseNews(tx: Db, result: Result, now: number): Promise<void> {
  const soon = { at: now + GRACE, due_at: now + GRACE };
  const news = newsIn(result);
  if (news.length === 0) return;
  await tx
    .insertInto("alerts")
    .values(news.map(({ memberId, sceneId }) => ({ member_id: memberId, kind: "post", subject_id: sceneId, ...soon })))
    .onConflict((conflict) =>
      conflict
        .columns(["member_id", "kind", "subject_id"])
        .doUpdateSet(soon)
        .where(({ eb, or }) => or([eb("alerts.due_at", "is", null), eb("alerts.at", ">", soon.at)])),
    )
    .execute();
}

/**
 * A reminder follows its deadline. One that has gone out is armed again if the deadline is no longer near,
 * unless it has barely moved, as after a restart.
 */
async function saveAlerts(tx: Db, rows: readonly Tables["alerts"][], near: number, now: number): Promise<void> {
  await tx
    .insertInto("alerts")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["member_id", "kind", "subject_id"])
        .doUpdateSet(({ ref }) => ({ at: ref("excluded.at"), due_at: ref("excluded.due_at") }))
        .where(({ eb, or, and }) => {
          const moved = eb(
            eb.fn<number>("abs", [eb("excluded.at", "-", eb.ref("alerts.at"))]),
            ">=",
            Math.round(near / 4),
          );
          const unsent = eb("alerts.due_at", "is not", null);
          const rearmed = and([eb("excluded.at", ">", now + GRACE), moved]);
          return or([
            and([eb("alerts.kind", "=", "deadline"), or([unsent, rearmed])]),
            // An unsent alert moves earlier if the clock has been put back since it was raised.
            and([unsent, eb("alerts.at", ">", eb.ref("excluded.at"))]),
          ]);
        }),
    )
    .execute();
}
