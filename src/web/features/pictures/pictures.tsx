import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, GameView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";

/** A character or an NPC. */
export type Holder = Pick<CharacterView, "id" | "name" | "portraitId">;

export function portraitUrl(view: Pick<GameView, "id">, holder: Holder | undefined): string | undefined {
  return holder?.portraitId ? paths.picture(view.id, holder.portraitId) : undefined;
}

/** A picture in a post. A tap opens it at its full size. */
export function Handout({ id, alt }: { id: string; alt: string }): ReactNode {
  const { t } = useTranslation();
  const url = paths.picture(useTable().view.id, id);
  return (
    <figure data-tirada-id={id} data-tirada-alt={alt}>
      <a href={url} target="_blank" rel="noopener" aria-label={t("scene.handout.open")}>
        <img src={url} alt="" loading="lazy" />
      </a>
      <figcaption>{alt ? t("scene.handout.caption", { alt }) : t("scene.handout.picture")}</figcaption>
    </figure>
  );
}
