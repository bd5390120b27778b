import type { PageSummary, PartView } from "../../contract/codex/page.ts";
import type { Audience } from "../../contract/common/primitives.ts";
import { isNameless } from "../../referee/fights/groups.ts";
import { same } from "../../referee/text/same.ts";
import { find } from "../model/by-id.ts";
import type { Part } from "../model/codex.ts";
import { joined, pageIds, pageOf, partsIn, readersOf } from "../model/pages.ts";
import type { GameState, Npc } from "../model/state.ts";
import { canEditPage, canSeeNpc, isReader, keepsPart, readsPart, type Viewer, viewerOf } from "../model/viewer.ts";
import { pick } from "./entry.ts";
import { keptWhileSame } from "./sharing.ts";

/** A page as one member sees it, but for its parts' texts, which the state does not hold. */
export interface PageHead extends PageSummary {
  readonly parts: Omit<PartView, "document">[];
}

export function viewPage(state: GameState, viewer: Viewer, id: string): PageHead | undefined {
  const page = viewer.knowsPage(id) ? pageOf(state, id) : undefined;
  if (!page) return undefined;
  const npc = find(state.npcs, id);
  const parts = page.parts.filter((part) => readsPart(viewer, part));
  const since = parts.map((part) => readableSince(viewer, part));
  return {
    isNpc: npc !== undefined && canSeeNpc(state, viewer, npc),
    ...pick(page, "id", "kind", "name", "pictureId", "archived", "authorId"),
    editable: canEditPage(viewer, page),
    knownTo: viewer.gm ? knownTo(state, page.parts, npc) : null,
    knownAt: parts.length > 0 ? Math.min(...since) : null,
    changedAt: parts.length > 0 ? Math.max(...since, ...parts.map(({ savedAt }) => savedAt)) : null,
    parts: parts.map((part) => viewPart(state, viewer, part)),
  };
}

const { compare } = new Intl.Collator("es", { numeric: true });

/** Those that are listed, by name. */
export function viewPages(state: GameState, viewer: Viewer, ids = pageIds(state)): PageHead[] {
  return ids
    .map((id) => viewPage(state, viewer, id))
    .filter((head): head is PageHead => head !== undefined && isListed(state, head))
    .sort((a, b) => compare(a.name, b.name) || (a.knownAt ?? 0) - (b.knownAt ?? 0));
}

/** Those that not everyone knows of, which only the GM is told. */
export const secretPageIds = keptWhileSame(["pages", "npcs", "scenes"], (state, viewer): string[] => {
  const isSecret = (id: string): boolean =>
    knownTo(state, find(state.pages, id)?.parts ?? [], find(state.npcs, id)) !== "everyone";
  return viewer.gm ? pageIds(state).filter(isSecret) : [];
});

/** The ids of the parts that a viewer reads and others wrote. */
export const partsToldTo = keptWhileSame(["pages"], (state, viewer): string[] =>
  partsIn(state)
    .filter((part) => readsPart(viewer, part) && !keepsPart(viewer, part))
    .map(({ id }) => id),
);

/** A horde would bury the rest, so its nameless members are left out until one has a part to read. */
function isListed({ npcs }: GameState, { id, parts }: PageHead): boolean {
  const npc = find(npcs, id);
  return parts.length > 0 || !npc || !isNameless(npc);
}

function viewPart(state: GameState, viewer: Viewer, part: Part): PageHead["parts"][number] {
  const [mine, readers] = [keepsPart(viewer, part), readersOf(state, part)];
  return {
    id: part.id,
    authorId: part.authorId,
    mine,
    secret: readers !== "everyone",
    readers: mine || viewer.gm ? readers : null,
    savedAt: mine ? part.savedAt : null,
  };
}

function readableSince(viewer: Viewer, part: Part): number {
  if (viewer.gm || keepsPart(viewer, part)) return part.writtenAt;
  return Math.min(...part.grants.filter((grant) => isReader(viewer, grant)).map(({ at }) => at));
}

function knownTo(state: GameState, parts: readonly Part[], npc: Npc | undefined): Audience {
  const witnesses = (npc?.known ? npc.sightings : []).map(({ sceneId }): Audience => {
    const scene = find(state.scenes, sceneId);
    return !scene ? "everyone" : scene.hidden ? [] : scene.cast;
  });
  const others = [npc?.companionOf ?? null, ...parts.map(({ authorId }) => authorId)].filter((id) => id !== null);
  return joined([...witnesses, ...parts.map((part) => readersOf(state, part)), others]);
}

/** Which of some pages read otherwise to a viewer after a change, and those of them that they have begun or ceased to know. */
export function pagesChanged(
  before: GameState,
  state: GameState,
  viewer: Viewer,
  ids: readonly string[],
): Record<"pages" | "relinked", string[]> {
  if (ids.length === 0) return { pages: [], relinked: [] };
  const earlier = viewerOf(before, viewer.member.id);
  const pages = ids.filter((id) => !same(reading(before, earlier, id), reading(state, viewer, id)));
  return { pages, relinked: pages.filter((id) => earlier.knowsPage(id) !== viewer.knowsPage(id)) };
}

/** Equal for two moments only if a fetch of the page would be. */
function reading(state: GameState, viewer: Viewer, id: string): unknown {
  const head = viewPage(state, viewer, id);
  const parts = find(state.pages, id)?.parts.filter((part) => readsPart(viewer, part)) ?? [];
  return head && [head, isListed(state, head), parts.map(({ savedAt }) => savedAt)];
}
