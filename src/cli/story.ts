import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import type { StoryRefusal, StorySkipped } from "../contract/formats/story.ts";
import { excessOfFiles, type Stories, type StoryScene } from "../formats/stories/story.ts";
import { plainText } from "../referee/text/document.ts";
import { shorten } from "../referee/text/shorten.ts";
import { fail, printable, printJson } from "./output.ts";
import type { Texts } from "./texts.ts";

/** Examples given for each reason, in the summary. */
const NAMED = 5;

export function addStory(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("story")
    .description(t("story.about"))
    .argument(`<${t("sheet.argument")}...>`, t("story.files"))
    .option("--json", t("flags.json"))
    .action(async (paths: string[], { json }: { readonly json?: true }) => {
      const stories = await read(paths).catch((error: NodeJS.ErrnoException) => {
        const { code, path: file } = error;
        if (!file) throw error;
        fail(t(code === "ENOENT" ? "sheet.missing" : "sheet.unreadable", { file, code }));
      });
      if (!stories) return;
      if ("reason" in stories) {
        const { file, reason, params } = stories;
        if (json) printJson({ outcome: "refused", code: reason, file, params });
        return fail(printable([file, t(`storyFiles.refused.${reason}`, params)].filter(Boolean).join(": ")));
      }
      if (json) printJson(printed(stories));
      else console.log(summary(stories, texts).map(printable).join("\n"));
    });
}

async function read(paths: readonly string[]): Promise<Stories | StoryRefusal> {
  const found = (await Promise.all(paths.map(filesAt))).flat();
  const excess = excessOfFiles(
    found.length,
    found.reduce((sum, { size }) => sum + size, 0),
  );
  if (excess) return excess;
  const files = [];
  for (const { name } of found) files.push({ name, bytes: await readFile(name) });
  // Loaded here, so that the other commands start without the parsers.
  const { readStories } = await import("../formats/stories/read.ts");
  // A zone that the system does not know has no name, and its clock runs in UTC.
  const { timeZone = "UTC" } = new Intl.DateTimeFormat().resolvedOptions();
  return readStories(files, timeZone === "Etc/Unknown" ? "UTC" : timeZone);
}

/** A folder stands for all the files within it. */
async function filesAt(path: string): Promise<{ readonly name: string; readonly size: number }[]> {
  const found = await stat(path);
  if (!found.isDirectory()) return [{ name: path, size: found.size }];
  const names = (await readdir(path)).sort();
  return (await Promise.all(names.map((name) => filesAt(join(path, name))))).flat();
}

function printed({ scenes, skipped }: Stories): object {
  const iso = (at: number): string => new Date(at).toISOString();
  return {
    scenes: scenes.map(({ name, posts }) => ({
      name,
      posts: posts.map(({ author, at, document }) => ({ author, at: iso(at), text: plainText(document) })),
    })),
    skipped: skipped.map((each) => ({ ...each, at: each.at === null ? null : iso(each.at) })),
  };
}

function summary({ scenes, skipped }: Stories, { t, language }: Texts): string[] {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const sceneLines = ({ name, posts }: StoryScene): string[] => {
    const counts = new Map<string, number>();
    for (const { author } of posts) counts.set(author, (counts.get(author) ?? 0) + 1);
    const [from, to] = [posts[0], posts.at(-1)].map((post) => dates.format(post?.at));
    return [
      name,
      `  ${t("story.posts", { posts: posts.length, from, to })}`,
      `  ${[...counts].map(([author, count]) => `${author || "?"} (${count})`).join(", ")}`,
    ];
  };
  const example = ({ file, author, at, text }: StorySkipped): string =>
    `    ${[file, author, at && dates.format(at), shorten(text)].filter(Boolean).join(" · ")}`;
  const skips = [...new Set(skipped.map(({ reason }) => reason))].flatMap((reason) => {
    const all = skipped.filter((each) => each.reason === reason);
    const more = all.length > NAMED ? ["    …"] : [];
    return [`  ${t(`storyFiles.skipped.${reason}`)} (${all.length})`, ...all.slice(0, NAMED).map(example), ...more];
  });
  return [
    ...(scenes.length > 0 ? scenes.flatMap(sceneLines) : [t("story.nothing")]),
    ...(skips.length > 0 ? ["", t("story.skipped"), ...skips] : []),
  ];
}
