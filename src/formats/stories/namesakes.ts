import type { SourcePost, SourceScene } from "./source.ts";

interface Page {
  readonly address: string | undefined;
  readonly ids: ReadonlySet<string | null>;
  readonly first: SourcePost;
  readonly from: number;
  readonly to: number;
}

/**
 * The first post of each page that seems to be of another scene with the same name. Such pages are not parted, since a
 * later import of one alone could not tell which scene it belongs to, and would bring its posts in twice.
 */
export function namesakesIn(sources: readonly SourceScene[]): SourcePost[] {
  const pages = sources.flatMap(pageOf).sort((one, other) => one.from - other.from || one.to - other.to);
  return pages.filter((page, index) => areStrangers(pages[index - 1], page)).map(({ first }) => first);
}

function pageOf({ address, posts }: SourceScene): Page[] {
  const dated = posts.flatMap((post) => (post.when ? { post, at: post.when.at } : [])).sort((a, b) => a.at - b.at);
  const [first, last] = [dated[0], dated.at(-1)];
  if (!first || !last) return [];
  return [{ address, ids: new Set(posts.map(({ id }) => id)), first: first.post, from: first.at, to: last.at }];
}

/** Two pages of one scene have one address, and cannot cover the same days without sharing a post. */
function areStrangers(earlier: Page | undefined, later: Page): boolean {
  if (!earlier || [...later.ids].some((id) => earlier.ids.has(id))) return false;
  return earlier.address && later.address ? earlier.address !== later.address : later.from < earlier.to;
}
