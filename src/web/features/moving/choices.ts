import type { GameView } from "../../../contract/game/views.ts";
import type { AuthorPreview, MoveIn, ScenePreview, StoryPreview, Voice } from "../../../contract/site/moving.ts";

/** What the GM has changed of a preview. It goes by names and keys, so it also fits the same files sent again. */
export interface Choices {
  readonly voices: MoveIn["authors"];
  readonly sceneNames: Readonly<Record<string, string>>;
  readonly leftOut: readonly string[];
}

export const NO_CHOICES: Choices = { voices: [], sceneNames: {}, leftOut: [] };

type Cast = Pick<GameView, "characters" | "npcs">;

export interface Voiced extends AuthorPreview {
  readonly voice: Voice;
  /** She chose it, so the reason for the suggestion no longer applies. */
  readonly chosen: boolean;
}

/** The name that a voice goes by. Null for the narrator, and undefined if it has been deleted. */
export function nameOfVoice({ characters, npcs }: Cast, voice: Voice): string | null | undefined {
  if (voice.kind === "narrator") return null;
  if (voice.kind === "new-npc") return voice.name;
  return (voice.kind === "npc" ? npcs : characters).find(({ id }) => id === voice.id)?.name;
}

/** For an author who is nobody that the game has. */
export function ownVoice({ name }: Pick<AuthorPreview, "name">): Voice {
  return name ? { kind: "new-npc", name } : { kind: "narrator" };
}

export function voiced({ authors }: StoryPreview, { voices }: Choices, cast: Cast): Voiced[] {
  const choices = new Map(voices.map(({ name, voice }) => [name, voice]));
  return authors.map((author) => {
    const choice = choices.get(author.name);
    const voice = [choice, author.suggested].find((each) => each && nameOfVoice(cast, each) !== undefined);
    return { ...author, voice: voice ?? ownVoice(author), chosen: voice !== undefined && voice === choice };
  });
}

/** With null, they go back to what was suggested. */
export function withVoice(choices: Choices, authors: readonly AuthorPreview[], voice: Voice | null): Choices {
  const names = new Set(authors.map(({ name }) => name));
  const kept = choices.voices.filter(({ name }) => !names.has(name));
  return { ...choices, voices: voice ? [...kept, ...[...names].map((name) => ({ name, voice }))] : kept };
}

export function scenesToMove({ scenes }: StoryPreview, { leftOut }: Choices): ScenePreview[] {
  return scenes.filter(({ key, fresh }) => fresh > 0 && !leftOut.includes(key));
}

export function sceneName({ key, name }: ScenePreview, { sceneNames }: Choices): string {
  return sceneNames[key]?.trim() || name;
}

export function confirmation(preview: StoryPreview, choices: Choices, cast: Cast): MoveIn {
  return {
    scenes: scenesToMove(preview, choices).map((scene) => ({ key: scene.key, name: sceneName(scene, choices) })),
    authors: voiced(preview, choices, cast).map(({ name, voice }) => ({ name, voice })),
  };
}
