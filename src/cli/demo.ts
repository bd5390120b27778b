import type { Command } from "commander";
import { runUntilStopped, withServer } from "./running.ts";
import { DEFAULTS, readPort, siteOption } from "./site-flags.ts";
import type { Texts } from "./texts.ts";

export function addDemo(program: Command, texts: Texts): void {
  const { t, language } = texts;
  program
    .command("demo")
    .description(t("demo.about"))
    .addOption(siteOption("port", texts))
    .action(async (flags: { readonly port: string }) => {
      const port = readPort(flags.port, texts);
      if (port === null) return;
      const demo = await withServer({ port, host: DEFAULTS.host }, texts, ({ startDemo }) =>
        startDemo({ port, language }),
      );
      if (demo) await runUntilStopped(demo, [t("demo.running", { url: demo.url })], texts);
    });
}
