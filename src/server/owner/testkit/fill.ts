import { randomBytes } from "node:crypto";
import { MEGABYTE } from "../../../contract/common/limits.ts";
import { type Client, ok } from "../../testkit/client.ts";
import { prose } from "../../testkit/samples.ts";
import type { Member } from "../../testkit/table.ts";

/** A post that no database can compress much. */
export function longPost(sceneId: string) {
  return { sceneId, speaker: { kind: "member" }, document: prose(randomBytes(30_000).toString("base64")) } as const;
}

/** Sets the limit to between one and two megabytes over what is used. */
export async function tighten(owner: Client): Promise<number> {
  const megabytes = Math.ceil((await ok(owner.get("/api/site/storage"))).used / MEGABYTE) + 1;
  await ok(owner.post("/api/site/storage", { megabytes }));
  return megabytes * MEGABYTE;
}

/** Writes until the site is full, and returns how many posts it took. */
export async function fill(member: Member, sceneId: string): Promise<number> {
  for (let posts = 0; posts < 100; posts += 1)
    if ((await member.tries("write-post", longPost(sceneId))).body.code === "site-full") return posts;
  throw new Error("The site never filled up");
}
