import { PageKind } from "../../../src/contract/codex/page.ts";
import type { Audience } from "../../../src/contract/common/primitives.ts";
import { type Movers, on } from "./mover.ts";
import { document, WORDS } from "./samples.ts";
import { castOf, idsOf, type Seat } from "./seat.ts";

const editable = (seat: Seat): ReturnType<Seat["codex"]> => seat.codex().filter((page) => page.editable);

/** The parts of the codex that the member has written. */
export function ownParts(seat: Seat): { pageId: string; partId: string; savedAt: number }[] {
  return seat
    .codex()
    .flatMap(({ id: pageId, parts }) =>
      parts.flatMap(({ id: partId, savedAt }) => (savedAt === null ? [] : { pageId, partId, savedAt })),
    );
}

export const CODEX = {
  "create-page": on(
    2,
    ({ view }) => [view.me],
    ({ role }, seat) =>
      seat.codex().some(({ authorId }) => authorId !== null) && role !== "gm"
        ? null
        : {
            kind: seat.chance.pick(PageKind.options),
            name: "Something",
            document: document(WORDS),
            readers: readers(seat),
          },
  ),
  "edit-page": on(1, editable, ({ id, archived }) => ({ pageId: id, changes: { archived: !archived } })),
  "delete-page": on(1, editable, ({ id }, { chance }) => (chance.maybe(0.2) ? { pageId: id } : null)),
  "add-part": on(1, editable, ({ id }, seat) => ({ pageId: id, document: document(WORDS), readers: readers(seat) })),
  "edit-part": on(2, ownParts, (part) => ({ ...part, document: document("Other words") })),
  "move-part": on(1, ownParts, (part) => ({ ...part, beforeId: null })),
  "delete-part": on(1, ownParts, (part, { chance }) => (chance.maybe(0.2) ? part : null)),
  "set-part-readers": on(1, ownParts, (part, seat) => ({ ...part, readers: readers(seat) })),
  "reveal-part": on(6, ownParts, (part, seat) => ({
    ...part,
    to: readers(seat),
    sceneId: seat.chance.perhaps(0.8, idsOf(seat.view.scenes)),
  })),
} satisfies Partial<Movers>;

function readers(seat: Seat): Audience {
  return seat.chance.maybe(0.15) ? "everyone" : seat.chance.some(0.3, idsOf(castOf(seat)));
}
