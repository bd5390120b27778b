import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Named } from "../../contract/common/primitives.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { CharacterView, GameView, SceneView } from "../../contract/game/views.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { isAmong } from "../../referee/options/scenes.ts";
import { shared, useGame } from "./table.tsx";

export type CharacterWithSheet = CharacterView & { readonly sheet: Sheet };

type People = Pick<GameView, "characters" | "members"> & Partial<Pick<GameView, "npcs">>;

function peopleIn({ characters, members, npcs = [] }: People): Named[] {
  return [...characters, ...members, ...npcs.filter(({ companionOf }) => companionOf)];
}

/** The name of a character, a member or a companion. */
export function nameOf(view: People, id: string): string {
  return peopleIn(view).find((person) => person.id === id)?.name ?? "";
}

const namesIn = shared((view) => Object.fromEntries(peopleIn(view).map(({ id, name }) => [id, name])));

/** The same, for a caller that nothing else about those people should render again. */
export function useNames(): (id: string) => string {
  const names = useGame(namesIn);
  return (id) => names[id] ?? "";
}

/** A character's place among the characters, or a member's among the members; -1 for anyone else. */
export function placeOf({ characters, members }: GameView, id: string | null): number {
  return Math.max(...[characters, members].map((peers) => peers.findIndex((peer) => peer.id === id)));
}

/** The approved characters, or those of them in a scene. */
export function castOf(view: Pick<GameView, "characters">, scene?: SceneView): CharacterView[] {
  const cast = scene?.cast ?? "everyone";
  return view.characters.filter(({ id, status }) => status === "approved" && isAmong(cast, id));
}

/** The viewer's own approved characters, or those of them in a scene. */
export function myCharacters(view: Pick<GameView, "me" | "characters">, scene?: SceneView): CharacterWithSheet[] {
  return castOf(view, scene).filter(
    (character): character is CharacterWithSheet => character.memberId === view.me.id && character.sheet !== null,
  );
}

/** Whether the viewer speaks with a post's voice, and so may change it. */
export function isMyVoice({ me, characters }: GameView, post: EntryOf<"post">): boolean {
  const own = characters.filter(({ memberId }) => memberId === me.id);
  return holdsVoice({ gm: me.role === "gm", readerIds: [me, ...own].map(({ id }) => id) }, post);
}

/** The characters that the viewer can act for, which are those whose sheets they see: their own, or as GM any. */
export function playable(view: Pick<GameView, "characters">, scene?: SceneView): CharacterWithSheet[] {
  return castOf(view, scene).filter((character): character is CharacterWithSheet => character.sheet !== null);
}
