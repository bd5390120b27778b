import type { CODEX_CARDS } from "../../contract/codex/cards.ts";
import type { CODEX_COMMANDS } from "../../contract/codex/commands.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Feature } from "../model/feature.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { keepsPart } from "../model/viewer.ts";
import { pick } from "../view/entry.ts";
import { editablePage } from "./lookup.ts";
import { addPart, authorIdOf, deletePart, dropParts, editPart, movePart, revealPart, setPartReaders } from "./parts.ts";

export const CODEX: Feature<typeof CODEX_COMMANDS, typeof CODEX_CARDS> = {
  handlers: {
    /** Each author has their own allowance, so that running out of it tells of no hidden page. */
    "create-page"(tx, actor, { kind, name, pictureId, ...first }) {
      const authorId = authorIdOf(actor);
      const limit = actor.gm ? LIMITS.pages : LIMITS.pagesPerPlayer;
      const own = listOf(tx.state.pages).filter((page) => page.authorId === authorId && !find(tx.state.npcs, page.id));
      if (own.length >= limit) return { code: "too-many-pages", params: { limit } };
      const page = { id: tx.world.newId(), kind, name, pictureId, archived: false, authorId, parts: [] };
      const partId = checkPicture(tx, pictureId, "pictureId") ?? addPart(tx, actor, page, first);
      return refused(partId) ? partId : page.id;
    },
    "edit-page"(tx, actor, { pageId, changes }) {
      const page = editablePage(tx, actor, pageId);
      if (refused(page)) return page;
      const { kind = page.kind, name = page.name, pictureId = page.pictureId, archived = page.archived } = changes;
      if (find(tx.state.npcs, pageId) && (name !== page.name || pictureId !== page.pictureId))
        return { code: "page-of-npc" };
      const missing = pictureId === page.pictureId ? null : checkPicture(tx, pictureId, "changes.pictureId");
      if (missing) return missing;
      tx.emit({ type: "page-saved", page: { ...page, kind, name, pictureId, archived } });
      return pageId;
    },
    "delete-page"(tx, actor, { pageId }) {
      const page = editablePage(tx, actor, pageId);
      if (refused(page)) return page;
      dropParts(tx, page, (part) => actor.gm || keepsPart(actor, part));
      return null;
    },
    "add-part"(tx, actor, { pageId, ...part }) {
      const page = editablePage(tx, actor, pageId);
      return refused(page) ? page : addPart(tx, actor, page, part);
    },
    "edit-part": editPart,
    "move-part": movePart,
    "delete-part": deletePart,
    "set-part-readers": setPartReaders,
    "reveal-part": revealPart,
  },
  cards: {
    reveal: {
      view: (card) => pick(card, "kind", "page", "partId"),
      words: ({ page }) => [page.name],
      title: ({ page }) => page.name,
    },
  },
};

function checkPicture({ cited }: Transaction, id: string | null, field: string): Refusal | null {
  return id === null || cited.pictureIds.includes(id) ? null : { code: "picture-gone", field };
}
