import { expect, test } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import { words } from "../testkit/party.ts";
import { type ClawInput, Skirmish } from "../testkit/skirmish.ts";

type Deed = CommandInput<"companion-act">["deed"];

/** The hero has a hound of level 3, so health 9 and damage 3, which needs a 6 against the usual foe. */
class WithHound extends Skirmish {
  readonly hound: string;

  constructor(details: Partial<NpcDetails> = {}) {
    super();
    this.hound = this.npc({ name: "Hound", ...details });
    this.do("gm", "set-companion", { npcId: this.hound, characterId: this.hero });
  }

  deed(deed: Deed = { kind: "attack", targetId: this.foe }) {
    return { sceneId: this.sceneId, npcId: this.hound, deed };
  }

  bite(...dice: number[]) {
    return this.dice(...dice).do("p1", "companion-act", this.deed());
  }

  maul(details: ClawInput = {}, ...dice: number[]) {
    this.npcAct([this.claw("p1", { ...details, characterIds: [this.hound] })], ...dice);
  }

  dodge(...dice: number[]) {
    return this.dice(...dice).do("p1", "companion-defend", { decisionId: this.decision("p1", "companion-defence") });
  }

  closeWindow(...dice: number[]) {
    const { sceneId } = this;
    this.dice(...dice).do("gm", "close-window", { sceneId, round: this.state.fights[sceneId].round });
  }
}

test.each([
  [1, 12],
  [2, 9],
  [3, 6],
  [4, 3],
])("fight.companion: at level %i it needs %i to hit a foe of level 3", (level, target) => {
  const table = new WithHound({ level }).fight();
  table.void(table.bite(target - 1));
  expect(table.card("gm", "companion")).toMatchObject({ roll: { target, outcome: "failure" }, wound: null });
  table.bite(target);
  expect(table.health()).toBe(9 - level);
});

test("fight.companion: it has one action a window, apart from its character's, and no special results", () => {
  const table = new WithHound().fight({ armor: 1 });
  expect(table.owed("p1")).toEqual(["action", "companion-action"]);
  expect(table.refusal("p2", "companion-act", table.deed())).toBe("forbidden");
  table.bite(20);
  expect([table.health(), table.owed("p1")]).toEqual([7, ["action"]]);
  expect(table.refusal("p1", "companion-act", table.deed())).toBe("no-action-left");
  table.npcTurn().bite(1);
  expect([table.owed("p1"), table.owed("gm")]).toEqual([["action"], []]);
});

test("fight.companion: it acts in the opening window only if its character does, and must first get within reach", () => {
  const table = new WithHound().begin({ distance: "short" });
  for (const player of ["p1", "p2", "p3"] as const) table.initiative(player, 2);
  expect(table.owed("p1")).not.toContain("companion-action");
  table.npcTurn();
  expect(table.refusal("p1", "companion-act", table.deed())).toBe("out-of-reach");
  table.do("p1", "companion-act", table.deed({ kind: "move", targetId: table.foe, closer: true }));
  table.npcTurn().bite(6);
  expect(table.health()).toBe(6);
});

test("fight.companion: it defends before it acts, its Armor counts, and at 0 health it falls until it is healed", () => {
  const table = new WithHound({ armor: 1 }).fight();
  table.maul();
  expect(table.refusal("p1", "companion-act", table.deed())).toBe("defend-first");
  table.dodge(6);
  table.maul({ blow: { damage: 5 }, second: { damage: 6 } });
  table.dodge(5);
  expect(table.health(table.hound)).toBe(5);
  const last = table.dodge(5);
  expect([table.card("p2", "companion").wound?.felled, table.owed("p1")]).toEqual([true, ["action"]]);
  table.void(last);
  expect([table.health(table.hound), table.owed("p1")]).toEqual([5, ["action", "companion-action"]]);

  table.maul({ blow: { damage: 9 }, surprise: "hits" });
  expect(table.npcTurn().owed("p1")).toEqual(["action"]);
  table.do("gm", "place-effects", { holderId: table.hound, label: "Salve", effects: [{ kind: "heal", amount: 2 }] });
  expect([table.health(table.hound), table.npcTurn().owed("p1")]).toEqual([2, ["action", "companion-action"]]);
});

test("fight.companion: one answer rolls all its defences, each with its die, until it falls", () => {
  const table = new WithHound().fight();
  for (const damage of [4, 4, 5, 1]) table.maul({ blow: { damage } });
  const [first] = table.view("p1").decisions.filter(({ kind }) => kind === "companion-defence");
  table.dice(2, 6, 2).do("p1", "companion-defend", { decisionId: first.id, all: true });
  expect([table.health(table.hound), table.owed("p1")]).toEqual([0, ["action"]]);
});

