import { expect, test } from "vitest";
import type { EntryView } from "../../../../contract/game/entries.ts";
import { linesOf } from "../../../kit/entries/brief.ts";
import type { CardView } from "../../../kit/entries/kinds.ts";
import { wording } from "../../../kit/entries/testkit/wording.ts";
import { arrange, entriesOf } from "./arrange.ts";

const STAMP = { sceneId: "scene", at: 0, authorId: null, audience: "everyone", by: null, voided: false } as const;

function post(id: string, characterId: string | null, audience: EntryView["audience"] = "everyone"): EntryView {
  const speaker = { kind: characterId ? "character" : "narrator", id: characterId, name: "" } as const;
  const document = { type: "doc" as const, content: [] };
  return { ...STAMP, id, audience, kind: "post", speaker, document, note: "", editedAt: null, pinned: false };
}

function roll(id: string, characterId: string, audience: EntryView["audience"] = "everyone"): CardView {
  return { ...STAMP, id, audience, kind: "roll", characterId, label: "", expression: "1d6", dice: [3], total: 3 };
}

const round = (id: string): CardView => ({ ...STAMP, id, kind: "round", round: 1, ended: false });

function flees(name: string, voided = false): CardView {
  const npcs = [{ id: name, name, group: { id: "group", name: "Cría" } }];
  return { ...STAMP, id: name, voided, kind: "deed", npcs, deed: { kind: "flee", label: "" } };
}

/** A fold is in brackets. */
function laidOut(entries: EntryView[], owedIds: string[] = []): string {
  return arrange(entries, { reading: "folded", kinds: wording.kinds, people: { a: "a", b: "b" }, owedIds })
    .map((block) => ("entry" in block ? block.id : `[${entriesOf(block).map(({ id }) => id)}]`))
    .join(" ");
}

test("a round's rolls gather under their owner's prose, or stand alone, and stay in their round", () => {
  const first = [round("R1"), roll("a1", "a"), roll("b1", "b"), post("GM", null), post("A", "a"), roll("a2", "a")];
  expect(laidOut([...first, round("R2"), roll("a3", "a")])).toBe("R1 [b1] GM A [a1,a2] R2 [a3]");
});

test("the rolls of a play-out stay below the agreement to it", () => {
  const told = { status: "agreed", windowId: "R", rounds: 0, stop: null } as const;
  const agreed: CardView = { ...STAMP, ...told, id: "yes", kind: "play-out", answers: [], atRisk: [] };
  expect(laidOut([round("R"), post("A", "a"), roll("a1", "a"), agreed, roll("a2", "a")])).toBe("R A [a1] yes [a2]");
});

test("outside a fight a roll never moves past what the GM says", () => {
  expect(laidOut([post("A", "a"), roll("a1", "a"), post("GM", null), roll("a2", "a")])).toBe("A [a1] GM [a2]");
});

test("what is owed and what is private stay cards, and no public roll goes under a whisper", () => {
  const entries = [roll("a1", "a"), roll("a2", "a"), roll("a3", "a", ["a"]), post("A", "a", ["a"])];
  expect(laidOut(entries, ["a2"])).toBe("[a1] a2 a3 A");
});

test("a group counts as one, without its voided cards", () => {
  const lines = linesOf([flees("Cría 1"), flees("Cría 2", true), flees("Cría 3")], wording);
  expect(lines.map(({ text, voided }) => [text, voided])).toEqual([
    ["Cría × 2 huyen", false],
    ["Cría 2 huye", true],
  ]);
});

test("what only the GM sees creatures regain folds into one line, which says so", () => {
  const regains = (name: string): CardView => {
    const holder = { id: name, name };
    const effect = { kind: "heal", amount: 2, eachRound: true } as const;
    const fallen = [
      { holder, effect, dice: [], lasts: null, armor: 0, moved: null, track: null, felled: false, secret: false },
    ];
    return {
      ...STAMP,
      id: name,
      audience: [],
      kind: "effects",
      event: "round",
      holder,
      label: "",
      fallen,
      maxPools: {},
    };
  };
  const cards = [regains("Madre"), regains("Padre")];
  expect(laidOut([round("R"), post("GM", null), ...cards])).toBe("R GM [Madre,Padre]");
  expect(linesOf(cards, wording)).toMatchObject([{ text: "Madre y Padre recuperan salud", secret: true }]);
});

test("all that a companion does is one line, below its character's, which names a poison", () => {
  const companion = { id: "pet", name: "Brea" };
  const npc = { id: "foe", name: "Cría 1" };
  const own = { ...STAMP, kind: "companion", companion, characterId: "a" } as const;
  const die = { die: 9, modifiers: [], difficulty: 2, target: 6, secret: false };
  const effects = [{ kind: "harm" as const, label: "Veneno", amount: 1, eachRound: true }];
  const wound = { damage: 3, dealt: 3, felled: false };
  const cards: CardView[] = [
    {
      ...own,
      id: "1",
      deed: { kind: "defence", npc, title: "" },
      roll: { ...die, die: 2, outcome: "failure" },
      wound: { ...wound, effects },
    },
    {
      ...own,
      id: "2",
      deed: { kind: "attack", npc },
      roll: { ...die, outcome: "success" },
      wound: { ...wound, felled: true },
    },
  ];
  expect(linesOf(cards.toSpliced(1, 0, roll("a1", "a")), wording)).toMatchObject([
    { id: "a1" },
    { text: "Cría 1 alcanza a Brea · Brea derriba a Cría 1", harm: "Brea: 3 de daño, Veneno" },
  ]);
});
