import type { PageSummary, PageView } from "../../contract/codex/page.ts";
import type { Audience } from "../../contract/common/primitives.ts";
import type { Document } from "../../contract/story/document.ts";
import { ok } from "./client.ts";
import { prose } from "./samples.ts";
import type { Member } from "./table.ts";

/** "Vamos a la cisterna hoy", with its middle linked to a page. */
export function linking(id: string): Document {
  const content = [
    { type: "text" as const, text: "Vamos a " },
    { type: "text" as const, text: "la cisterna", marks: [{ type: "page" as const, attrs: { id } }] },
    { type: "text" as const, text: " hoy" },
  ];
  return { type: "doc", content: [{ type: "paragraph", content }] };
}

export const UNLINKED = prose("Vamos a la cisterna hoy");

export function readPage(member: Member, pageId: string): Promise<PageView> {
  return ok(member.get(`/pages/${pageId}`));
}

export async function listPages(member: Member): Promise<PageSummary[]> {
  return (await ok(member.get("/pages"))).pages;
}

/** A clue with one part. */
export async function writePage(
  author: Member,
  name: string,
  readers: Audience = [],
  document = prose("Huele a sal"),
): Promise<{ pageId: string; partId: string }> {
  const pageId = await author.makes("create-page", { kind: "clue", name, document, readers });
  return { pageId, partId: (await readPage(author, pageId)).parts[0]?.id ?? "" };
}
