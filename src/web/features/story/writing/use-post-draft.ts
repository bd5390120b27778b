import { useMemo, useReducer, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { GameView, SceneView } from "../../../../contract/game/views.ts";
import type { Speaker } from "../../../../contract/story/document.ts";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { useStored } from "../../../client/drafts/device.tsx";
import { emptyText, isBlank, type Text } from "../../../client/drafts/text.ts";
import { type Draft, useDraft } from "../../../client/drafts/use-draft.ts";
import { myCharacters } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { recipientsOf } from "../../../kit/forms/readers.ts";

export interface KeptPost extends Draft<PostDraft> {
  readonly draft: PostDraft;
  readonly change: (change: Partial<PostDraft>) => void;
}

/** The draft of that name, or a blank one in the viewer's likeliest voice. */
export function usePostDraft(scene: SceneView, name: string): KeptPost {
  const kept = useDraft<PostDraft>(useTable().view.id, name);
  const [voice] = useVoices(scene);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A blank draft is not stored. It keeps the recipients last shown, so that an emptied whisper never turns public.
  const blank = useRef<PostDraft>({
    ...emptyText(),
    speaker: voice?.speaker ?? { kind: "member" },
    audience: "everyone",
  });
  if (kept.value) blank.current = { ...kept.value, ...emptyText() };
  return {
    ...kept,
    draft: kept.value ?? blank.current,
    change: (change) => {
      const next = { ...(kept.latest() ?? blank.current), ...change };
      if (isBlank(next)) blank.current = next;
      kept.write(isBlank(next) ? null : next);
      redraw();
    },
  };
}

export interface Voice {
  readonly speaker: Speaker;
  readonly name: string;
}

/** Whom the viewer may write as, the likeliest first. */
export function useVoices(scene: SceneView): Voice[] {
  const { t } = useTranslation();
  const { view, gm } = useTable("characters", "npcs", "fights");
  // A GM may have hundreds, and a form asks at every key.
  return useMemo(() => {
    const own = myCharacters(view, scene);
    const narrator: Voice[] = gm ? [{ speaker: { kind: "narrator" }, name: t("scene.writing.narrator") }] : [];
    const npcs = gm
      ? fightingFirst(view)
      : view.npcs.filter(({ companionOf }) => own.some(({ id }) => id === companionOf));
    return [
      ...narrator,
      ...own.map(({ id, name }): Voice => ({ speaker: { kind: "character", id }, name })),
      ...npcs.map(({ id, name }): Voice => ({ speaker: { kind: "npc", id }, name })),
      { speaker: { kind: "member" }, name: t("scene.writing.myself", { name: view.me.name }) },
    ];
  }, [view, gm, scene, t]);
}

export function speakerId(speaker: Speaker): string {
  return "id" in speaker ? speaker.id : speaker.kind;
}

/** Whether taking on a post's recipients would show what is already written to someone it was not meant for. */
export function wouldWiden(view: GameView, draft: PostDraft, audience: Audience): boolean {
  const meant = draft.audience;
  if (meant === "everyone" || isBlank(draft)) return false;
  return audience === "everyone" || recipientsOf(view, audience).some((id) => !meant.includes(id));
}

/** It is stored whole, so its text is never found without its recipients. */
export interface PostDraft extends Text {
  readonly speaker: Speaker;
  readonly audience: Audience;
  /** Whom it is to wait for, once its author has chosen. */
  readonly waitFor?: Audience;
}

/** The narration of an NPC turn is kept apart, so that the GM can post while she prepares it. */
export function narrationName(sceneId: string): string {
  return `narration.${sceneId}`;
}

/** A scene's draft. Narration that outlived its fight comes back as one, once no other is under way. */
export function useSceneDraft(view: GameView, sceneId: string): { readonly name: string; readonly begun: boolean } {
  const [post, narration] = [`post.${sceneId}`, narrationName(sceneId)];
  const posting = Boolean(useStored(view.id, post)?.value);
  const leftOver = Boolean(useStored(view.id, narration)?.value) && !view.fights.some(({ id }) => id === sceneId);
  return { name: leftOver && !posting ? narration : post, begun: posting || leftOver };
}
