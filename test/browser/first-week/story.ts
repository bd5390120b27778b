import type { Gm } from "../testkit/gm.ts";
import type { People } from "../testkit/people.ts";
import type { Player } from "../testkit/player.ts";
import type { Site } from "../testkit/site.ts";

export const DRUMO_ADDRESS = "cuatro@example.org";

/** What each chapter is handed. A player goes by their character's name. */
export interface Story {
  readonly site: Site;
  readonly people: People;
  readonly gm: Gm;
  readonly brezna: Player;
  readonly oskil: Player;
  readonly tavira: Player;
  readonly drumo: Player;
}
