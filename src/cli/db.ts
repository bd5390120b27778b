import { resolve } from "node:path";
import type { Command } from "commander";
import { fail } from "./output.ts";
import { explaining } from "./running.ts";
import { readDatabaseUrl, readFilled, siteOption } from "./site-flags.ts";
import type { Texts } from "./texts.ts";

export function addDb(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("db")
    .description(t("db.about"))
    .helpCommand(false)
    .command("copy")
    .description(t("db.copy"))
    .addOption(siteOption("data", texts))
    .action(async (flags: { readonly data: string }) => {
      const data = readFilled("--data", flags.data, texts);
      const url = readDatabaseUrl(process.env, texts);
      if (url === undefined) return fail(t("db.noTarget"));
      if (data === null || url === null) return;

      const { copyToPostgres } = await import("../server/db/move.ts");
      const rows = await explaining({ data }, texts, () => copyToPostgres(resolve(data), url));
      if (rows !== null) console.log(t("db.copied", { rows, data: resolve(data) }));
    });
}
