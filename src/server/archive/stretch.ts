import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Stretch } from "../../contract/site/archive.ts";
import { pacer } from "../common/pace.ts";
import { isRefusal } from "../common/refusal.ts";
import type { Services } from "../http/services.ts";
import type { Seat } from "../store/seats.ts";
import { pageOf } from "../story/pages.ts";

/** A book of 50,000 entries then takes a seventh of an account's requests for a minute. */
const PAGES = 10;

/** Several of a scene's pages in one answer, going back from `before` or from the end. */
export async function stretchOf(
  { games }: Services,
  seat: Seat,
  sceneId: string,
  before: string | undefined,
): Promise<Stretch | Refusal> {
  const stretch: Stretch = { entries: [], older: true };
  const pace = pacer();
  for (let [pages, length] = [0, 0]; stretch.older && pages < PAGES && length < LIMITS.pageBytes; pages += 1) {
    const cursor = stretch.entries[0]?.id ?? before;
    const page = await games.read(seat, (look) =>
      pageOf(look, sceneId, cursor ? { before: cursor } : { latest: true }),
    );
    if (isRefusal(page)) return page;
    stretch.entries.unshift(...page.entries);
    stretch.older = page.older && page.entries.length > 0;
    length += JSON.stringify(page.entries).length;
    await pace();
  }
  return stretch;
}
