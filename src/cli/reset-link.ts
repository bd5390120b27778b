import { resolve } from "node:path";
import type { Command } from "commander";
import { fail } from "./output.ts";
import { withServer } from "./running.ts";
import { DEFAULTS, readDatabaseUrl, readFilled, readOrigin, siteOption } from "./site-flags.ts";
import type { Texts } from "./texts.ts";

const DEFAULT_URL = `http://${DEFAULTS.host}:${DEFAULTS.port}`;

export function addResetLink(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("reset-link")
    .description(t("resetLink.about"))
    .argument(`<${t("resetLink.argument")}>`, t("resetLink.name"))
    .addOption(siteOption("data", texts))
    .option("--url <URL>", t("resetLink.url", { url: DEFAULT_URL }), DEFAULT_URL)
    .action(async (name: string, flags: { readonly data: string; readonly url: string }) => {
      const url = readOrigin(flags.url, texts);
      const data = readFilled("--data", flags.data, texts);
      const databaseUrl = readDatabaseUrl(process.env, texts);
      if (databaseUrl === null || url === null || data === null) return;

      const link = await withServer({ data }, texts, ({ makeResetLink }) =>
        makeResetLink({ dataDir: data, databaseUrl, url, name }),
      );
      if (!link) return;
      if ("code" in link) fail(t(`resetLink.${link.code}`, { name, data: resolve(data) }));
      else console.log(t("resetLink.made", { name, url: link.url, expires: new Date(link.expiresAt) }));
    });
}
