import type { Refusal } from "../../contract/common/refusals.ts";
import type { Activity } from "../../contract/site/activity.ts";
import { DAY } from "../common/time.ts";
import type { Look } from "../store/seats.ts";

const SILENCE = 7 * DAY;

type Player = Activity["players"][number];

/** A player is drifting after a week without coming, or one without posting if they have missed a turn. Absence excuses both. */
export async function activityOf({ db, gameId, state }: Look, now: number): Promise<Activity> {
  const rows = await db
    .selectFrom("members")
    .leftJoin("visits", "visits.member_id", "members.id")
    .select(["id", "joined_at", "posted_at", "nudged_at", "visits.at as visited_at"])
    .where("game_id", "=", gameId)
    .orderBy("id")
    .execute();
  const players = rows.flatMap(({ id, joined_at, posted_at, nudged_at, visited_at }) => {
    const member = state.members[id];
    if (member?.role !== "player" || member.gone) return [];
    const { absent, missed = 0 } = member;
    const heardAt = Math.max(joined_at, posted_at ?? 0);
    // Joining and posting are visits too, and come before the page has noted one.
    const seenAt = Math.max(heardAt, visited_at ?? 0);
    const player: Player = {
      memberId: id,
      lastVisitAt: seenAt,
      lastPostAt: posted_at,
      missed,
      drifting: !absent && now - (missed > 0 ? heardAt : seenAt) >= SILENCE,
      nudgedAt: nudged_at !== null && Math.abs(now - nudged_at) < DAY ? nudged_at : null,
    };
    return [player];
  });
  players.sort((a, b) => Number(b.drifting) - Number(a.drifting) || a.lastVisitAt - b.lastVisitAt);
  return { players };
}

/** It is an alert like any other, so it keeps to the player's channels and quiet hours. It needs the game's transaction. */
export async function nudge(look: Look, memberId: string, now: number): Promise<Activity | Refusal> {
  const { db, state, viewer } = look;
  // The chair may have changed hands since the request was let in.
  if (!viewer.gm) return { code: "forbidden" };
  const player = (await activityOf(look, now)).players.find((one) => one.memberId === memberId);
  if (!player) return { code: "not-found", field: "memberId" };
  if (player.nudgedAt !== null) return { code: "nudged-already" };

  await db.updateTable("members").set({ nudged_at: now }).where("id", "=", memberId).execute();
  const times = { at: now, due_at: now };
  await db
    .insertInto("alerts")
    .values({ member_id: memberId, kind: "nudge", subject_id: state.logId, ...times })
    .onConflict((conflict) => conflict.columns(["member_id", "kind", "subject_id"]).doUpdateSet(times))
    .execute();
  return activityOf(look, now);
}
