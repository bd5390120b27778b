import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../../contract/game/entries.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { castOf, placeOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { EntryCard } from "../../../kit/entries/Card.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { portraitUrl } from "../../pictures/urls.ts";
import { useSecrecy } from "../../story/GameNav.tsx";
import { PostBody } from "../../story/posts/PostBody.tsx";

/** A scene, or the game's log. */
export interface Chapter {
  readonly id: string;
  readonly name: string;
  readonly scene?: SceneView;
}

export function FrontMatter({ chapters }: { chapters: readonly Chapter[] }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const cast = castOf(view);
  return (
    <>
      <header className="book-cover">
        <h1>{view.header.settings.name}</h1>
        <p>{t("archive.book.edition", { name: view.me.name })}</p>
        <time dateTime={new Date().toISOString()} />
      </header>
      <nav aria-labelledby="contents">
        <h2 id="contents">{t("archive.book.contents")}</h2>
        <ol>
          {chapters.map(({ id, name }) => (
            <li key={id}>
              <a href={`#${id}`}>{name}</a>
            </li>
          ))}
        </ol>
      </nav>
      {cast.length > 0 && (
        <section>
          <h2>{t("frame.pages.characters")}</h2>
          {cast.map((character) => (
            <div key={character.id} className="book-person">
              <Avatar name={character.name} place={placeOf(view, character.id)} src={portraitUrl(view, character)} />
              <p className="story">
                <b>{character.name}.</b> {character.description}
              </p>
            </div>
          ))}
        </section>
      )}
    </>
  );
}

export function ChapterHead({ chapter: { id, name, scene }, empty }: { chapter: Chapter; empty: boolean }): ReactNode {
  const { t } = useTranslation();
  const secrecyOf = useSecrecy();
  const secrecy = scene && secrecyOf(scene);
  return (
    <header id={id}>
      <h2>{name}</h2>
      {scene?.summary && <p className="story">{scene.summary}</p>}
      {secrecy && <p className="book-secret">{secrecy.text}</p>}
      {empty && <p className="soft">{t("archive.book.empty")}</p>}
    </header>
  );
}

export function Passage({ entries }: { entries: readonly EntryView[] }): ReactNode {
  const { t } = useTranslation();
  const shown = entries.map((entry) =>
    entry.kind === "post" ? (
      <PostBody key={entry.id} post={entry} mark={entry.editedAt !== null && <span>{t("scene.post.edited")}</span>} />
    ) : (
      <div key={entry.id} className="book-card">
        <EntryCard entry={entry} />
      </div>
    ),
  );
  return <div className="book-passage">{shown}</div>;
}
