import type { Command } from "commander";
import { LIMITS } from "../contract/common/limits.ts";
import { readDecimal } from "../referee/text/decimal.ts";
import { duration } from "../referee/text/duration.ts";
import { GRAVITIES, TERRAINS, travelMinutes, travelPace } from "../rules/index.ts";
import { printJson, refuseField } from "./output.ts";
import type { Texts } from "./texts.ts";
import { choiceOf } from "./values.ts";

interface TravelFlags {
  readonly overland?: true;
  readonly terrain?: string;
  readonly gravity?: string;
  readonly mounted?: true;
  readonly swimmer?: true;
  readonly json?: true;
}

/** Nobody walks without gravity. */
const WALKABLE = GRAVITIES.filter((gravity) => gravity !== "zero");

export function addTravel(program: Command, texts: Texts): void {
  const { t } = texts;
  program
    .command("travel")
    .description(t("travel.about"))
    .argument("<km>", t("travel.km"))
    .option("--overland", t("travel.flags.overland"))
    .option("--terrain <terrain>", t("travel.flags.terrain"))
    .option("--gravity <gravity>", t("travel.flags.gravity"))
    .option("--mounted", t("travel.flags.mounted"))
    .option("--swimmer", t("travel.flags.swimmer"))
    .option("--json", t("flags.json"))
    .action((km: string, flags: TravelFlags) => travel(km, flags, texts));
}

function travel(typed: string, flags: TravelFlags, { t, language }: Texts): void {
  const km = readDecimal(typed);
  const terrain = choiceOf(flags.terrain ?? "normal", TERRAINS, (words, each) => words.terrain[each]);
  const gravity = choiceOf(flags.gravity ?? "normal", WALKABLE, (words, each) => words.gravity[each]);
  const refuse = (field: string, reason: string): void => refuseField(field, reason, flags);
  if (km === "ambiguous") refuse("km", t("travel.ambiguous", { value: typed }));
  else if (km === null || km > LIMITS.km) refuse("km", t("travel.invalid", { value: typed, max: LIMITS.km }));
  else if (!terrain)
    refuse("terrain", t("invalid.choice", { flag: "--terrain", choices: TERRAINS, value: flags.terrain }));
  else if (!gravity)
    refuse("gravity", t("invalid.choice", { flag: "--gravity", choices: WALKABLE, value: flags.gravity }));
  else {
    const pace = travelPace({ ...flags, terrain, gravity });
    const journey = { km, ...pace, days: km / pace.kmPerDay, minutes: travelMinutes(km, pace) };
    if (flags.json) printJson(journey);
    else console.log(t("travel.result", { ...journey, time: duration(journey.minutes, language) }));
  }
}
