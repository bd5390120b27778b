import type { AlertKind } from "../../contract/alerts.ts";
import { type Call, callsIn, type Result } from "../../table/index.ts";
import type { Db, Tables } from "../db/tables.ts";
import { HOUR, MINUTE } from "../time.ts";

/** Time enough to take a wrong recipient off a whisper. */
const GRACE = MINUTE;

/** A deadline is near for the last quarter of its window, and at most four hours. */
export function reminderAt(deadline: number, windowHours: number): number {
  return deadline - Math.min(4, windowHours / 4) * HOUR;
}

/** In the transaction of the change itself, so that no alert is lost. Whether each still holds is asked when it is due. */
export async function raiseAlerts(tx: Db, result: Result, senderId: string | null, now: number): Promise<void> {
  const row = ({ memberId, subjectId }: Call, kind: AlertKind, at: number): Tables["alerts"] => ({
    member_id: memberId,
    kind,
    subject_id: subjectId,
    at,
    due_at: at,
  });
  const rows = callsIn(result).flatMap((call) => [
    // Whoever has just acted is there to see what they are asked next.
    ...(call.memberId === senderId ? [] : [row(call, call.kind, now + GRACE)]),
    ...(call.deadline === null
      ? []
      : [row(call, "deadline", Math.max(now + GRACE, reminderAt(call.deadline, result.state.settings.windowHours)))]),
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
  if (rows.length > 0)
    await tx
      .insertInto("alerts")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
