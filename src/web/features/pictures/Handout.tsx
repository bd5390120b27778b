import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../client/table.tsx";
import { pictureUrl } from "./urls.ts";

/** A picture in a post. A tap opens it at its full size. */
export function Handout({ id, alt }: { id: string; alt: string }): ReactNode {
  const { t } = useTranslation();
  const url = pictureUrl(useTable().view.id, id);
  return (
    <figure>
      <a href={url} target="_blank" rel="noopener" aria-label={t("scene.handout.open")}>
        <img src={url} alt="" loading="lazy" />
      </a>
      <figcaption>{alt ? t("scene.handout.caption", { alt }) : t("scene.handout.picture")}</figcaption>
    </figure>
  );
}
