import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import { plainText } from "../../referee/text/document.ts";
import { Party, words } from "../testkit/party.ts";

type Changes = Partial<CommandInput<"save-post-ahead">>;

function body({ sceneId }: Party, text: string) {
  return { sceneId, speaker: { kind: "narrator" as const }, document: words(text) };
}

function save(party: Party, text: string, changes: Changes = {}) {
  return party.do("gm", "save-post-ahead", { ...body(party, text), ...changes });
}

function told(party: Party, memberId = "p1") {
  return party.timeline(memberId).flatMap((entry) => (entry.kind === "post" ? [plainText(entry.document).trim()] : []));
}

function ask(party: Party) {
  return party.do("gm", "write-post", { ...body(party, "Well?"), waitFor: [party.hero, party.ally] });
}

function pass(party: Party, ...memberIds: string[]) {
  for (const id of memberIds) party.do(id, "pass-reply", { decisionId: party.decision(id, "reply") });
}

test("a post waits unseen, and is published once with its speaker, readers and replies", () => {
  const party = new Party();
  const speaker = { kind: "npc" as const, id: party.npc() };
  const postId = save(party, "Psst", { speaker, audience: [party.hero], waitFor: "everyone" });
  expect([party.view("p1").postsAhead, told(party)]).toEqual([[], []]);
  party.do("gm", "publish-post-ahead", { postId });
  expect(party.try("gm", "publish-post-ahead", { postId })).toEqual({ code: "no-longer-ahead" });
  expect([told(party), told(party, "p2")]).toEqual([["Psst"], []]);
  expect(party.card("p1", "post").speaker.name).toBe("Beast");
  expect([party.owed("p1"), party.owed("p2"), party.view("gm").postsAhead]).toEqual([["reply"], [], []]);
});

test("a device that has not seen a change can neither overwrite nor publish it", () => {
  const party = new Party();
  const postId = save(party, "First");
  const savedAt = party.view("gm").postsAhead[0]?.savedAt ?? 0;
  save(party, "Second", { postId, savedAt });
  const stale = { code: "changed-meanwhile" };
  expect(party.try("gm", "save-post-ahead", { ...body(party, "Third"), postId, savedAt })).toEqual(stale);
  expect(party.try("gm", "publish-post-ahead", { postId, savedAt })).toEqual(stale);
  party.do("gm", "discard-post-ahead", { postId });
  expect(party.view("gm").postsAhead).toEqual([]);
});

test("one post goes out each time the last reply is in or lapses, in the GM's name", () => {
  const party = new Party();
  ask(party);
  save(party, "By hand");
  save(party, "Dusk", { when: "replied", waitFor: [party.hero] });
  save(party, "Night", { when: "replied" });
  pass(party, "p1");
  expect(told(party)).toEqual(["Well?"]);
  pass(party, "p2");
  expect(told(party)).toEqual(["Well?", "Dusk"]);
  expect(party.card("p1", "post")).toMatchObject({ authorId: "gm", by: null });
  expect([party.owed("gm"), party.owed("p1")]).toEqual([[], ["reply"]]);
  party.wait(25);
  expect(told(party)).toEqual(["Well?", "Dusk", "Night"]);
});

test("deleting the question is not everyone replying", () => {
  const party = new Party();
  const entryId = ask(party);
  save(party, "Dusk", { when: "replied" });
  party.do("gm", "delete-post", { entryId });
  expect(told(party)).toEqual([]);
});

test("a post whose reader has left is held, and the scene is the GM's to move on", () => {
  const party = new Party();
  ask(party);
  const postId = save(party, "Psst", { when: "replied", audience: [party.third] });
  party.do("gm", "edit-scene", { sceneId: party.sceneId, scene: { name: "Quay", cast: [party.hero, party.ally] } });
  pass(party, "p1", "p2");
  expect([party.view("gm").postsAhead, party.owed("gm")]).toMatchObject([[{ held: true }], ["move-on"]]);
  expect(party.try("gm", "publish-post-ahead", { postId })).toMatchObject({ code: "not-in-scene" });
});

test("the posts follow the chair", () => {
  const party = new Party();
  const postId = save(party, "Dusk");
  party.do("gm", "hand-chair", { memberId: "p3" });
  expect(party.view("gm").postsAhead).toEqual([]);
  expect(party.try("gm", "publish-post-ahead", { postId })).toEqual({ code: "forbidden" });
  party.do("p3", "publish-post-ahead", { postId });
  expect(party.card("p1", "post").authorId).toBe("p3");
});

test("only so many can wait, and only so much", () => {
  const [many, long] = [new Party(), new Party()];
  const text = "a".repeat(LIMITS.postCharacters);
  for (let count = 0; count < LIMITS.postsAhead; count += 1) save(many, "Dusk");
  for (let count = 0; count < 5; count += 1) save(long, text);
  for (const party of [many, long])
    expect(party.try("gm", "save-post-ahead", body(party, text))).toMatchObject({ code: "too-much-ahead" });
});
