import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { LIMITS } from "../contract/common/limits.ts";
import { fail, printJson } from "./output.ts";
import { sheetLines } from "./sheet-lines.ts";
import type { TextKey, Texts } from "./texts.ts";

export function addSheet(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("sheet")
    .description(t("sheet.about"))
    .argument(`<${t("sheet.argument")}>`, t("sheet.file"))
    .option("--json", t("flags.json"))
    .action(async (file: string, { json }: { readonly json?: true }) => {
      const bytes = await read(file, texts);
      if (!bytes) return;
      // Loaded here, so that the other commands start without the schemas and the HTML parser.
      const { readCharacter, summarize } = await import("../formats/sheets/index.ts");
      const result = readCharacter(bytes);
      if ("code" in result) {
        if (json) printJson({ outcome: "refused", ...result });
        return fail(printable(t(`refusals.${result.code}` as TextKey, result.params)));
      }
      const summary = summarize(result);
      if (json) printJson(summary);
      else console.log(sheetLines(summary, texts).map(printable).join("\n"));
    });
}

/** One byte past the limit is enough to refuse a file. */
async function read(file: string, { t }: Texts): Promise<Uint8Array | null> {
  try {
    return await buffer(createReadStream(file, { end: LIMITS.fileBytes }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    fail(t(code === "ENOENT" ? "sheet.missing" : "sheet.unreadable", { file, code }));
    return null;
  }
}

/** A file's text is not to steer the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}
