import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { Block, Document } from "../../contract/story/document.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { relinked } from "../../referee/text/page-links.ts";
import { changePart, grantTo, newReaders, reveal } from "../ledger/reveals.ts";
import { find } from "../model/by-id.ts";
import type { Page, Part } from "../model/codex.ts";
import type { Handler } from "../model/feature.ts";
import { placeFor } from "../model/lookup.ts";
import { holdersOf } from "../model/pages.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { keepsPart, type Viewer } from "../model/viewer.ts";
import { checkPictures, checkWords } from "../story/posts.ts";
import { checkReaders, ownPart, visiblePart } from "./lookup.ts";

/** What the GM writes is the chair's. */
export function authorIdOf({ gm, member }: Viewer): string | null {
  return gm ? null : member.id;
}

/** Answers with the part's id. Each author has their own allowance, so that running out of it tells of no hidden part. */
export function addPart(
  tx: Transaction,
  actor: Viewer,
  page: Page,
  { document, readers }: Omit<CommandBody<"add-part">, "pageId">,
): string | Refusal {
  const authorId = authorIdOf(actor);
  if (page.parts.filter((part) => part.authorId === authorId).length >= LIMITS.pageParts)
    return { code: "too-many-parts", params: { limit: LIMITS.pageParts } };
  const audience = checkText(tx, document) ?? checkReaders(tx, actor, readers, "readers");
  if (refused(audience)) return audience;
  const { now } = tx.world;
  const part: Part = {
    id: tx.world.newId(),
    authorId,
    writtenAt: now,
    savedAt: now,
    pictureIds: picturesIn(document),
    grants: audience.length > 0 ? [grantTo(tx, audience, null)] : [],
  };
  tx.emit({ type: "page-saved", page: { ...page, parts: [...page.parts, part] } });
  tx.texts.push({ partId: part.id, document: unsourced(document) });
  return part.id;
}

export const editPart: Handler<"edit-part"> = (tx, actor, body) => {
  const found = ownPart(tx, actor, body);
  if (refused(found)) return found;
  const { page, part } = found;
  const problem = checkText(tx, body.document);
  if (problem) return problem;
  const document = relinked(unsourced(body.document), tx.cited.partText, actor.knowsPage);
  if (document === tx.cited.partText) return part.id;
  if (body.savedAt !== part.savedAt) return { code: "changed-meanwhile" };
  const savedAt = Math.max(tx.world.now, part.savedAt + 1);
  changePart(tx, page.id, { ...part, savedAt, pictureIds: picturesIn(document) });
  tx.texts.push({ partId: part.id, document });
  return part.id;
};

export const movePart: Handler<"move-part"> = (tx, actor, { beforeId, ...ids }) => {
  const found = ownPart(tx, actor, ids);
  if (refused(found)) return found;
  const next = beforeId === null ? null : visiblePart(tx, actor, { ...ids, partId: beforeId });
  if (refused(next)) return { ...next, field: "beforeId" };
  const { page, part } = found;
  if (next?.part === part) return null;
  const others = page.parts.filter((other) => other !== part);
  const parts = others.toSpliced(next ? others.indexOf(next.part) : others.length, 0, part);
  tx.emit({ type: "page-saved", page: { ...page, parts } });
  return null;
};

export const deletePart: Handler<"delete-part"> = (tx, actor, body) => {
  const found = visiblePart(tx, actor, body);
  if (refused(found)) return found;
  if (!actor.gm && !keepsPart(actor, found.part)) return { code: "forbidden" };
  dropParts(tx, found.page, (part) => part === found.part);
  return null;
};

/** What the GM has added to a player's page outlasts the player's own parts, and the page is then hers. */
export function dropParts(tx: Transaction, page: Page, goes: (part: Part) => boolean): void {
  for (const { id } of page.parts.filter(goes)) tx.texts.push({ partId: id, document: null });
  const parts = page.parts.filter((part) => !goes(part));
  const authorId = parts.some((part) => part.authorId === page.authorId) ? page.authorId : null;
  if (parts.length > 0 || find(tx.state.npcs, page.id))
    tx.emit({ type: "page-saved", page: { ...page, authorId, parts } });
  else tx.emit({ type: "page-removed", id: page.id });
}

/** Those who stay keep the grants that they had, so nothing that they are shown tells that others have come or gone. */
export const setPartReaders: Handler<"set-part-readers"> = (tx, actor, body) => {
  const found = ownPart(tx, actor, body);
  if (refused(found)) return found;
  const readers = checkReaders(tx, actor, body.readers, "readers");
  if (refused(readers)) return readers;
  const { page, part } = found;
  const kept = part.grants.flatMap((grant) => {
    if (readers === "everyone") return grant;
    const holders = holdersOf(tx.state, grant);
    const audience = holders === "everyone" ? [] : holders.filter((id) => readers.includes(id));
    return audience.length > 0 ? { ...grant, audience } : [];
  });
  const fresh = newReaders(tx.state, { ...part, grants: kept }, readers);
  changePart(tx, page.id, { ...part, grants: fresh ? [...kept, grantTo(tx, fresh, null)] : kept });
  return null;
};

export const revealPart: Handler<"reveal-part"> = (tx, actor, { to, sceneId, ...ids }) => {
  const found = ownPart(tx, actor, ids);
  if (refused(found)) return found;
  const readers = checkReaders(tx, actor, to, "to");
  if (refused(readers)) return readers;
  if (readers.length === 0) return { code: "required", field: "to" };
  const audience = newReaders(tx.state, found.part, readers);
  if (!audience) return { code: "already-revealed" };
  const place =
    sceneId === null ? { sceneId: tx.state.logId, audience } : placeFor(tx, actor, { sceneId, audience }, []);
  return refused(place) ? place : reveal(tx, found.page, found.part, readers, place).id;
};

function checkText({ cited }: Transaction, document: Document): Refusal | null {
  return checkWords({ document, note: "" }) ?? checkPictures(cited, document);
}

/** A part's readers change, so a quote in one names no post that some of them might not see. */
function unsourced(document: Document): Document {
  const content = document.content.map(
    (block): Block => (block.type === "blockquote" ? { ...block, attrs: { ...block.attrs, entryId: null } } : block),
  );
  return { ...document, content };
}
