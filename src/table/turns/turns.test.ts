import { describe, expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { Party, sheet, words } from "../testkit/party.ts";
import { HOUR } from "../testkit/table.ts";
import { RESULTS_A_SCENE } from "./queue.ts";

type Writing = Partial<CommandInput<"write-post">>;

class Story extends Party {
  asks(rest: Writing = {}) {
    return this.writes("gm", { speaker: { kind: "narrator" }, waitFor: "everyone", ...rest });
  }

  writes(memberId: string, rest: Writing = {}) {
    const post = { sceneId: this.sceneId, speaker: { kind: "member" }, document: words("Well?") } as const;
    return this.do(memberId, "write-post", { ...post, ...rest });
  }

  passes(memberId: string) {
    this.do(memberId, "pass-reply", { decisionId: this.decision(memberId, "reply") });
  }

  recast(scene: Partial<CommandInput<"edit-scene">["scene"]>) {
    this.do("gm", "edit-scene", { sceneId: this.sceneId, scene: { name: "Quay", ...scene } });
  }

  /** Whom the scene waits for, as a member sees it. */
  awaited(memberId = "gm") {
    return this.view(memberId).decisions.flatMap(({ kind, characterIds }) => (kind === "reply" ? characterIds : []));
  }

  missed(memberId = "gm") {
    return this.view(memberId).members.map(({ missed }) => missed);
  }

  persuades(npcId: string, die = 15) {
    const task = { sceneId: this.sceneId, characterId: this.hero, title: "Persuade", stat: "intellect" } as const;
    return this.dice(die).do("p1", "attempt-task", { ...task, npcId, commitment: {} });
  }
}

describe("a reply", () => {
  test("is met by posting, acting or passing, and then the scene is the GM's until she posts", () => {
    const game = new Story();
    game.asks();
    expect([game.owed("p1"), game.owed("gm")]).toEqual([["reply"], []]);
    game.writes("p1");
    game.dice(3).do("p2", "roll-dice", { sceneId: game.sceneId, characterId: game.ally, dice: "1d6", label: "" });
    expect([game.awaited("p1"), game.owed("gm")]).toEqual([[game.third], []]);
    game.passes("p3");
    expect([game.owed("gm"), game.view("p1").decisions]).toEqual([["move-on"], []]);
    game.asks({ waitFor: undefined });
    expect([game.state.decisions, game.state.open]).toEqual([{}, {}]);
  });

  test("lapses in silence, which the GM alone sees and counts, unless its player is absent", () => {
    const game = new Story();
    game.do("gm", "mark-absent", { memberId: "p3", absent: true });
    game.asks();
    game.writes("p1");
    expect(game.awaited()).toEqual([game.ally]);
    game.wait(24);
    expect(game.view("gm").decisions).toMatchObject([{ kind: "move-on", silentIds: [game.third, game.ally] }]);
    expect(game.missed()).toEqual([undefined, undefined, 1, undefined]);
    expect(JSON.stringify(game.view("p2"))).not.toContain("missed");
  });

  test("keeps its time through a pause", () => {
    const game = new Story();
    game.asks({ waitFor: [game.hero] });
    game.do("gm", "pause-game", { paused: true });
    game.wait(100);
    game.do("gm", "pause-game", { paused: false });
    expect(game.view("p1").decisions).toMatchObject([{ kind: "reply", deadline: game.now + 24 * HOUR }]);
  });

  test("moves to a second post that waits, but not to a whisper or to another's post", () => {
    const game = new Story();
    const first = game.asks({ waitFor: [game.hero, game.ally] });
    const second = game.asks({ waitFor: [game.hero] });
    const whisper = game.asks({ audience: [game.hero] });
    const aside = game.writes("p3", { waitFor: [game.ally] });
    const posts = (memberId: string) => game.view(memberId).decisions.map(({ entry }) => entry.id);
    expect([posts("p1"), posts("p2")]).toEqual([
      [first, second, whisper, aside],
      [first, second, aside],
    ]);
    game.writes("p1");
    expect(game.owed("p1")).toEqual([]);
  });

  test("that is met in a whisper stays open for those who cannot read it, and is not missed", () => {
    const game = new Story();
    game.asks({ waitFor: [game.hero] });
    game.writes("p1", { audience: [] });
    game.writes("p1", { audience: [game.ally] });
    expect(["gm", "p1", "p2", "p3"].map((id) => game.awaited(id))).toEqual([[], [], [], [game.hero]]);
    expect(game.owed("gm")).toEqual(["move-on"]);
    game.wait(24);
    expect([game.awaited("p3"), game.missed()[1], game.view("gm").decisions[0]?.silentIds]).toEqual([
      [],
      undefined,
      undefined,
    ]);
  });

  test("is one for a player with two characters, and follows each to a new player", () => {
    const game = new Story({}, { severalCharacters: true });
    const second = game.seat("p1", sheet("Second"));
    game.asks({ waitFor: [game.hero, second] });
    expect(game.owed("p1")).toEqual(["reply"]);
    game.do("gm", "hand-character", { characterId: second, memberId: "p2", whispers: true });
    game.writes("p1");
    expect([game.awaited(), game.owed("p2")]).toEqual([[second], ["reply"]]);
  });

  test("is one for a player who takes over another character that the post waits for", () => {
    const game = new Story();
    game.asks({ waitFor: [game.hero, game.ally] });
    game.wait(10);
    game.do("gm", "hand-character", { characterId: game.hero, memberId: "p2", whispers: true });
    expect(game.view("p2").decisions).toMatchObject([
      { kind: "reply", characterIds: [game.hero, game.ally], deadline: game.now + 24 * HOUR },
    ]);
    game.passes("p2");
    expect(game.owed("gm")).toEqual(["move-on"]);
  });

  test("moves to the post of a new GM as it would to the old one's", () => {
    const game = new Story();
    game.asks({ waitFor: [game.hero] });
    game.do("gm", "hand-chair", { memberId: "p3" });
    const second = game.writes("p3", { speaker: { kind: "narrator" }, waitFor: [game.hero] });
    expect(game.view("p1").decisions.map(({ entry }) => entry.id)).toEqual([second]);
  });

  test("shows the end of its post as it now reads, and leaves the post whole", () => {
    const game = new Story();
    const entryId = game.asks();
    const document = words(`${"Rain falls. ".repeat(50)}Who knocks?`);
    game.do("gm", "edit-post", { entryId, document });
    game.do("gm", "pin-post", { entryId, pinned: true });
    expect(game.card("p1", "post").document).toEqual(document);
    expect(JSON.stringify(game.view("p1").decisions[0]?.entry)).toMatch(/"….{150,200}Who knocks\?"/);
  });

  const ENDINGS: Record<string, (game: Story, entryId: string) => unknown> = {
    "its post is deleted": (game, entryId) => game.do("gm", "delete-post", { entryId }),
    "its scene is closed": (game) => game.do("gm", "set-scene-status", { sceneId: game.sceneId, status: "closed" }),
    "its scene is hidden": (game) => game.recast({ hidden: true }),
    "its scene becomes talk": (game) => game.recast({ kind: "talk" }),
    "a fight starts": (game) =>
      game.do("gm", "start-fight", {
        sceneId: game.sceneId,
        characterIds: [game.ally],
        foes: { existing: [{ npcId: game.npc(), distance: "short" }] },
      }),
  };
  test.each(Object.entries(ENDINGS))("is dropped, with nothing left for the GM, when %s", (_, end) => {
    const game = new Story();
    end(game, game.asks());
    expect(Object.values(game.state.decisions).filter(({ kind }) => kind !== "initiative")).toEqual([]);
  });

  test("is not owed by one who can no longer read its post", () => {
    const game = new Story();
    const entryId = game.asks({ audience: [game.hero, game.ally, game.third] });
    game.do("gm", "remove-recipient", { entryId, readerId: game.hero });
    game.recast({ cast: [game.hero, game.third] });
    expect(game.awaited()).toEqual([game.third]);
    game.do("gm", "hand-character", { characterId: game.third, memberId: "p1", whispers: false });
    expect([game.awaited(), game.view("p1").decisions, game.owed("gm")]).toEqual([[], [], ["move-on"]]);
  });

  test("is asked of nobody in a talk scene, which an edit leaves so, and of no stranger", () => {
    const game = new Story();
    game.recast({ kind: "talk" });
    game.recast({});
    game.asks();
    expect(game.awaited()).toEqual([]);
    const post = { sceneId: game.sceneId, speaker: { kind: "member" }, document: words("Well?") } as const;
    expect(game.try("p1", "write-post", { ...post, waitFor: ["nobody"] })).toEqual({
      code: "not-found",
      field: "waitFor",
    });
  });
});

describe("the GM's move", () => {
  const told = (game: Story) => ["gm", "p1", "p2"].filter((id) => game.view(id).header.leftToGm);

  test("is told to each player once the replies that they can see are in, until she goes on in the open", () => {
    const game = new Story();
    game.asks({ waitFor: [game.hero] });
    expect(told(game)).toEqual([]);
    game.writes("p1", { audience: [] });
    expect(told(game)).toEqual(["p1"]);
    game.wait(24);
    game.asks({ audience: [game.hero] });
    expect(told(game)).toEqual(["p2"]);
    game.passes("p1");
    game.asks({ waitFor: [] });
    expect(told(game)).toEqual([]);
  });

  const ENDINGS: Record<string, (game: Story, entryId: string) => unknown> = {
    "she dismisses it": (game) => game.do("gm", "dismiss-queued", { decisionIds: [game.decision("gm", "move-on")] }),
    "its post is deleted": (game, entryId) => game.do("gm", "delete-post", { entryId }),
    "its scene becomes talk": (game) => game.recast({ kind: "talk" }),
  };
  test.each(Object.entries(ENDINGS))("is over when %s", (_, end) => {
    const game = new Story();
    const entryId = game.asks({ waitFor: [game.hero] });
    game.passes("p1");
    expect(told(game)).toEqual(["p1", "p2"]);
    end(game, entryId);
    expect(told(game)).toEqual([]);
  });
});

describe("a result", () => {
  test("waits for the GM's words once its die is final, out of the players' sight", () => {
    const game = new Story();
    game.task({}, {}, 15);
    game.task({ sealed: true }, {}, 15);
    expect(game.owed("gm")).toEqual([]);
    game.answer("keep");
    game.persuades(game.npc());
    expect([game.owed("gm"), game.view("p1").decisions]).toEqual([["result", "result"], []]);
    game.do("gm", "dismiss-queued", { decisionIds: [game.decision("gm", "result")] });
    expect(game.owed("gm")).toEqual(["result"]);
    game.asks({ waitFor: [] });
    expect(game.owed("gm")).toEqual([]);
  });

  test("needs no words if the outcome that came was written ahead", () => {
    const game = new Story();
    const npcId = game.npc();
    for (const outcomes of [{ success: "It yields" }, { failure: "It holds" }]) {
      const offer = game.offer({ npcId }, { outcomes });
      game.dice(15).do("p1", "take-task", { ...offer, commitment: {} });
      expect(game.owed("gm")).toEqual("success" in outcomes ? [] : ["result"]);
    }
  });

  test("gives way to later ones, and goes with its card or its scene", () => {
    const game = new Story();
    const npcId = game.npc();
    const ids = Array.from({ length: RESULTS_A_SCENE + 2 }, () => game.persuades(npcId));
    game.do("gm", "void-action", { entryId: ids.at(-1) ?? "", reason: "Test" });
    expect(game.view("gm").decisions.map(({ entry }) => entry.id)).toEqual(ids.slice(2, -1));
    game.do("gm", "set-scene-status", { sceneId: game.sceneId, status: "closed" });
    expect(game.state.decisions).toEqual({});
  });
});
