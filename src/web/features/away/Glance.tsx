import type { ReactNode } from "react";
import type { GameView } from "../../../contract/game/views.ts";
import type { Excerpt } from "../../../contract/site/away.ts";
import { paths } from "../../client/paths.ts";
import styles from "./Away.module.css";

/** A game's cover and premise, as small as a card of the home page has room for. */
export function BriefFront({ view }: { view: GameView }): ReactNode {
  const { premise, coverId } = view.header.front ?? {};
  if (!premise && !coverId) return null;
  return (
    <div className={styles.brief}>
      {coverId && <img src={paths.picture(view.id, coverId)} alt="" loading="lazy" />}
      {premise && <p className={styles.premise}>{premise}</p>}
    </div>
  );
}

export function PostExcerpt({ post: { speaker, text } }: { post: Excerpt }): ReactNode {
  return (
    <p className={styles.excerpt}>
      {speaker && <b>{speaker}: </b>}
      {text}
    </p>
  );
}
