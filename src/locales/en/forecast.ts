import type { Translation } from "../es/site.ts";

export const forecast: Translation<"forecast"> = {
  title: "Forecast",
  detail: "How the fight may end. Only you see it.",
  sides: "{{party}} against {{foes}}.",
  party_one: "1 character",
  party_other: "{{count}} characters",
  foes_one: "1 foe",
  foes_other: "{{count}} foes",
  nobody: "Nothing to forecast",
  nobodyText: "It takes a living character and a standing foe. Objects do not count.",
  playing: "Playing the fight {{fights}} times with each tactic…",
  failed: "The forecast could not be made. Check your connection.",
  chances: "Chances with each tactic",
  tactic: { "no-effort": "No Effort", thrifty: "Thrifty", "all-out": "All out" },
  how: {
    "no-effort": "Nobody applies Effort. Attack abilities are still paid for.",
    thrifty: "One level of Effort an attack while half the Pool is left, and any that Edge makes free.",
    "all-out": "All the Effort that helps on every attack and defence, short of emptying a Pool.",
  },
  event: {
    won: "The party wins",
    fallen: "Someone is debilitated or dies",
    dead: "Someone dies",
    unfinished: "It does not end",
  },
  margins: "{{fights}} fights a tactic. Under each figure is its 95% margin.",
  cutOff: "One still going after {{limit}} rounds is cut off, and is not in the chart.",
  inDetail: "In detail",
  rounds: {
    title: "Rounds until it ends",
    usual_one: "Half end within 1 round, and nine in ten within {{most}}.",
    usual_other: "Half end within {{count}} rounds, and nine in ten within {{most}}.",
    bar_one: "{{rounds}} round: {{share}}",
    bar_other: "{{rounds}} rounds: {{share}}",
    none: "At 0, it ends before the next NPC turn.",
  },
  losses: {
    title: "Pool points lost",
    detail: "On average, to wounds, Effort and abilities.",
    of: "± {{margin}} of {{points}}",
  },
  assumes:
    "The party goes for the foe with the least health. Foes close in, and strike someone standing at random. Nobody flees.",
  leavesOut:
    "It leaves out cyphers, teamwork and cleverness, as well as rerolls, intrusions, healing and NPCs' special attacks. It uses none of the game's dice, and only you see it.",
};
