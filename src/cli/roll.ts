import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { isD20 } from "../rules/die.ts";
import { D20, resolveTask, type TaskRefusal } from "../rules/index.ts";
import { printJson } from "./output.ts";
import { addTaskFlags, type TaskFlags, taskOf } from "./task-flags.ts";
import { refuse } from "./task-refusal.ts";
import type { Texts } from "./texts.ts";
import { wholeNumber } from "./whole-number.ts";
import { working } from "./working.ts";

const BAD_DIE: TaskRefusal = { outcome: "refused", code: "invalid-input", field: "die" };

export function addRoll(program: Command, texts: Texts): void {
  addTaskFlags(program.command("roll"), texts)
    .description(texts.t("roll.about"))
    .action((flags: TaskFlags) => {
      const task = taskOf(flags);
      const die = flags.die === undefined ? randomInt(1, D20 + 1) : wholeNumber(flags.die);
      // The resolver would overlook a mistyped die on a task that needs none.
      const result = isD20(die) ? resolveTask(task, die) : BAD_DIE;
      if (result.outcome === "refused") refuse(result, flags, texts);
      else if (flags.json) printJson(result);
      else console.log(working(task, result, texts).join("\n"));
    });
}
