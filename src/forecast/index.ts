export type { Chance } from "./estimates.ts";
export { FIGHTS, type Forecast, forecastFight, type Loss } from "./forecast.ts";
export { type Joining, type Lineup, lineUp } from "./lineup.ts";
export { daysFor, paceOf } from "./pace.ts";
export { ROUND_LIMIT } from "./play.ts";
export { TACTICS, type Tactic } from "./tactics.ts";
