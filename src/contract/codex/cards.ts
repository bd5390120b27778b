import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id } from "../common/primitives.ts";
import { PageKind } from "./page.ts";

/** A part was shown to the card's readers. Its text stays in the codex, so that deleting it leaves none here. */
const RevealCard = Card.extend({
  kind: z.literal("reveal"),
  /** As it was then. It may have been deleted or hidden since. */
  page: z.object({ id: Id, name: z.string(), kind: PageKind }),
  partId: Id,
});

export const CODEX_CARDS = [RevealCard] as const;
