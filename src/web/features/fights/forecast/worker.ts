import { forecastFight, type Lineup, TACTICS } from "../../../../forecast/index.ts";

addEventListener("message", ({ data }: MessageEvent<Lineup>) => {
  postMessage(TACTICS.map((tactic) => forecastFight(data, tactic)));
});
