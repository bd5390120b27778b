import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import type { Invited } from "../../../src/contract/site/api.ts";
import { tokenOf } from "../../../src/server/testkit/client.ts";
import type { Gm } from "./gm.ts";
import { PASSWORD } from "./person.ts";
import type { Player } from "./player.ts";

// A table made through the API, for tests that are about what comes after.

/** Makes her the site's owner, and the GM of a game with the scene "El muelle". Returns the scene's id. */
export async function seedGame(gm: Pick<Gm, "name" | "api" | "site">): Promise<string> {
  await gm.api.post("/setup", { token: tokenOf(gm.site.setupUrl), name: gm.name, password: PASSWORD });
  await gm.api.post("/games", { settings: { name: "El Faro Hundido" } });
  await gm.api.does("create-scene", { scene: { name: "El muelle" } });
  return gm.api.idOf("El muelle");
}

/** Seats a player with an approved character that has 1 XP. Returns the character's id. */
export async function seedPlayer(gm: Gm, player: Player, sheet: Sheet, xp = 1): Promise<string> {
  const { url } = await gm.api.post<Invited>(`/games/${(await gm.api.view()).id}/invitations`, {});
  await player.api.post("/join", { token: tokenOf(url), account: { name: player.name, password: PASSWORD } });
  await player.api.does("create-character", { sheet: { ...sheet, xp } });
  await gm.api.does("review-character", { decisionId: await gm.api.owes("sheet-review"), verdict: "approved" });
  return gm.api.idOf(sheet.name);
}
