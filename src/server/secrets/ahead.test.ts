import { prose } from "../testkit/samples.ts";
import { newPicture, showing } from "../testkit/writing.ts";
import { testSecrets } from "./testkit/pairs.ts";

const rating = { stat: "might", difficulty: 4, disclosure: "open" } as const;

testSecrets({
  "the outcome that was not posted": async ({ site, gm, one, sceneId }, pick) => {
    const { characterId } = one;
    const outcomes = { success: pick("Hay un rubí", ""), failure: "Sigue cerrado" };
    await gm.does("offer-task", { sceneId, title: "Abrir", characterIds: [characterId], rating, outcomes });
    site.dice.push(10);
    const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    await gm.does("rerate-task", { entryId, difficulty: 5, circumstances: [], reason: "Error" });
    return { reveal: () => gm.does("rerate-task", { entryId, difficulty: 3, circumstances: [], reason: "Error" }) };
  },

  "the posts that wait": async ({ gm, one, sceneId }, pick) => {
    const post = { sceneId, speaker: { kind: "narrator" } } as const;
    await gm.does("write-post", { ...post, document: prose("Decid"), waitFor: [one.characterId] });
    const document = prose(pick("Cae la noche", "Amanece"));
    const postId = await gm.makes("save-post-ahead", { ...post, document, when: "replied", waitFor: "everyone" });
    const pictureId = await newPicture(gm);
    if (pick(true, false)) await gm.does("save-post-ahead", { ...post, document: showing(pictureId) });
    await one.tries("publish-post-ahead", { postId });
    await one.tries("discard-post-ahead", { postId });
    return { suspects: [postId, pictureId], reveal: () => one.writes(sceneId, "Esperamos") };
  },

  "the outcomes of a sealed task": async ({ site, gm, one, sceneId }, pick) => {
    const { characterId } = one;
    await gm.does("offer-task", {
      sceneId,
      title: "Registrar",
      characterIds: [characterId],
      rating: { ...rating, difficulty: pick(2, 6), sealed: true },
      outcomes: { success: "Una trampilla", failure: pick("Polvo", "") },
    });
    site.dice.push(10);
    const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    return { reveal: () => gm.does("unseal-task", { entryId }) };
  },
});
