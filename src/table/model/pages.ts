import type { Audience } from "../../contract/common/primitives.ts";
import { find, listOf } from "./by-id.ts";
import type { Grant, Page, Part } from "./codex.ts";
import type { GameState } from "./state.ts";

/** A page as it stands. Every NPC has one, stored or not, and while the NPC lasts the name and the picture are its own. */
export function pageOf({ pages, npcs }: GameState, id: string): Page | undefined {
  const [page, npc] = [find(pages, id), find(npcs, id)];
  if (!npc) return page;
  const kind = npc.kind === "object" ? "clue" : "person";
  return { id, kind, archived: false, authorId: null, parts: [], ...page, name: npc.name, pictureId: npc.portraitId };
}

/** The NPCs come first, so that their order does not tell which have been written on. */
export function pageIds({ pages, npcs }: GameState): string[] {
  return [...listOf(npcs), ...listOf(pages).filter(({ id }) => !find(npcs, id))].map(({ id }) => id);
}

export function partsIn({ pages }: GameState): Part[] {
  return listOf(pages).flatMap(({ parts }) => parts);
}

export function picturesOn({ pictureId, parts }: Page): string[] {
  return [...(pictureId === null ? [] : [pictureId]), ...parts.flatMap(({ pictureIds }) => pictureIds)];
}

/** Who reads a part now, besides its author and the GM. */
export function readersOf(state: GameState, { grants }: Part): Audience {
  return joined(grants.map((grant) => holdersOf(state, grant)));
}

/** A character whose latest hand-over came later, and without its old whispers, holds it no more. */
export function holdersOf(
  { characters, members }: GameState,
  { audience, handOvers = {} }: Pick<Grant, "audience" | "handOvers">,
): Audience {
  if (audience === "everyone") return audience;
  return audience.filter((id) => {
    const character = find(characters, id);
    if (!character) return find(members, id) !== undefined;
    return character.handOverId === null || character.handOverId === find(handOvers, id);
  });
}

export function joined(audiences: readonly Audience[]): Audience {
  return audiences.includes("everyone") ? "everyone" : [...new Set(audiences.flat())];
}
