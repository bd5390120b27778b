import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import type { Story } from "./story.ts";

interface Chapter {
  readonly day: string;
  readonly title: string;
  readonly play: (story: Story) => Promise<void>;
}

const BOOKMARKS = fileURLToPath(new URL("../../../tmp/first-week", import.meta.url));
const CAST = ["gm", "brezna", "oskil", "tavira", "drumo"] as const;

/** With `AFTER=saturday`, a run keeps the story as each chapter leaves it, and starts after that one if it is kept. */
export async function play(story: Story, chapters: readonly Chapter[]): Promise<void> {
  const { AFTER } = process.env;
  const bookmark = chapters.find(({ day }) => day === AFTER);
  if (AFTER && !bookmark) throw new Error(`No chapter is called ${AFTER}`);
  const resumed = bookmark && existsSync(join(BOOKMARKS, bookmark.day));
  if (resumed) await load(story, join(BOOKMARKS, bookmark.day));

  for (const chapter of chapters.slice(resumed ? chapters.indexOf(bookmark) + 1 : 0)) {
    await test.step(chapter.title, () => chapter.play(story));
    if (bookmark) await save(story, join(BOOKMARKS, chapter.day));
  }
}

async function save(story: Story, folder: string): Promise<void> {
  await story.site.save(folder);
  for (const role of CAST) await story[role].page.context().storageState({ path: join(folder, `${role}.json`) });
}

async function load(story: Story, folder: string): Promise<void> {
  await story.site.load(folder);
  for (const role of CAST) {
    const { cookies } = JSON.parse(readFileSync(join(folder, `${role}.json`), "utf8"));
    await story[role].page.context().addCookies(cookies);
  }
}
