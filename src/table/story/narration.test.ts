import { expect, test } from "vitest";
import { plainText } from "../../referee/text/document.ts";
import { Party } from "../testkit/party.ts";

function climbing(game: Party, narration: string, audience: "everyone" | string[] = "everyone") {
  game.offer({ difficulty: 3 }, { audience });
  return { decisionId: game.decision("p1", "offer"), characterId: game.hero, commitment: {}, narration };
}

test("the words that come with a roll are posted as typed, just before it and to its readers", () => {
  const game = new Party();
  const body = climbing(game, "- Allá voy -dice.\r\n\r\n* salta *", [game.hero]);
  game.dice(12).do("p1", "take-task", body);

  const [post, roll] = game.timeline("gm").slice(-2);
  expect([post?.kind, roll?.kind]).toEqual(["post", "task"]);
  expect(post).toMatchObject({ speaker: { kind: "character", id: game.hero }, audience: roll?.audience });
  const { content } = game.card("p1", "post").document;
  expect(content.map((block) => plainText({ type: "doc", content: [block] }))).toEqual([
    "- Allá voy -dice.",
    "* salta *",
  ]);
  expect(() => game.card("p2", "post")).toThrow();
});

test("a refused roll posts nothing, and a forum's secret tag stops the roll", () => {
  const game = new Party();
  const body = climbing(game, "Salto.");
  expect(game.try("p1", "take-task", { ...body, commitment: { effort: 6 } })).toMatchObject({
    code: "effort-over-limit",
  });
  expect(game.try("p1", "take-task", { ...body, narration: "[private]Miento[/private]" })).toEqual({
    code: "secret-tag",
    field: "narration",
  });
  game.dice(12).do("p1", "take-task", { ...body, narration: " \n " });
  expect(() => game.card("gm", "post")).toThrow();
});
