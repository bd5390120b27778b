import type { Hits } from "../../../contract/site/finding.ts";
import { ok } from "../../testkit/client.ts";
import type { Member } from "../../testkit/table.ts";

export function hits(member: Member, q: string, before?: string | null): Promise<Hits> {
  return ok(member.get(`/search?${new URLSearchParams({ q, ...(before && { before }) })}`));
}

/** The ids of the posts and cards on every page. */
export async function allFound(member: Member, q: string, before?: string): Promise<string[]> {
  const { found, next } = await hits(member, q, before);
  return [...found.map(({ id }) => id), ...(next === null ? [] : await allFound(member, q, next))];
}
