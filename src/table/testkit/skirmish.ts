import type { Orders } from "../../contract/absence/orders.ts";
import { type Attack, Sheet } from "../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { conditionOf } from "../../referee/effects/running.ts";
import type { Distance } from "../../rules/index.ts";
import { Party } from "./party.ts";

export type Player = "p1" | "p2" | "p3";
export type FoeInput = Partial<NpcDetails> & { distance?: Distance };
export type NpcActionInput = CommandInput<"npc-act">["actions"][number];
export type ClawInput = Partial<Extract<NpcActionInput, { kind: "attack" }>>;

/** A sword at the first foe, unless it says otherwise. */
export type Aim = Partial<CommandInput<"attack">["attack"]> &
  Partial<Pick<CommandInput<"attack">, "commitment" | "team" | "decisionId">> & { with?: string };

export const PLAYERS = ["p1", "p2", "p3"] as const;

/** A medium melee weapon, unless the test says otherwise. */
export function weapon(name: string, changes: Partial<Attack> = {}): Attack {
  const medium = { kind: "melee", weight: "medium", damage: 4, range: "immediate", practiced: true };
  return Sheet.shape.attacks.element.parse({ name, ...medium, cost: 0, pool: "might", ...changes });
}

export function armor(rating: number, changes: Partial<Sheet["armor"][number]> = {}): Sheet["armor"][number] {
  return { name: `Armor ${rating}`, rating, speedCost: 0, suit: false, worn: true, shield: false, ...changes };
}

const ARMS = [weapon("Sword"), weapon("Bow", { kind: "ranged", range: "long" })];

/** The party, each with a sword and a bow of 4 damage. Foes are of hidden level 3, so target 9, health 9 and damage 3. */
export class Skirmish extends Party {
  foes: string[] = [];

  constructor(hero: Partial<Sheet> = {}, settings: Partial<Settings> = {}) {
    super({ ...hero, attacks: [...ARMS, ...(hero.attacks ?? [])] }, settings);
    for (const id of [this.ally, this.third]) this.adjust({ attacks: ARMS }, id);
  }

  get foe() {
    return this.foes[0];
  }

  pc(player: Player) {
    return { p1: this.hero, p2: this.ally, p3: this.third }[player];
  }

  /** What every action's command starts with. */
  as(player: Player) {
    return { sceneId: this.sceneId, characterId: this.pc(player) };
  }

  /** Starts a fight for all three, and stops at their initiative. */
  begin(...foes: FoeInput[]) {
    const existing = (foes.length > 0 ? foes : [{}]).map(({ distance = "immediate", ...npc }) => ({
      npcId: this.npc(npc),
      distance,
    }));
    this.foes = existing.map(({ npcId }) => npcId);
    const characterIds = PLAYERS.map((player) => this.pc(player));
    this.do("gm", "start-fight", { sceneId: this.sceneId, characterIds, foes: { existing } });
    return this;
  }

  initiative(player: Player, die: number) {
    const decisionId = this.decision(player, "initiative");
    return this.dice(die).do(player, "roll-initiative", { decisionId, commitment: {} });
  }

  /** The same, with everyone acting before the NPCs. */
  fight(...foes: FoeInput[]) {
    this.begin(...foes);
    for (const player of PLAYERS) this.initiative(player, 18);
    return this;
  }

  aim(player: Player, { with: name = "Sword", commitment = {}, team, decisionId, ...attack }: Aim = {}) {
    const plain = { weapon: { kind: "attack", name }, targetIds: this.foes.slice(0, 1) } as const;
    return { ...this.as(player), attack: { ...plain, ...attack }, commitment, team, decisionId };
  }

  attack(player: Player, aim: Aim, ...dice: number[]) {
    return this.dice(...dice).do(player, "attack", this.aim(player, aim));
  }

  manoeuvre(player: Player, manoeuvre: CommandInput<"manoeuvre">["manoeuvre"]) {
    return this.do(player, "manoeuvre", { ...this.as(player), manoeuvre });
  }

  /** The first foe attacks, for its own damage. */
  claw(player: Player, details: ClawInput = {}): NpcActionInput {
    return { kind: "attack", npcId: this.foe, characterIds: [this.pc(player)], ...details };
  }

  /** Everyone keeps their die and passes, and the GM posts. */
  npcTurn(actions: NpcActionInput[] = [], ...dice: number[]) {
    for (const player of PLAYERS) {
      if (this.owed(player).includes("reroll")) this.keep(player);
      while (this.owed(player).includes("action")) this.manoeuvre(player, { kind: "pass" });
    }
    this.dice(...dice).do("gm", "npc-turn", { decisionId: this.decision("gm", "npc-turn"), actions });
    return this;
  }

  npcAct(actions: NpcActionInput[], ...dice: number[]) {
    this.dice(...dice).do("gm", "npc-act", { sceneId: this.sceneId, actions });
  }

  /** With no commitment the defence is forgone. */
  defend(player: Player, commitment: CommandInput<"defend">["commitment"], ...dice: number[]) {
    return this.dice(...dice).do(player, "defend", { decisionId: this.decision(player, "defence"), commitment });
  }

  /** The body of a command by which one player takes an attack off another. */
  protecting(player: Player, ally: Player) {
    return { decisionId: this.decision(ally, "defence"), characterId: this.pc(player) };
  }

  keep(player: Player) {
    this.do(player, "answer-reroll", { decisionId: this.decision(player, "reroll"), answer: "keep" });
  }

  order(player: Player, orders: Partial<Orders>, ...dice: number[]) {
    const characterId = this.pc(player);
    const standing = this.state.characters[characterId].orders;
    this.dice(...dice).do(player, "set-orders", { characterId, orders: { ...standing, ...orders } });
  }

  grant(player: Player, what: CommandInput<"grant">["what"] = "action") {
    this.do("gm", "grant", { ...this.as(player), what });
  }

  afflict(holderId: string, kind: "dazed" | "stunned", rounds: number | null = 1) {
    this.do("gm", "afflict", { sceneId: this.sceneId, holderId, affliction: { kind, rounds } });
  }

  void(entryId: string) {
    this.do("gm", "void-action", { entryId, reason: "Test" });
  }

  rerate(entryId: string, difficulty: number, rest: Partial<CommandInput<"rerate-task">> = {}) {
    this.do("gm", "rerate-task", { entryId, difficulty, circumstances: [], reason: "Test", ...rest });
  }

  /** The code with which a command is refused. No die is scripted, so one that rolled would throw. */
  refusal<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>) {
    const result = this.try(memberId, name, input);
    return "code" in result ? result.code : null;
  }

  /** The target number of a roll, or of the latest. */
  target(entryId?: string) {
    return this.card("gm", "task", entryId).final?.target;
  }

  health(npcId = this.foe) {
    return this.state.npcs[npcId].health;
  }

  /** Might, Speed and Intellect. */
  pools(player: Player) {
    return Object.values(this.sheet(this.pc(player)).pools);
  }

  conditions(holderId: string) {
    return (this.state.characters[holderId] ?? this.state.npcs[holderId]).effects.flatMap(
      (held) => conditionOf(held) ?? [],
    );
  }
}
