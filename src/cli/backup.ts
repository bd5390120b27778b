import { resolve } from "node:path";
import type { Command } from "commander";
import { fail } from "./output.ts";
import { explaining } from "./running.ts";
import { readFilled, siteOption } from "./site-flags.ts";
import type { Texts } from "./texts.ts";

interface Flags {
  readonly data: string;
  readonly replace?: true;
}

interface Paths {
  readonly data: string;
  readonly file: string;
}

export function addBackup(program: Command, texts: Texts): void {
  addCommand(program, "backup", texts, async (paths) => {
    const { backUp } = await import("../server/db/backup.ts");
    backUp(paths.data, paths.file);
    console.log(texts.t("backup.done", paths));
  });
}

export function addRestore(program: Command, texts: Texts): void {
  const { t } = texts;
  addCommand(program, "restore", texts, async (paths, { replace }) => {
    const { restore } = await import("../server/db/backup.ts");
    const kept = restore(paths.data, paths.file, replace === true);
    if (kept) console.log(t("restore.kept", { file: kept }));
    console.log(t("restore.done", paths));
  }).option("--replace", t("restore.replace"));
}

function addCommand(
  program: Command,
  name: "backup" | "restore",
  texts: Texts,
  run: (paths: Paths, flags: Flags) => Promise<void>,
): Command {
  const { t } = texts;
  return program
    .command(name)
    .description(t(`${name}.about`))
    .argument(`<${t("backup.argument")}>`, t(`${name}.file`))
    .addOption(siteOption("data", texts))
    .action(async (typed: string, flags: Flags) => {
      if (process.env.DATABASE_URL?.trim()) return fail(t(`${name}.postgres`));
      const data = readFilled("--data", flags.data, texts);
      const file = readFilled(t("backup.argument"), typed, texts);
      if (data === null || file === null) return;
      await explaining({ data }, texts, () => run({ data: resolve(data), file: resolve(file) }, flags));
    });
}
