import { ok } from "../../testkit/client.ts";
import { writePage } from "../../testkit/codex.ts";
import { npc, sheet } from "../../testkit/samples.ts";
import type { Member } from "../../testkit/table.ts";
import { newPicture } from "../../testkit/writing.ts";

/** Gives a game one of each thing, and returns their ids by the names that routes and bodies use. */
export async function furnish(gm: Member, player: Member) {
  const sceneId = await gm.makes("create-scene", { scene: { name: "El aljibe" } });
  const characterId = await player.makes("create-character", { sheet: sheet({ name: "Brezna", xp: 9 }) });
  await gm.does("review-character", { decisionId: await gm.owes("sheet-review"), verdict: "approved" });
  const pictureId = await newPicture(player);
  await player.does("set-portrait", { holderId: characterId, pictureId });
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.does("offer-task", { sceneId, title: "Trepar", characterIds: [characterId], rating });
  return {
    gameId: gm.gameId,
    sceneId,
    characterId,
    pictureId,
    decisionId: await player.owes("offer"),
    entryId: await player.writes(sceneId, "Hola"),
    npcId: await gm.makes("create-npc", { npc: npc() }),
    ...(await writePage(player, "La llave", "everyone")),
    memberId: (await player.game()).view.me.id,
    accountId: (await ok(player.device.get("/api/session"))).account.id as string,
    invitationId: (await ok(gm.device.post(`${gm.path}/invitations`, {}))).invitation.id as string,
    importId: "none",
    number: "0",
  };
}