test("fight.companion: a stun takes one action from it, as from a PC", () => {
  const table = new WithHound().fight();
  table.maul({ blow: { inflicts: { kind: "stunned", rounds: 1 } } });
  table.dodge(2);
  expect(table.owed("p1")).toEqual(["action"]);
  expect(table.npcTurn().owed("p1")).toEqual(["action", "companion-action"]);
});

test("fight.companion: a poisoned bite goes on harming it", () => {
  const table = new WithHound().fight();
  const poison = { kind: "harm", amount: 2, eachRound: true, lasts: { for: "rounds", amount: 1 } } as const;
  table.maul({ blow: { effects: [poison] } });
  table.dodge(2);
  expect(table.card("p1", "companion").wound?.effects).toMatchObject([{ kind: "harm", eachRound: true }]);
  table.bite(2);
  expect(table.npcTurn().health(table.hound)).toBe(4);
});

test("fight.companion: in silence it defends and passes, and no standing order aims at it", () => {
  const table = new WithHound().fight();
  table.order("p1", { fallback: { kind: "attack", name: "Sword" } });
  table.maul();
  table.closeWindow(6, 9);
  expect([table.health(table.hound), table.health()]).toEqual([9, 5]);
  expect(table.card("p1", "companion")).toMatchObject({ deed: { kind: "pass" }, by: "default" });
  expect(table.owed("gm")).toEqual(["npc-turn"]);
});

test("fight.companion: under orders it defends at once, and attacks at the deadline", () => {
  const table = new WithHound().fight();
  table.do("p1", "order-companion", { npcId: table.hound, orders: { defend: true, fallback: "attack" } });
  table.maul({}, 5);
  table.closeWindow(6);
  expect([table.health(table.hound), table.health(), table.card("p1", "companion").by]).toEqual([6, 6, "order"]);
});

test("fight.companion: its help gives +1, and the GM rates its task", () => {
  const table = new WithHound();
  table.do("p1", "companion-act", table.deed({ kind: "help", allyId: table.hero, task: "Climb" }));
  expect(table.card("p1", "task", table.task({}, {}, 11)).outcome).toBe("success");
  table.do("p1", "companion-act", table.deed({ kind: "task", title: "Track the thief" }));
  table.dice(9).do("gm", "rate-companion", { decisionId: table.decision("gm", "companion-task"), difficulty: 4 });
  expect(table.card("p2", "companion").roll).toMatchObject({ target: 9, outcome: "success" });
});

test("a companion's roll is re-rated with the same die, and later blows are played again", () => {
  const table = new WithHound().fight({ health: 6 });
  const bite = table.bite(5);
  table.attack("p1", {}, 9);
  table.rerate(bite, 2);
  expect([table.health(), table.card("gm", "companion", bite).wound?.felled]).toEqual([0, false]);
  table.rerate(bite, 3);
  expect([table.health(), table.card("gm", "companion", bite).wound]).toEqual([2, null]);

  table.maul({ second: { damage: 2 } });
  const dodge = table.dodge(5);
  table.dodge(5);
  table.rerate(dodge, 2);
  expect(table.health(table.hound)).toBe(9);
});

test.each([
  [true, 9],
  [false, 7],
])("a companion's defence is asked for again, and its second goes if it hung on the hit (%s)", (onlyOnHit, health) => {
  const table = new WithHound().fight();
  table.maul({ second: { damage: 2, onlyOnHit } });
  const entryId = table.dodge(2);
  table.dodge(2);
  table.do("gm", "void-action", { entryId, again: true, reason: "Test" });
  expect(table.health(table.hound)).toBe(health);
  table.dodge(6);
  expect([table.health(table.hound), table.owed("p1")]).toEqual([health, ["action", "companion-action"]]);
});

test("its figures and its voice are its character's player's, until the GM takes it back", () => {
  const table = new WithHound().fight();
  const { hound: npcId, sceneId } = table;
  const seen = (who: string) => table.view(who).npcs.find(({ id }) => id === npcId);
  const post = { sceneId, speaker: { kind: "npc", id: npcId }, document: words("Woof") } as const;
  expect(seen("p1")).toMatchObject({ level: 3, health: { now: 9 }, companion: { damage: 3 }, secrets: null });
  expect([seen("p2")?.health, seen("p2")?.companion]).toEqual([null, undefined]);
  expect(table.refusal("p2", "write-post", post)).toBe("forbidden");
  table.do("p1", "edit-post", { entryId: table.do("p1", "write-post", post), document: words("Grr") });
  expect(table.refusal("gm", "set-side", { sceneId, npcIds: [npcId], side: "foes" })).toBe("is-companion");

  table.do("gm", "set-companion", { npcId, characterId: null });
  expect([table.owed("p1"), seen("p1")?.health]).toEqual([["action"], null]);
  expect(table.refusal("p1", "write-post", post)).toBe("forbidden");
  expect(table.view("p1").fights[0].others).toMatchObject([{ id: npcId, side: "party", controllerId: null }]);
});

