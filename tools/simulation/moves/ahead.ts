import { type Movers, on } from "./mover.ts";
import { document, WORDS } from "./samples.ts";
import { audienceIn, idsOf, type Seat } from "./seat.ts";

const waiting = ({ view }: Seat): Seat["view"]["postsAhead"] => view.postsAhead;

export const AHEAD = {
  "save-post-ahead": on(
    2,
    ({ view }) => view.scenes,
    ({ id }, seat) => ({
      postId: seat.chance.perhaps(0.3, idsOf(waiting(seat))),
      sceneId: id,
      audience: audienceIn(seat, id),
      speaker: { kind: "narrator" as const },
      document: document(WORDS),
      waitFor: seat.chance.maybe(0.5) ? ("everyone" as const) : [],
      when: seat.chance.pick(["told", "replied"] as const),
    }),
  ),
  "publish-post-ahead": on(1, waiting, ({ id, savedAt }) => ({ postId: id, savedAt })),
  "discard-post-ahead": on(1, waiting, ({ id }) => ({ postId: id })),
} satisfies Partial<Movers>;
