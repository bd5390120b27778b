import type * as es from "../es/site.ts";
import { cards } from "./cards.ts";
import { chronicle } from "./chronicle.ts";
import { common } from "./common.ts";
import { decisions } from "./decisions.ts";
import { desk } from "./desk.ts";
import { frame } from "./frame.ts";
import { scene } from "./scene.ts";
import { sentence } from "./sentence.ts";
import { surroundings } from "./surroundings.ts";
import { words } from "./words.ts";

export const first: Record<keyof typeof es.first, object> = {
  cards,
  chronicle,
  common,
  decisions,
  desk,
  frame,
  scene,
  sentence,
  surroundings,
  words,
};

export const later: Record<keyof typeof es.later, () => Promise<object>> = {
  absence: async () => (await import("./absence.ts")).absence,
  accounts: async () => (await import("./accounts.ts")).accounts,
  ahead: async () => (await import("./ahead.ts")).ahead,
  alerts: async () => (await import("./alerts.ts")).alerts,
  archive: async () => (await import("./archive.ts")).archive,
  away: async () => (await import("./away.ts")).away,
  characters: async () => (await import("./characters.ts")).characters,
  codex: async () => (await import("./codex.ts")).codex,
  commitment: async () => (await import("./commitment.ts")).commitment,
  companions: async () => (await import("./companions.ts")).companions,
  corrected: async () => (await import("./corrected.ts")).corrected,
  corrections: async () => (await import("./corrections.ts")).corrections,
  creatures: async () => (await import("./creatures.ts")).creatures,
  editor: async () => (await import("./editor.ts")).editor,
  effects: async () => (await import("./effects.ts")).effects,
  fights: async () => (await import("./fights.ts")).fights,
  finding: async () => (await import("./finding.ts")).finding,
  forecast: async () => (await import("./forecast.ts")).forecast,
  forms: async () => (await import("./forms.ts")).forms,
  gmFight: async () => (await import("./gm-fight.ts")).gmFight,
  home: async () => (await import("./home.ts")).home,
  imports: async () => (await import("./imports.ts")).imports,
  intrusions: async () => (await import("./intrusions.ts")).intrusions,
  items: async () => (await import("./items.ts")).items,
  keeping: async () => (await import("./keeping.ts")).keeping,
  library: async () => (await import("./library.ts")).library,
  lists: async () => (await import("./lists.ts")).lists,
  members: async () => (await import("./members.ts")).members,
  moving: async () => (await import("./moving.ts")).moving,
  owner: async () => (await import("./owner.ts")).owner,
  packs: async () => (await import("./packs.ts")).packs,
  pages: async () => (await import("./pages.ts")).pages,
  pictures: async () => (await import("./pictures.ts")).pictures,
  recovery: async () => (await import("./recovery.ts")).recovery,
  refusals: async () => (await import("./refusals.ts")).refusals,
  rules: async () => (await import("./rules.ts")).rules,
  stash: async () => (await import("./stash.ts")).stash,
  story: async () => (await import("./story.ts")).story,
  storyFiles: async () => (await import("./story-files.ts")).storyFiles,
  tasks: async () => (await import("./tasks.ts")).tasks,
  teamwork: async () => (await import("./teamwork.ts")).teamwork,
  told: async () => (await import("./told.ts")).told,
  uses: async () => (await import("./uses.ts")).uses,
  workshop: async () => (await import("./workshop.ts")).workshop,
  world: async () => (await import("./world.ts")).world,
};