function withAbility(effect: object) {
  const ability = { name: "Call", cost: 0, pool: "intellect", eases: 0, text: "" };
  const effects = [{ kind: "companion", amount: 2, armor: 1, ...effect }];
  return new Skirmish({ abilities: [{ ...ability, effects }] } as Partial<Sheet>);
}

test("fight.companion: one that an ability calls up stays as long as the effect, or until the use is voided", () => {
  const table = withAbility({ when: "action", lasts: { for: "rounds", amount: 1 } }).fight();
  const call = () => table.do("p1", "use-ability", { ...table.as("p1"), ability: "Call" });
  const called = () => table.view("p1").npcs.filter(({ companionOf }) => companionOf === table.hero);
  table.void(call());
  expect(called()).toEqual([]);
  call();
  expect(called()).toMatchObject([{ name: "Call", level: 2, health: { max: 6 }, companion: { armor: 1 } }]);
  expect(table.npcTurn().owed("p1")).toContain("companion-action");
  table.do("gm", "close-window", { sceneId: table.sceneId, round: 1 });
  expect([table.npcTurn().owed("p1"), called()]).toEqual([["action"], []]);
});

test("fight.companion: one whose effect is ended by mistake comes back with its name and its wounds", () => {
  const table = withAbility({ when: "action", lasts: { for: "hours" } });
  table.do("p1", "use-ability", { ...table.as("p1"), ability: "Call" });
  const [{ id }] = table.state.characters[table.hero].effects;
  table.do("gm", "edit-npc", { npcId: id, changes: { name: "Chispa", health: 2 }, reason: "Test" });
  const ending = table.do("gm", "end-effect", { holderId: table.hero, effectId: id });
  expect(table.state.npcs[id]).toBeUndefined();
  table.void(ending);
  expect(table.state.npcs[id]).toMatchObject({ name: "Chispa", health: 2, companionOf: table.hero });
});

test("fight.companion: a blow that is corrected while it is gone counts when it comes back", () => {
  const table = withAbility({ when: "action", lasts: { for: "hours" } }).fight();
  table.do("p1", "use-ability", { ...table.as("p1"), ability: "Call" });
  const [{ id }] = table.state.characters[table.hero].effects;
  const maul = (damage: number, die: number) => {
    table.npcAct([table.claw("p1", { characterIds: [id], blow: { damage } })]);
    return table.dice(die).do("p1", "companion-defend", { decisionId: table.decision("p1", "companion-defence") });
  };
  const [hit, miss] = [maul(4, 2), maul(2, 9)];
  const ending = table.do("gm", "end-effect", { holderId: table.hero, effectId: id });
  table.void(hit);
  table.rerate(miss, 5);
  expect(table.state.npcs[id]).toBeUndefined();
  table.void(ending);
  expect(table.health(id)).toBe(6 - 1);
});

test("fight.companion: one that an ability always gives is named once", () => {
  const table = withAbility({ when: "always" });
  const naming = { characterId: table.hero, source: "Call", name: "Chispa" };
  expect(table.refusal("p2", "name-companion", naming)).toBe("forbidden");
  const id = table.do("p1", "name-companion", naming);
  expect(table.state.npcs[id]).toMatchObject({ name: "Chispa", level: 2, companionOf: table.hero });
  expect(table.refusal("p1", "name-companion", naming)).toBe("not-on-sheet");
});

test("fight.companion: one whose effect ends leaves the encounters that were prepared with it", () => {
  const table = withAbility({ when: "action", lasts: { for: "hours" } });
  table.do("p1", "use-ability", { ...table.as("p1"), ability: "Call" });
  const [{ id }] = table.state.characters[table.hero].effects;
  const foes = { existing: [{ npcId: id, distance: "short" as const }] };
  table.do("gm", "save-encounter", { encounter: { name: "Betrayal", notes: "", foes } });
  table.do("gm", "end-effect", { holderId: table.hero, effectId: id });
  expect(table.view("gm").encounters).toMatchObject([{ foes: { existing: [] } }]);
});
