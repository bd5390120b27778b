import { sql } from "kysely";
import type { AlertKind } from "../../contract/site/alerts.ts";
import { type Call, callsIn, newsIn, type Result } from "../../table/index.ts";
import { HOUR, MINUTE, pacer } from "../common/time.ts";
import { listed, preparedWrite } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";

/** Time enough to take a wrong recipient off a whisper. */
export const GRACE = MINUTE;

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
  const pace = pacer();
  for (const event of result.events)
    if (event.type === "decision-closed") await dropAlerts(tx, { gameId: result.state.id, id: event.id }).then(pace);
  const bounds = { soon: now + GRACE, barely: Math.round(near / 4) };
  for (const row of rows) await saveAlert(tx, { ...row, ...bounds }).then(pace);
}

const dropAlerts = preparedWrite((tx, { gameId, id }: { gameId: string; id: string }) =>
  tx
    .deleteFrom("alerts")
    .where("member_id", "in", tx.selectFrom("members").select("id").where("game_id", "=", gameId))
    .where("kind", "in", ["turn", "deadline"])
    .where("subject_id", "=", id),
);

/**
 * One row stands for all of a scene's posts that a member has not been told of, so a post costs one statement, which
 * mostly changes nothing. Whether they follow the scene is asked when the row is due.
 */
export async function raiseNews(tx: Db, result: Result, now: number): Promise<void> {
  const news = newsIn(result);
  for (const sceneId of new Set(news.map((each) => each.sceneId))) {
    const memberIds = news.filter((each) => each.sceneId === sceneId).map(({ memberId }) => memberId);
    await saveNews(tx, { memberIds: JSON.stringify(memberIds), sceneId, soon: now + GRACE });
  }
}

const saveNews = preparedWrite(
  (tx, { memberIds, sceneId, soon }: { memberIds: string; sceneId: string; soon: number }) =>
    tx
      .insertInto("alerts")
      .columns(["member_id", "kind", "subject_id", "at", "due_at"])
      // Without a `where`, SQLite would take the `on` that follows for that of a join.
      .expression(sql`select value, 'post', ${sceneId}, ${soon}, ${soon} from ${listed(tx, memberIds)} where true`)
      .onConflict((conflict) =>
        conflict
          .columns(["member_id", "kind", "subject_id"])
          .doUpdateSet({ at: soon, due_at: soon })
          .where(({ eb, or }) => or([eb("alerts.due_at", "is", null), eb("alerts.at", ">", soon)])),
      ),
);

/**
 * A reminder follows its deadline. One that has gone out is armed again if the deadline is no longer near,
 * unless it has `barely` moved, as after a restart.
 */
const saveAlert = preparedWrite((tx, { soon, barely, ...row }: Tables["alerts"] & { soon: number; barely: number }) =>
  tx
    .insertInto("alerts")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["member_id", "kind", "subject_id"])
        .doUpdateSet(({ ref }) => ({ at: ref("excluded.at"), due_at: ref("excluded.due_at") }))
        .where(({ eb, or, and }) => {
          const moved = eb(eb.fn<number>("abs", [eb("excluded.at", "-", eb.ref("alerts.at"))]), ">=", barely);
          const unsent = eb("alerts.due_at", "is not", null);
          const rearmed = and([eb("excluded.at", ">", soon), moved]);
          return or([
            and([eb("alerts.kind", "=", "deadline"), or([unsent, rearmed])]),
            // An unsent alert moves earlier if the clock has been put back since it was raised.
            and([unsent, eb("alerts.at", ">", eb.ref("excluded.at"))]),
          ]);
        }),
    ),
);
