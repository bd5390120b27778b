import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { LIMITS } from "../contract/common/limits.ts";
import type { Notice } from "../contract/formats/notices.ts";
import type { PcSummary, Summary } from "../formats/sheets/index.ts";
import { STATS, type Stat } from "../rules/index.ts";
import { fail, printable, printJson } from "./output.ts";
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
      const result = readCharacter(bytes, t("imports.field.recoveryRoll"));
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

type Fact = string | false;

function sheetLines(summary: Summary, texts: Texts): string[] {
  const { t } = texts;
  const notices = summary.notices.map((notice) => noticeLine(notice, texts));
  return [
    summary.name,
    ...(summary.kind === "pc" ? pcLines(summary, texts) : [t("sheet.npc", summary)]),
    ...section(t("sheet.list.notices"), notices),
    ...(summary.kind === "pc" && summary.hasGmNotes ? ["", t("sheet.gmNotes")] : []),
    ...(summary.secretNotices > 0 ? ["", t("sheet.secretNotices", summary)] : []),
  ];
}

function pcLines(pc: PcSummary, { t }: Texts): string[] {
  const stat = (name: Stat): string => t(`words.stat.${name}`);
  const price = ({ cost, pool }: { cost: number; pool: Stat }): Fact =>
    cost > 0 && t("sheet.cost", { cost, stat: stat(pool) });
  const items = (list: PcSummary["cyphers"]): string[] =>
    list.map((item) =>
      item.identified
        ? thing(item.name, t("sheet.level", item), count(item))
        : thing(item.appearance || "?", t("sheet.unidentified"), count(item)),
    );
  const lists = {
    skills: pc.skills.map(({ name, level }) =>
      thing(name, level === "practiced" ? t("sheet.practiced") : t(`words.skill.${level}`)),
    ),
    abilities: pc.abilities.map((ability) => thing(ability.name, price(ability))),
    attacks: pc.attacks.map(({ name, damage, range, ...paid }) =>
      thing(name, t("sheet.attack", { damage, range: t(`words.range.${range}`) }), price(paid)),
    ),
    protection: pc.protection.map((piece) =>
      thing(piece.name, t("sheet.rating", piece), !piece.worn && t("sheet.notWorn")),
    ),
    gear: pc.gear.map((gear) => thing(gear.name, count(gear))),
    cyphers: items(pc.cyphers),
    artifacts: items(pc.artifacts),
    otherItems: items(pc.otherItems),
  };
  return [
    ...[[pc.descriptor, pc.type, pc.focus].filter(Boolean).join(" · ")].filter(Boolean),
    t("sheet.pc", { ...pc, track: t(`words.track.${pc.track}`) }),
    ...STATS.map((name) => t("sheet.pool", { stat: stat(name), ...pc.pools[name] })),
    t("sheet.figures", pc),
    ...(Object.keys(lists) as (keyof typeof lists)[]).flatMap((list) => section(t(`sheet.list.${list}`), lists[list])),
  ];
}

function count({ quantity }: { readonly quantity: number }): Fact {
  return quantity !== 1 && `×${quantity}`;
}

function thing(name: string, ...facts: Fact[]): string {
  const said = facts.filter(Boolean).join(", ");
  return said ? `${name}: ${said}` : name;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`)];
}

function noticeLine({ code, name, field, params }: Notice, { t }: Texts): string {
  const subject = [name, field && t(`imports.field.${field}`)].filter(Boolean).join(" · ");
  return thing(subject || t("imports.character"), t(`imports.notice.${code}`, params));
}
