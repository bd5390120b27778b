import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Speaker } from "../../../../contract/story/document.ts";
import { myCharacters } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";

export interface Voice {
  readonly speaker: Speaker;
  readonly name: string;
}

/** Whom the viewer may write as, the likeliest first. */
export function useVoices(scene: SceneView): Voice[] {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const narrator: Voice[] = gm ? [{ speaker: { kind: "narrator" }, name: t("writing.narrator") }] : [];
  return [
    ...narrator,
    ...myCharacters(view, scene).map(({ id, name }): Voice => ({ speaker: { kind: "character", id }, name })),
    ...(gm ? view.npcs : []).map(({ id, name }): Voice => ({ speaker: { kind: "npc", id }, name })),
    { speaker: { kind: "member" }, name: t("writing.myself", { name: view.me.name }) },
  ];
}

export function speakerId(speaker: Speaker): string {
  return "id" in speaker ? speaker.id : speaker.kind;
}
