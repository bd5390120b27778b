import { newId } from "../common/random.ts";
import { ok } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { newPicture, quoting, showing } from "../testkit/writing.ts";
import { AMBUSH, testSecrets } from "./testkit/pairs.ts";

testSecrets({
  "the old whispers of a character that was handed over": async ({ site, gm, one, two, sceneId }, pick) => {
    const { characterId } = two;
    const suspects = [newId()];
    if (pick(true, false)) {
      suspects[0] = await gm.writes(sceneId, "La llave se esconde en el pozo", [characterId]);
      site.dice.push(4);
      await two.does("roll-dice", { sceneId, characterId, audience: [], dice: "1d6", label: "La trampa" });
    }
    const [mine, theirs] = [(await one.game()).view.me.id, (await two.game()).view.me.id];
    await gm.does("hand-character", { characterId, memberId: mine, whispers: false });
    await gm.writes(sceneId, "La marea sube", [characterId]);
    async function reveal() {
      await gm.does("hand-character", { characterId, memberId: theirs, whispers: true });
      await gm.does("hand-character", { characterId, memberId: mine, whispers: true });
    }
    return { suspects, reveal };
  },

  "a whisper that is withdrawn, and the reply that quoted it": async ({ gm, one, two, sceneId }, pick) => {
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    const audience = [one.characterId, two.characterId];
    const text = prose(pick("La llave", "El pozo"));
    const post = { sceneId: hiddenId, speaker: { kind: "narrator" }, audience } as const;
    const entryId = await gm.makes("write-post", { ...post, document: text });
    const content = text.content.filter((block) => block.type === "paragraph");
    const quote = { type: "blockquote" as const, attrs: { entryId, speaker: "" }, content };
    await gm.does("write-post", { ...post, document: { type: "doc", content: [quote] } });
    await gm.does("remove-recipient", { entryId, readerId: one.characterId });
    await gm.does("edit-scene", { sceneId: hiddenId, scene: { name: "La cripta" } });
    return { suspects: [entryId], reveal: () => gm.does("write-post", { ...post, sceneId, document: text }) };
  },

  "the new speaker of a post that was quoted before its scene was hidden": async ({ gm, sceneId }, pick) => {
    const cellar = await gm.makes("create-scene", { scene: { name: "El sótano" } });
    const entryId = await gm.writes(cellar, "Bajad");
    await gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: quoting(entryId) });
    await gm.does("edit-scene", { sceneId: cellar, scene: { name: "El sótano", hidden: true } });
    const id = await gm.makes("create-npc", { npc: npc({ name: pick("Ulmo", "Varda"), known: false }) });
    await gm.does("change-speaker", { entryId, speaker: { kind: "npc", id } });
    return {
      suspects: [entryId],
      reveal: () => gm.does("edit-scene", { sceneId: cellar, scene: { name: "El sótano" } }),
    };
  },

  "what goes on in a scene after leaving its cast": async ({ gm, one, two, sceneId }, pick) => {
    const cellar = await gm.makes("create-scene", { scene: { name: "El sótano" } });
    const characterIds = [one.characterId, two.characterId];
    const rating = { stat: "might", difficulty: 3 } as const;
    await gm.does("offer-task", { sceneId: cellar, title: "Trepar", characterIds, rating });
    await gm.does("edit-scene", { sceneId: cellar, scene: { name: "El sótano", cast: [two.characterId] } });
    const decisionId = await two.owes("offer");
    if (pick(true, false)) await two.does("pass-task", { decisionId, characterId: two.characterId });
    await gm.writes(sceneId, "Arriba llueve");
    return {
      suspects: [cellar, decisionId],
      reveal: () => gm.does("edit-scene", { sceneId: cellar, scene: { name: "El sótano" } }),
    };
  },

  "where an XP gift came from": async ({ gm, one, two }, pick) => {
    const scene = { name: pick("El sótano", "La cripta"), cast: [two.characterId] };
    const sceneId = await gm.makes("create-scene", { scene });
    const audience = pick<"everyone" | string[]>("everyone", []);
    const cardId = await gm.makes("intrude", { sceneId, audience, characterId: two.characterId, intrusion: AMBUSH });
    await two.does("answer-intrusion", { decisionId: await two.owes("intrusion"), accept: true });
    await two.does("give-xp", { decisionId: await two.owes("gift"), characterId: one.characterId, reason: "Gracias" });
    return {
      suspects: [sceneId, cardId],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: scene.name } }),
    };
  },

  "what was skipped over, or changed, among others' whispers": async ({ gm, one, two, sceneId }, pick) => {
    const intrude = () =>
      gm.makes("intrude", { sceneId, audience: [], characterId: two.characterId, intrusion: AMBUSH });
    await gm.writes(sceneId, "Antes");
    const cardId = await pick(intrude, async () => newId())();
    const entryId = await gm.writes(sceneId, "Después");
    await one.marksRead(sceneId, entryId, entryId);
    await one.marksRead(sceneId, entryId, cardId);
    if (pick(true, false))
      await two.does("answer-intrusion", { decisionId: await two.owes("intrusion"), accept: true });
    return { suspects: [cardId], reveal: () => gm.writes(sceneId, pick("Cae", "Sigue en pie")) };
  },

  "the place of a closed, hidden scene": async ({ gm, sceneId }, pick) => {
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    await gm.does("create-scene", { scene: { name: "El patio" } });
    if (pick(true, false)) {
      await gm.does("swap-scenes", { sceneId, otherId: hiddenId });
      await gm.does("set-scene-status", { sceneId: hiddenId, status: "closed" });
    }
    return {
      suspects: [hiddenId],
      reveal: () => gm.does("edit-scene", { sceneId: hiddenId, scene: { name: "La cripta" } }),
    };
  },

  "a whispered picture, a hidden NPC's portrait and another's draft": async ({ gm, two, sceneId }, pick) => {
    const post = { sceneId, speaker: { kind: "member" } } as const;
    const hide = async () => {
      const [handout, portrait] = [await newPicture(two), await newPicture(gm)];
      const entryId = await two.makes("write-post", { ...post, audience: [], document: showing(handout) });
      const holderId = await gm.makes("create-npc", { npc: npc({ known: false }) });
      await gm.does("set-portrait", { holderId, pictureId: portrait });
      const draft = { ...post, audience: "everyone", document: prose("Aún no"), note: "" };
      await two.device.post(`${two.path}/scenes/${sceneId}/draft`, { key: "k", replaces: [], draft });
      return [handout, portrait, entryId, holderId];
    };
    const suspects = await pick(hide, async () => [newId(), newId(), newId(), newId()])();
    return { suspects, reveal: () => two.tries("write-post", { ...post, document: showing(suspects[0] ?? "") }) };
  },

  "a hidden scene": async ({ site, gm }, pick) => {
    if (pick(true, false)) return { suspects: [newId(), newId()], reveal: async () => {} };
    const sceneId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    const entryId = await gm.writes(sceneId, "Aquí duerme");
    await gm.does("pin-post", { entryId, pinned: true });
    site.dice.push(4);
    await gm.does("roll-dice", { sceneId, dice: "1d6" });
    return {
      suspects: [sceneId, entryId],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: "La cripta" } }),
    };
  },

  "a scene with another cast": async (table, pick) => {
    if (pick(true, false)) return { suspects: [newId(), newId(), newId()], reveal: async () => {} };
    const { gm, two } = table;
    const sceneId = await gm.makes("create-scene", { scene: { name: "El sótano", cast: [two.characterId] } });
    const entryId = await two.writes(sceneId, "Bajo a solas");
    await gm.does("intrude", { sceneId, characterId: two.characterId, intrusion: AMBUSH });
    return {
      suspects: [sceneId, entryId, await two.owes("intrusion")],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: "El sótano" } }),
    };
  },

  "a hidden NPC": async ({ gm }, pick) => {
    if (pick(true, false)) return { suspects: [newId()], reveal: async () => {} };
    const npcId = await gm.makes("create-npc", { npc: npc({ known: false }) });
    const influence = { kind: "step", label: "Furioso", amount: 1 } as const;
    await gm.does("place-modifier", { holderId: npcId, effect: { influence, lasts: "until-removed" } });
    await gm.does("edit-npc", { npcId, changes: { level: 7 }, reason: "Ha comido" });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { known: true } }) };
  },

  "a whisper": async ({ gm, one, two, sceneId }, pick) => {
    await gm.writes(sceneId, "Antes");
    if (pick(true, false)) return { suspects: [newId(), newId()], reveal: async () => {} };
    const entryId = await two.writes(sceneId, "No me fío de Uno", []);
    await two.does("edit-post", { entryId, document: prose("Ni un pelo") });
    await gm.does("pin-post", { entryId, pinned: true });
    const deletedId = await gm.writes(sceneId, "Haces bien", [two.characterId]);
    await gm.does("delete-post", { entryId: deletedId });
    return { suspects: [entryId, deletedId], reveal: () => two.writes(sceneId, "Ni un pelo", [one.characterId]) };
  },

  "what an edit took out of a post": async ({ gm }, pick) => {
    const sceneId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    const pictureId = await pick(
      () => newPicture(gm),
      async () => newId(),
    )();
    const post = {
      sceneId,
      speaker: { kind: "narrator" },
      document: pick(showing(pictureId), prose("Duerme")),
    } as const;
    const entryId = await gm.makes("write-post", post);
    await gm.does("edit-post", { entryId, document: prose("Silencio") });
    await gm.does("edit-scene", { sceneId, scene: { name: "La cripta" } });
    return { suspects: [entryId, pictureId], reveal: () => gm.does("write-post", post) };
  },

  "mentions out of earshot, a private roll and others' notes": async ({ site, gm, one, two, sceneId }, pick) => {
    const content = [{ type: "mention" as const, attrs: { id: one.characterId, label: "Ysolt" } }];
    const document = { type: "doc" as const, content: [{ type: "paragraph" as const, content }] };
    const post = { sceneId, speaker: { kind: "narrator" }, document } as const;
    if (pick(true, false)) return { suspects: [newId()], reveal: async () => {} };
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    await gm.does("write-post", { ...post, sceneId: hiddenId });
    await gm.does("write-post", { ...post, audience: [two.characterId] });
    for (const { device, path } of [gm, two]) await ok(device.post(`${path}/notes`, { text: "Traición", revision: 0 }));
    site.dice.push(3);
    const roll = { sceneId, characterId: two.characterId, dice: "1d6", label: "Robar" };
    return {
      suspects: [await two.makes("roll-dice", { ...roll, audience: [] })],
      reveal: () => gm.does("write-post", post),
    };
  },
});
