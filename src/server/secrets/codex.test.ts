import { linking, UNLINKED, writePage } from "../testkit/codex.ts";
import { npc, prose } from "../testkit/samples.ts";
import { newPicture, showing } from "../testkit/writing.ts";
import { testSecrets } from "./testkit/pairs.ts";

const MISSING = "0123456789abcdef";
const speaker = { kind: "narrator" } as const;

testSecrets({
  "a page, its picture and who else was shown it": async ({ gm, two, sceneId }, pick) => {
    if (pick(false, true)) return { suspects: [MISSING, `${MISSING.slice(1)}g`], reveal: async () => {} };
    const pictureId = await newPicture(gm);
    const part = await writePage(gm, "La cisterna", [], showing(pictureId));
    await gm.does("edit-page", { pageId: part.pageId, changes: { pictureId } });
    await gm.does("reveal-part", { ...part, sceneId, to: [two.characterId] });
    return { suspects: [part.pageId, pictureId], reveal: () => gm.does("reveal-part", { ...part, to: "everyone" }) };
  },

  "the other parts of a page, and the other readers of one": async ({ site, gm, one, two, sceneId }, pick) => {
    const known = await writePage(gm, "El faro", [one.characterId]);
    const { pageId } = known;
    site.now += 1000;
    const partId = await gm.makes("add-part", { pageId, document: prose(pick("Llama a la Madre", "Avisa")) });
    if (pick(true, false)) {
      await gm.does("add-part", { pageId, document: prose("Branquias"), readers: [two.characterId] });
      await gm.does("move-part", { pageId, partId, beforeId: known.partId });
      await gm.does("reveal-part", { ...known, sceneId, to: [one.characterId, two.characterId] });
      await gm.does("set-part-readers", { ...known, readers: [one.characterId] });
    }
    return { suspects: [partId], reveal: () => gm.does("reveal-part", { pageId, partId, to: "everyone" }) };
  },

  "whether words are a link": async ({ gm, one, sceneId }, pick) => {
    const part = await writePage(gm, "La cisterna");
    const document = pick(linking(part.pageId), UNLINKED);
    await gm.does("write-post", { sceneId, speaker, document, waitFor: [one.characterId] });
    await writePage(gm, "El faro", "everyone", document);
    // A post in the player's voice, whose history is theirs to read.
    const voice = { kind: "character", id: one.characterId } as const;
    const entryId = await gm.makes("write-post", { sceneId, speaker: voice, document });
    await one.does("edit-post", { entryId, document: UNLINKED });
    await one.does("edit-post", { entryId, document: UNLINKED, note: "Perdón" });
    return { reveal: () => gm.does("set-part-readers", { ...part, readers: "everyone" }) };
  },

  "where a page appears": async ({ gm, two, sceneId }, pick) => {
    const npcId = await gm.makes("create-npc", { npc: npc() });
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    const document = pick(linking(npcId), UNLINKED);
    const voice = pick({ kind: "npc", id: npcId } as const, null) ?? speaker;
    await gm.does("write-post", { sceneId, speaker: voice, document, audience: [two.characterId] });
    await gm.does("write-post", { sceneId: hiddenId, speaker: voice, document });
    await gm.does("write-post", { sceneId, speaker, document: linking(npcId) });
    const { pageId } = await writePage(gm, "El faro", "everyone");
    const partId = await gm.makes("add-part", { pageId, document });
    return { reveal: () => gm.does("set-part-readers", { pageId, partId, readers: "everyone" }) };
  },

  "what the GM has added to a player's page": async ({ gm, one }, pick) => {
    const { pageId } = await writePage(one, "Mi diario");
    const secret = { pageId, document: prose("Miente") };
    const partId = pick(true, false) ? await gm.makes("add-part", secret) : MISSING;
    await one.does("delete-page", { pageId });
    return { suspects: [pageId], reveal: () => gm.tries("reveal-part", { pageId, partId, to: "everyone" }) };
  },

  "the page that a success would reveal": async ({ site, gm, one, sceneId }, pick) => {
    const { characterId } = one;
    const outcomes = pick({ reveal: await writePage(gm, "La trampilla") }, {});
    const rating = { stat: "might", difficulty: 4, disclosure: "open" } as const;
    await gm.does("offer-task", { sceneId, title: "Abrir", characterIds: [characterId], rating, outcomes });
    site.dice.push(10);
    const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    return { reveal: () => gm.does("rerate-task", { entryId, difficulty: 3, circumstances: [], reason: "Error" }) };
  },
});
