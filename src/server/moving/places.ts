import { SECOND } from "../common/time.ts";
import { BEFORE_ALL } from "../store/imported.ts";

// Where new posts go among those that earlier imports brought into their scene.

export interface Dated {
  readonly key: string;
  readonly at: number;
}

export interface Placed extends Dated {
  readonly position: number;
}

export interface Plan<Old> {
  /** In this order, the scene reads rightly after each one. */
  readonly moves: readonly { readonly post: Old; readonly to: number }[];
  /** Of the new posts, by key. They are free once the moves are made. */
  readonly positions: ReadonlyMap<string, number>;
}

/**
 * A post's position is the second of its date, or the first free one after the post before it. So there is room for a
 * page that comes later just where it belongs, and the scenes of a game are in one order. Two thousand million seconds
 * reach from 1990 to 2058, and the last years are left for posts that are pushed along.
 */
const [EARLIEST, LATEST] = [Date.UTC(1990, 0), Date.UTC(2055, 0)];

function positionAt(at: number): number {
  return BEFORE_ALL + 1 + Math.floor((Math.min(Math.max(at, EARLIEST), LATEST) - EARLIEST) / SECOND);
}

/** `taken` holds the positions of the whole game, and gains those that are planned. Null if they run out. */
export function planPlaces<Old extends Placed>(
  old: readonly Old[],
  incoming: readonly Dated[],
  taken: Set<number>,
): Plan<Old> | null {
  const moves: Plan<Old>["moves"][number][] = [];
  const positions = new Map<string, number>();
  let last = BEFORE_ALL;
  for (const post of merged(old, incoming)) {
    if ("position" in post && post.position > last) {
      last = post.position;
      continue;
    }
    last = Math.max(last + 1, positionAt(post.at));
    while (taken.has(last)) last += 1;
    if (last >= 0) return null;
    taken.add(last);
    if ("position" in post) moves.push({ post, to: last });
    else positions.set(post.key, last);
  }
  return { moves: moves.reverse(), positions };
}

/**
 * Both lists keep their order, and meet at the posts that they share. Between those, dates decide. A forum's are only to
 * the minute, so on a tie the list that is being read goes on, and at the very start the one that ends first.
 */
function* merged<Old extends Placed>(old: readonly Old[], incoming: readonly Dated[]): Generator<Old | Dated> {
  const indexes = new Map(old.map(({ key }, index) => [key, index]));
  const shared = new Set(incoming.flatMap(({ key }) => indexes.get(key) ?? []));
  let next = 0;
  let winsTies = (incoming.at(-1)?.at ?? 0) < (old.at(-1)?.at ?? 0);
  for (const post of incoming) {
    const index = indexes.get(post.key);
    if (index !== undefined) {
      yield* old.slice(next, index + 1);
      next = Math.max(next, index + 1);
      winsTies = true;
      continue;
    }
    for (let other = old[next]; other && !shared.has(next); other = old[++next]) {
      if (other.at > post.at || (other.at === post.at && winsTies)) break;
      yield other;
      winsTies = false;
    }
    yield post;
    winsTies = true;
  }
  yield* old.slice(next);
}
