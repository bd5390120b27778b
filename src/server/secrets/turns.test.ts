import { HOUR, MINUTE } from "../common/time.ts";
import { prose } from "../testkit/samples.ts";
import type { Member } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

function asks(gm: Member, sceneId: string, text: string, audience: "everyone" | string[] = "everyone") {
  const post = { sceneId, audience, speaker: { kind: "narrator" }, document: prose(text) } as const;
  return gm.makes("write-post", { ...post, waitFor: "everyone" });
}

testSecrets({
  "a whisper that waits, beside a post that waits for all": async ({ gm, two, sceneId }, pick) => {
    await asks(gm, sceneId, "Llaman a la puerta");
    if (pick(true, false)) await asks(gm, sceneId, "Reconoces la voz", [two.characterId]);
    const reveal = () => asks(gm, sceneId, pick("Era el farero", "No era nadie"));
    return { reveal };
  },

  "a reply that is whispered": async ({ site, gm, one, two, sceneId }, pick) => {
    await asks(gm, sceneId, "Llaman a la puerta");
    await one.writes(sceneId, "Abro");
    if (pick(true, false)) await two.writes(sceneId, "Me escondo", []);
    site.now += 2 * MINUTE;
    return { reveal: () => two.writes(sceneId, pick("Estaba escondido", "Estaba dormido")) };
  },

  "a whisper of the GM's once all have replied": async ({ gm, one, two, sceneId }, pick) => {
    await asks(gm, sceneId, "Llaman a la puerta");
    for (const player of [one, two]) await player.writes(sceneId, "Abro");
    if (pick(true, false)) await asks(gm, sceneId, "Reconoces la voz", [two.characterId]);
    return { reveal: () => asks(gm, sceneId, pick("Era el farero", "No era nadie")) };
  },

  "a reply that is whispered before a hand-over": async ({ site, gm, one, two, sceneId }, pick) => {
    await asks(gm, sceneId, "Llaman a la puerta");
    if (pick(true, false)) await two.writes(sceneId, "Me escondo", []);
    const memberId = (await two.game()).view.me.id;
    await gm.does("hand-character", { characterId: one.characterId, memberId, whispers: true });
    site.now += 2 * MINUTE;
    return { reveal: () => two.writes(sceneId, pick("Estaba escondido", "Estaba dormido")) };
  },

  "a turn that is missed, or met in a whisper": async ({ site, gm, one, two, sceneId }, pick) => {
    await gm.does("change-settings", { settings: { name: "La salina", windowHours: 4 } });
    await asks(gm, sceneId, "Llaman a la puerta");
    await one.does("pass-reply", { decisionId: await one.owes("reply") });
    if (pick(true, false)) await two.writes(sceneId, "Me escondo", []);
    site.now += 5 * HOUR;
    await site.server.sweep();
    const memberId = (await one.game()).view.me.id;
    return { reveal: () => gm.does("hand-chair", { memberId }) };
  },
});
