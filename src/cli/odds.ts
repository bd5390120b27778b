import type { Command } from "commander";
import { assessTask, MAX_EFFORT, type Odds, type TaskInput, type TaskRefusal, taskOdds } from "../rules/index.ts";
import { printJson } from "./output.ts";
import { addTaskFlags, refuse, ruleBroken, type TaskFlags, taskOf } from "./task-flags.ts";
import type { Texts } from "./texts.ts";

type Row = { readonly effort: number } & (Odds | TaskRefusal);

/** Each level is a row, and a table longer than this is of use to nobody. */
const MOST_LEVELS = 20;
const TOO_MANY_LEVELS: TaskRefusal = { outcome: "refused", code: "invalid-input", field: "effortLimit" };

export function addOdds(program: Command, texts: Texts): void {
  addTaskFlags(program.command("odds"), texts, ["effort", "die"])
    .description(texts.t("odds.about"))
    .action((flags: TaskFlags) => {
      const task = taskOf(flags);
      const limit = task.effortLimit ?? MAX_EFFORT;
      if (Number.isNaN(limit) || limit > MOST_LEVELS) return refuse(TOO_MANY_LEVELS, flags, texts, MOST_LEVELS);
      // A retry is refused without Effort, which only affects the first row. Any other refusal holds for every row.
      const unaided = assessTask({ ...task, retry: false });
      if (unaided.outcome === "refused") return refuse(unaided, flags, texts);

      const length = limit - (task.attack?.effort ?? 0) + 1;
      const rows = Array.from({ length }, (_, effort): Row => ({ effort, ...taskOdds({ ...task, effort }) }));
      if (flags.json) printJson(rows);
      else console.log(table(task, rows, texts).join("\n"));
    });
}

function table(task: TaskInput, rows: readonly Row[], texts: Texts): string[] {
  const { t, language } = texts;
  const columns = [
    "effort",
    "difficulty",
    "target",
    "chance",
    "cost",
    ...(task.attack ? (["damage"] as const) : []),
  ] as const;
  const headings = columns.map((column) => t(`odds.${column}`));
  const align = (cells: readonly (string | number)[]): string =>
    cells.map((cell, index) => String(cell).padStart(headings[index]?.length ?? 0)).join("  ");

  const lines = rows.map((row) => {
    const { effort } = row;
    if (row.outcome === "refused") return `${align([effort])}  ${ruleBroken(row.code, { ...task, effort }, texts)}`;
    const cells = {
      ...row,
      chance: row.chance.toLocaleString(language, { style: "percent" }),
      damage: row.expectedDamage.toLocaleString(language, { minimumFractionDigits: 2 }),
    };
    const line = align(columns.map((column) => cells[column]));
    return row.outcome === "roll" ? line : `${line}  ${t(`words.outcome.${row.outcome}`)}`;
  });
  return [align(headings), ...lines];
}
