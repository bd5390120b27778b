import { quotedIn } from "../../referee/text/document.ts";
import { same } from "../../referee/text/same.ts";
import { find } from "../model/by-id.ts";
import type { Place, Post } from "../model/cards.ts";
import type { Handler } from "../model/feature.ts";
import { placeFor } from "../model/lookup.ts";
import { placeNow } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { isWider, withdrawQuotes } from "./posts.ts";

const field = "entryIds";

/**
 * Only for imported posts, whose readers the files did not tell. Any other was written for those whom its author chose.
 * It works in a closed scene too, as showing that scene does.
 */
export const setReaders: Handler<"set-readers"> = (tx, actor, { entryIds, audience, withSpeakers }) => {
  const cited = new Map(tx.cited.entries.map((entry) => [entry.id, entry]));
  const changes: [before: Post, after: Post][] = [];
  for (const id of entryIds) {
    const post = cited.get(id);
    if (post?.kind !== "post") return { code: "not-found", field };
    if (!post.imported) return { code: "forbidden", field };
    const place = placeFor(tx, actor, { sceneId: post.sceneId, audience }, []);
    if (refused(place)) return place;
    const own = withSpeakers ? (find(tx.state.characters, post.speaker.id ?? "")?.id ?? []) : [];
    const readers = place.audience === "everyone" ? place.audience : place.audience.concat(own);
    const { handOvers: _, ...rest } = post as Post & Place;
    const after = { ...rest, ...placeNow(tx.state, { sceneId: post.sceneId, audience: readers }) };
    if (!same(post, after)) changes.push([post, after]);
  }

  for (const [before, after] of changes) {
    if (takesFrom(before, after)) tx.narrow(before, after);
    else tx.write(after);
    if (takesFrom(after, before)) tx.backfill(after);
  }
  for (const [before, after] of changes) {
    if (takesFrom(after, before) && quotesWhisper(tx, after)) return { code: "quote-wider", field };
    if (takesFrom(before, after)) withdrawQuotes(tx, after.id, (reply) => isWider(tx.state, reply, after));
  }
  return null;
};

/** Whether someone who can read at one place may be unable to at the other. */
function takesFrom(one: Place, other: Place): boolean {
  if (other.audience === "everyone") return false;
  const kept = (id: string): boolean => other.audience.includes(id) && one.handOvers?.[id] === other.handOvers?.[id];
  return one.audience === "everyone" || !one.audience.every(kept);
}

function quotesWhisper(tx: Transaction, post: Post): boolean {
  return quotedIn(post.document).some((id) => {
    const source = tx.written(id) ?? tx.cited.entries.find((entry) => entry.id === id);
    return source !== undefined && isWider(tx.state, post, source);
  });
}
