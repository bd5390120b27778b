import { account } from "./account.ts";
import { alerts } from "./alerts.ts";
import { archive } from "./archive.ts";
import { attack } from "./attack.ts";
import { audience } from "./audience.ts";
import { cards } from "./cards.ts";
import { characters } from "./characters.ts";
import { chronicle } from "./chronicle.ts";
import { commitment } from "./commitment.ts";
import { common } from "./common.ts";
import { creator } from "./creator.ts";
import { decisions } from "./decisions.ts";
import { desk } from "./desk.ts";
import { files } from "./files.ts";
import { finding } from "./finding.ts";
import { forecast } from "./forecast.ts";
import { frame } from "./frame.ts";
import { gm } from "./gm.ts";
import { gmFight } from "./gm-fight.ts";
import { growth } from "./growth.ts";
import { home } from "./home.ts";
import { imports } from "./imports.ts";
import { inventory } from "./inventory.ts";
import { manoeuvre } from "./manoeuvre.ts";
import { npcs } from "./npcs.ts";
import { orders } from "./orders.ts";
import { owner } from "./owner.ts";
import { people } from "./people.ts";
import { pictures } from "./pictures.ts";
import { play } from "./play.ts";
import { recovery } from "./recovery.ts";
import { refusals } from "./refusals.ts";
import { rules } from "./rules.ts";
import { scene } from "./scene.ts";
import { settings } from "./settings.ts";
import { team } from "./team.ts";
import { travel } from "./travel.ts";
import { turn } from "./turn.ts";
import { words } from "./words.ts";
import { workshop } from "./workshop.ts";
import { world } from "./world.ts";
import { writing } from "./writing.ts";

/** The texts that every page of the site may need. The rules reference loads apart. */
export const site = {
  alerts,
  common,
  commitment,
  decisions,
  desk,
  gm,
  gmFight,
  forecast,
  play,
  refusals,
  rules,
  frame,
  finding,
  people,
  characters,
  imports,
  files,
  creator,
  growth,
  inventory,
  account,
  settings,
  npcs,
  audience,
  writing,
  pictures,
  scene,
  cards,
  chronicle,
  home,
  words,
  turn,
  attack,
  manoeuvre,
  recovery,
  team,
  orders,
  archive,
  owner,
  workshop,
  world,
  travel,
} as const;
