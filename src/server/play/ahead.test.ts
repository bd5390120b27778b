import { expect, test } from "vitest";
import { picturesIn, quotedIn } from "../../referee/text/document.ts";
import { exportOf, importInto } from "../archive/testkit/files.ts";
import { DAY } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { Member, openTable } from "../testkit/table.ts";
import { newPicture, quoting, showing } from "../testkit/writing.ts";

const speaker = { kind: "narrator" } as const;

test("two devices that publish at once post once", async () => {
  const { gm, one, sceneId } = await openTable();
  const postId = await gm.makes("save-post-ahead", { sceneId, speaker, document: prose("Anochece") });
  const verdicts = await Promise.all([1, 2].map(() => verdict(gm.tries("publish-post-ahead", { postId }))));
  expect(verdicts.toSorted()).toEqual(["200", "409 no-longer-ahead"]);
  expect((await one.page(sceneId)).entries).toHaveLength(1);
});

test("a picture waits with its post, through a sweep, an export and a change of chair", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const pictureId = await newPicture(gm);
  const postId = await gm.makes("save-post-ahead", { sceneId, speaker, document: showing(pictureId) });
  const sees = (member: Member, id = pictureId) => verdict(member.get(`/pictures/${id}`));

  const copy = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const [copied] = (await copy.game()).view.postsAhead;
  await copy.does("publish-post-ahead", { postId: copied?.id ?? "" });
  expect(await sees(copy, copied && picturesIn(copied.document)[0])).toBe("200");

  await gm.does("hand-chair", { memberId: (await two.game()).view.me.id });
  for (const _ of [1, 2]) {
    site.now += 16 * DAY;
    await Promise.all([one.game(), two.game()]);
  }
  await site.server.sweep();
  expect([await sees(two), await sees(one)]).toEqual(["200", "404 not-found"]);
  await two.does("publish-post-ahead", { postId });
  expect(await sees(one)).toBe("200");
});

test("a whisper that is deleted leaves the post that waits to quote it", async () => {
  const { gm, one, sceneId } = await openTable();
  const entryId = await one.writes(sceneId, "Entre nosotros", []);
  const post = { sceneId, speaker, document: quoting(entryId) };
  expect(await verdict(gm.tries("save-post-ahead", post))).toContain("quote-wider");
  await gm.does("save-post-ahead", { ...post, audience: [one.characterId] });
  await one.does("delete-post", { entryId });
  expect((await gm.game()).view.postsAhead.map(({ document }) => quotedIn(document))).toEqual([[]]);
});

test("an outcome that the GM has deleted does not stop a correction, and one that is withdrawn is not found", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { characterId } = one;
  const [rating, outcomes] = [{ stat: "might", difficulty: 4 } as const, { success: "Cede", failure: "Resiste" }];
  await gm.does("offer-task", { sceneId, title: "Abrir", characterIds: [characterId], rating, outcomes });
  site.dice.push(10);
  const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
  await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
  await gm.does("delete-post", { entryId: (await gm.page(sceneId)).entries.at(-1)?.id ?? "" });
  await gm.does("rerate-task", { entryId, difficulty: 3, circumstances: [], reason: "Error" });
  const hits = async () => (await ok(one.get("/search?q=cede"))).found.length;
  expect(await hits()).toBe(1);
  await gm.does("void-action", { entryId, reason: "Error" });
  expect(await hits()).toBe(0);
});
