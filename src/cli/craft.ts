import type { Command } from "commander";
import { duration } from "../referee/text/duration.ts";
import { assessTask, type CraftTerms, craftTerms, MAX_ITEM_LEVEL } from "../rules/index.ts";
import { printJson, refuseField } from "./output.ts";
import { refuse, taskOf } from "./task-flags.ts";
import type { Texts } from "./texts.ts";
import { wholeNumber } from "./values.ts";

interface CraftFlags {
  readonly level?: string;
  readonly numenera?: true;
  readonly exceptional?: true;
  readonly repair?: true;
  readonly skill?: string;
  readonly json?: true;
}

export function addCraft(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("craft")
    .description(t("craft.about"))
    .option("--level <n>", t("craft.flags.level"))
    .option("--numenera", t("craft.flags.numenera"))
    .option("--exceptional", t("craft.flags.exceptional"))
    .option("--repair", t("craft.flags.repair"))
    .option("--skill <skill>", t("flags.skill"))
    .option("--json", t("flags.json"))
    .action((flags: CraftFlags) => craft(flags, texts));
}

function craft({ level: typed, numenera, exceptional, repair, ...flags }: CraftFlags, texts: Texts): void {
  const level = wholeNumber(typed ?? "");
  if (!(level >= 1 && level <= MAX_ITEM_LEVEL)) {
    const about = { flag: "--level", value: typed, min: 1, max: MAX_ITEM_LEVEL };
    refuseField("level", texts.t(typed === undefined ? "invalid.missing" : "invalid.number", about), flags);
    return;
  }
  const terms = craftTerms({ level, work: repair ? "repair" : "make", numenera, exceptional });
  const task = assessTask({ ...taskOf(flags), difficulty: terms.difficulty });
  if (task.outcome === "refused") refuse(task, flags, texts);
  else if (flags.json) printJson({ ...terms, target: task.target, outcome: task.outcome });
  else
    console.log(
      [texts.t(`craft.${task.outcome}`, { ...task, before: terms.difficulty }), ...needs(terms, texts)].join("\n"),
    );
}

function needs({ materials, retryMaterials, minutes, xp }: CraftTerms, { t, language }: Texts): string[] {
  return [
    t("craft.materials", { levels: materials.map(String) }),
    minutes === null ? t("craft.noTime") : t("craft.time", { time: duration(minutes, language) }),
    t(xp > 0 ? "craft.xp" : "craft.noXp", { xp }),
    t("craft.failure", { levels: retryMaterials.map(String) }),
  ];
}
