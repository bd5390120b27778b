import type { Refusal } from "../../contract/common/refusals.ts";
import type { Follow, Follows, Pace } from "../../contract/site/told.ts";
import { canSeeScene } from "../../table/index.ts";
import type { Look } from "../store/seats.ts";

/** The story is what people wait for, and talk can keep until the evening. */
const BY_DEFAULT = { story: "at-once", talk: "daily" } as const;

export async function followsOf({ db, state, viewer }: Look): Promise<Follows> {
  const rows = await db.selectFrom("follows").selectAll().where("member_id", "=", viewer.member.id).execute();
  const chosen = new Map(rows.map(({ scene_id, pace }) => [scene_id, pace]));
  const scenes = Object.values(state.scenes).filter(({ id }) => canSeeScene(state, viewer, id));
  // Not in the order of their making, which would tell how long one was hidden.
  scenes.sort((a, b) => a.rank - b.rank);
  return {
    follows: scenes.map(({ id, kind = "story" }) => ({ sceneId: id, pace: chosen.get(id) ?? BY_DEFAULT[kind] })),
  };
}

export async function paceOf({ db, state, viewer }: Look, sceneId: string): Promise<Pace> {
  const scene = state.scenes[sceneId];
  if (!scene || !canSeeScene(state, viewer, sceneId)) return "never";
  const chosen = await db
    .selectFrom("follows")
    .select("pace")
    .where((where) => where.and({ member_id: viewer.member.id, scene_id: sceneId }))
    .executeTakeFirst();
  return chosen?.pace ?? BY_DEFAULT[scene.kind ?? "story"];
}

export async function follow(look: Look, { sceneId, pace }: Follow, now: number): Promise<Follows | Refusal> {
  const { db, state, viewer } = look;
  if (sceneId === state.logId || !canSeeScene(state, viewer, sceneId)) return { code: "not-found" };
  const member_id = viewer.member.id;
  await db
    .insertInto("follows")
    .values({ member_id, scene_id: sceneId, pace })
    .onConflict((conflict) => conflict.columns(["member_id", "scene_id"]).doUpdateSet({ pace }))
    .execute();
  // What was being kept for the evening is looked at again.
  await db
    .updateTable("alerts")
    .set({ due_at: now })
    .where((where) => where.and({ member_id, kind: "post", subject_id: sceneId }))
    .where("due_at", ">", now)
    .execute();
  return followsOf(look);
}
