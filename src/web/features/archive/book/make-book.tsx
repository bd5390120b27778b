import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { EntryView } from "../../../../contract/game/entries.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Stretch } from "../../../../contract/site/archive.ts";
import { castOf, placeOf } from "../../../client/people.ts";
import { type Table, useWholeTable } from "../../../client/table.tsx";
import { EntryCard } from "../../../kit/entries/Card.tsx";
import { type Kinds, useKinds } from "../../../kit/entries/kinds.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import type { Translator } from "../../../ui/translator.ts";
import { portraitUrl } from "../../pictures/pictures.tsx";
import { arrange } from "../../story/folds/arrange.ts";
import { Fold, usePeople } from "../../story/folds/Fold.tsx";
import type { Reading } from "../../story/folds/reading.ts";
import { useSecrecy } from "../../story/GameNav.tsx";
import { PostBody } from "../../story/posts/PostBody.tsx";
import type { Watch } from "../jobs/job.tsx";
import { stretchesBackwards } from "../jobs/stretches.ts";
import { printCodex, readCodex } from "./codex.tsx";
import { Press, stylesOfBook } from "./press.tsx";

/** The book needs nothing from anywhere, and a browser is told to hold it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** The story as one HTML file. It is read through the pages that a scene reads, so it holds what its reader may see. */
export async function makeBook(
  { view, live }: Table,
  kinds: Kinds,
  reading: Reading,
  { t, language }: Translator,
  watch: Watch,
): Promise<Blob> {
  const chapters: Chapter[] = [
    ...view.scenes.map((scene) => ({ id: scene.id, name: scene.name, scene })),
    { id: view.logId, name: t("frame.log") },
  ];
  const codex = await readCodex(view.id, language, watch);
  const press = new Press(
    live,
    kinds,
    language,
    codex.map(({ id }) => id),
    watch,
  );
  const body: BlobPart[] = [];
  let entries = 0;

  for (const [index, chapter] of chapters.entries()) {
    const tell = (): void =>
      watch.report({
        text: t("archive.book.progress", { scene: chapter.name, entries }),
        fraction: index / chapters.length,
      });
    tell();
    const passages: Blob[] = [];
    const pages = pagesBackwards(view.id, chapter.id, watch, (count) => {
      entries += count;
      tell();
    });
    for await (const page of inWholeRounds(pages))
      passages.unshift(await press.print(<Passage entries={page} reading={chapter.scene ? reading : "cards"} />));
    const head = await press.print(<ChapterHead chapter={chapter} empty={passages.length === 0} />);
    body.push("<section>", head, new Blob(passages), "</section>");
  }

  if (codex.length > 0) {
    const chapter = { id: "codex", name: t("frame.pages.codex") };
    chapters.push(chapter);
    const head = await press.print(<ChapterHead chapter={chapter} empty={false} />);
    body.push("<section>", head, ...(await printCodex(codex, press, watch)), "</section>");
  }

  const front = await press.print(<FrontMatter chapters={chapters} />);
  const title = Object.assign(document.createElement("title"), { textContent: view.header.settings.name });
  return new Blob([
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">${title.outerHTML}<style>`,
    await stylesOfBook(watch),
    ...press.portraitRules(),
    '</style></head><body><main class="book">',
    front,
    ...body,
    "</main></body></html>\n",
  ]);
}

async function* pagesBackwards(
  gameId: string,
  sceneId: string,
  watch: Watch,
  onRead: (count: number) => void,
): AsyncGenerator<Stretch["entries"]> {
  for await (const entries of stretchesBackwards(gameId, sceneId, watch)) {
    for (let end = entries.length; end > 0; end -= LIMITS.page) {
      watch.signal.throwIfAborted();
      const page = entries.slice(Math.max(0, end - LIMITS.page), end);
      onRead(page.length);
      yield page;
    }
  }
}

/** How many entries may wait for the start of their round. */
const LONGEST_ROUND = 4 * LIMITS.page;

/** Cuts those pages where rounds begin, so that nobody's rolls are parted from their prose. */
async function* inWholeRounds(pages: AsyncIterable<EntryView[]>): AsyncGenerator<EntryView[]> {
  let waiting: EntryView[] = [];
  for await (const page of pages) {
    waiting = [...page, ...waiting];
    const start = waiting.findIndex(({ kind }) => kind === "round");
    if (start >= 0 || waiting.length >= LONGEST_ROUND) yield waiting.splice(Math.max(0, start));
  }
  if (waiting.length > 0) yield waiting;
}

/** A scene, the game's log or the codex. */
interface Chapter {
  readonly id: string;
  readonly name: string;
  readonly scene?: SceneView;
}

function FrontMatter({ chapters }: { chapters: readonly Chapter[] }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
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

function ChapterHead({ chapter: { id, name, scene }, empty }: { chapter: Chapter; empty: boolean }): ReactNode {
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

function Passage({ entries, reading }: { entries: readonly EntryView[]; reading: Reading }): ReactNode {
  const { t } = useTranslation();
  const blocks = arrange(entries, { reading, kinds: useKinds(), people: usePeople(), owedIds: [] });
  const whole = (entry: EntryView): ReactNode =>
    entry.kind === "post" ? (
      <PostBody key={entry.id} post={entry} mark={entry.editedAt !== null && <span>{t("scene.post.edited")}</span>} />
    ) : (
      <div key={entry.id} className="book-card">
        <EntryCard entry={entry} />
      </div>
    );
  const shown = blocks
    .filter(({ story }) => story || reading !== "story")
    .map((block) =>
      "entry" in block ? (
        whole(block.entry)
      ) : (
        <Fold key={block.id} cards={block.cards}>
          {block.cards.map(whole)}
        </Fold>
      ),
    );
  return shown.length > 0 && <div className="book-passage">{shown}</div>;
}
