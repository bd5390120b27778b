import type { Audience } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { find } from "../model/by-id.ts";
import type { Page, Part } from "../model/codex.ts";
import { checkCharacters, onlyReads } from "../model/lookup.ts";
import { pageOf } from "../model/pages.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canEditPage, keepsPart, readsPart, type Viewer } from "../model/viewer.ts";

export interface OfPart {
  readonly pageId: string;
  readonly partId: string;
}

interface Found {
  readonly page: Page;
  readonly part: Part;
}

function visiblePage({ state }: Transaction, actor: Viewer, id: string): Page | Refusal {
  return (actor.knowsPage(id) ? pageOf(state, id) : undefined) ?? { code: "not-found", field: "pageId" };
}

export function editablePage(tx: Transaction, actor: Viewer, id: string): Page | Refusal {
  const page = visiblePage(tx, actor, id);
  return refused(page) || canEditPage(actor, page) ? page : { code: "forbidden" };
}

export function visiblePart(tx: Transaction, actor: Viewer, { pageId, partId }: OfPart): Found | Refusal {
  const page = visiblePage(tx, actor, pageId);
  if (refused(page)) return page;
  const part = page.parts.find(({ id }) => id === partId);
  return part && readsPart(actor, part) ? { page, part } : { code: "not-found", field: "partId" };
}

export function ownPart(tx: Transaction, actor: Viewer, ids: OfPart): Found | Refusal {
  const found = visiblePart(tx, actor, ids);
  return refused(found) || keepsPart(actor, found.part) ? found : { code: "forbidden" };
}

/** Leaves out the actor and the GM, who read it anyway. */
export function checkReaders(tx: Transaction, actor: Viewer, readers: Audience, field: string): Audience | Refusal {
  if (readers === "everyone") return readers;
  const { members } = tx.state;
  const onlooker = readers.map((id) => find(members, id)).find((member) => member?.role === "reader");
  if (onlooker) return onlyReads(onlooker, field);
  const characterIds = readers.filter((id) => !find(members, id));
  return (
    checkCharacters(tx, actor, characterIds, field) ??
    [...new Set(readers)].filter((id) => id !== actor.member.id && find(members, id)?.role !== "gm")
  );
}
