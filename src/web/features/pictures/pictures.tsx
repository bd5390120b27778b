import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { CharacterView, GameView } from "../../../contract/game/views.ts";
import { useTable } from "../../client/table.tsx";

/** A character or an NPC. */
export type Holder = Pick<CharacterView, "id" | "name" | "portraitId">;

export function portraitUrl(view: Pick<GameView, "id">, holder: Holder | undefined): string | undefined {
  return holder?.portraitId ? pictureUrl(view.id, holder.portraitId) : undefined;
}

/** A player is not told which NPC spoke, so for them it is the one that they know by that name, if there is just one. */
export function speakerPortrait(view: GameView, { kind, id, name }: EntryOf<"post">["speaker"]): string | undefined {
  const holders = kind === "npc" ? view.npcs : kind === "character" ? view.characters : [];
  const found = holders.filter((holder) => (id === null ? holder.name === name : holder.id === id));
  return found.length === 1 ? portraitUrl(view, found[0]) : undefined;
}

export function pictureUrl(gameId: string, pictureId: string): string {
  return `/api/games/${gameId}/pictures/${encodeURIComponent(pictureId)}`;
}

/** A picture in a post. A tap opens it at its full size. */
export function Handout({ id, alt }: { id: string; alt: string }): ReactNode {
  const { t } = useTranslation();
  const url = pictureUrl(useTable().view.id, id);
  return (
    <figure data-tirada-id={id} data-tirada-alt={alt}>
      <a href={url} target="_blank" rel="noopener" aria-label={t("scene.handout.open")}>
        <img src={url} alt="" loading="lazy" />
      </a>
      <figcaption>{alt ? t("scene.handout.caption", { alt }) : t("scene.handout.picture")}</figcaption>
    </figure>
  );
}
