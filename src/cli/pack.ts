import { createReadStream } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import type { Refusal } from "../contract/common/refusals.ts";
import type { PackedEntry } from "../contract/formats/library-file.ts";
import type { PackPreview, Skipped } from "../contract/formats/packs.ts";
import { LIBRARY_KINDS } from "../contract/library/kinds.ts";
import type { Packs } from "../formats/packs/read.ts";
import type { Effect } from "../rules/index.ts";
import { fail, printable, printJson } from "./output.ts";
import { TEXTS, type TextKey, type Texts } from "./texts.ts";

/** Names given for each reason, in the summary. */
const NAMED = 5;

export function addPack(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("pack")
    .description(t("pack.about"))
    .argument(`<${t("sheet.argument")}...>`, t("pack.files"))
    .option("--json", t("flags.json"))
    .action(async (files: string[], { json }: { readonly json?: true }) => {
      const packs = await read(files, texts);
      if (!packs) return;
      if ("code" in packs) {
        if (json) printJson({ outcome: "refused", ...packs });
        return fail(printable(t(`refusals.${packs.code}` as TextKey, packs.params)));
      }
      const { isFault, previewOf } = await import("../formats/packs/summary.ts");
      const { effectsOf, suggestedFor } = await import("../referee/sheets/library-entry.ts");
      const { suggestEffects } = await import("../referee/phrases/suggest.ts");
      const entries = packs.entries.map((each) => printed(each, suggestEffects(each.entry), effectsOf(each.entry)));
      const faults = packs.skipped.filter(isFault);
      const refused = entries.length === 0 && faults.length > 0;
      if (json) {
        printJson({ ...(refused && { outcome: "refused", code: faults[0]?.reason }), ...packs, entries });
      } else if (!refused) {
        const suggested = packs.entries.filter(({ entry }) => suggestedFor(entry).length > 0).length;
        console.log(summary(previewOf(packs), suggested, texts).map(printable).join("\n"));
      }
      for (const fault of faults) fail(printable(`${subject(fault, texts)}: ${t(`packs.reason.${fault.reason}`)}`));
    });
}

async function read(files: readonly string[], { t, language }: Texts): Promise<Packs | Refusal | null> {
  // Loaded here, so that the other commands start without the schemas and the HTML parser.
  const { readPacks } = await import("../formats/packs/read.ts");
  let unreadable = "";
  async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(file);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      unreadable = t(code === "ENOENT" ? "sheet.missing" : "sheet.unreadable", { file, code });
      throw error;
    }
  }
  const sources = files.map((file) => ({ name: basename(file), open: () => chunksOf(file) }));
  const reading = readPacks(sources, TEXTS[language].packLabels);
  try {
    let step = await reading.next();
    while (!step.done) step = await reading.next();
    return step.value;
  } catch (error) {
    if (!unreadable) throw error;
    fail(unreadable);
    return null;
  }
}

/** An entry's details lie beside its kind. A weapon's and a creature's own `kind` gives way, and becomes `type`. */
function printed(
  { entry: { kind, details }, pack }: PackedEntry,
  effects: readonly Effect[],
  accepted: readonly Effect[] = [],
): object {
  const type = "kind" in details && details.kind !== kind && { type: details.kind };
  return { ...details, ...type, kind, pack, effects, accepted };
}

function subject({ pack, name, params }: Skipped, { t }: Texts): string {
  const detail = params.type ?? params.path;
  const named = name ? t("packs.within", { name, pack }) : pack;
  return detail ? `${named} · ${detail}` : named;
}

function summary(
  preview: Pick<PackPreview, "kinds" | "skipped" | "changed">,
  suggested: number,
  texts: Texts,
): string[] {
  const { t } = texts;
  const { kinds, skipped, changed } = preview;
  const some = (lines: readonly string[]): string[] => [
    ...lines.slice(0, NAMED),
    ...(lines.length > NAMED ? ["…"] : []),
  ];
  const counts = LIBRARY_KINDS.flatMap((kind) => (kinds[kind] ? `${t(`kinds.${kind}`)}: ${kinds[kind]}` : []));
  const skips = skipped.flatMap(({ reason, count, first }) => [
    `  ${t(`packs.reason.${reason}`)} (${count})`,
    ...some(first.map((each) => subject(each, texts))).map((line) => `    ${line}`),
  ]);
  const changes = changed.first.map(({ name, field, code, params }) => {
    const what = [name, field && t(`imports.field.${field}`)].filter(Boolean).join(" · ");
    return `${what}: ${t(`imports.notice.${code}`, params)}`;
  });
  return [
    ...(counts.length > 0 ? [...counts, `${t("packs.suggested")}: ${suggested}`] : [t("packs.nothing")]),
    ...(skips.length > 0 ? ["", t("packs.skipped"), ...skips] : []),
    ...(changes.length > 0 ? ["", `${t("packs.changed")} (${changed.count})`] : []),
    ...some(changes).map((line) => `  ${line}`),
  ];
}
