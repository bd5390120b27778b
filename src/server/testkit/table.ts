import { onTestFinished } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import type { DecisionKind } from "../../contract/game/views.ts";
import type { Done, Game, Invite, Page } from "../../contract/site/api.ts";
import type { ServerOptions } from "../start.ts";
import { type Answer, Client, ok, tokenOf } from "./client.ts";
import { type Copy, copyOf } from "./copies.ts";
import { prose, sheet } from "./samples.ts";
import { openSite, PASSWORD, setUpOwner, type TestSite } from "./site.ts";

/** One person in one game. */
export class Member {
  readonly device: Client;
  readonly gameId: string;
  readonly path: string;
  characterId = "";

  constructor(device: Client, gameId: string) {
    this.device = device;
    this.gameId = gameId;
    this.path = `/api/games/${gameId}`;
  }

  get(path: string): Promise<Answer> {
    return this.device.get(this.path + path);
  }

  tries<Name extends CommandName>(name: Name, body: CommandInput<Name>, key?: string): Promise<Answer> {
    return this.device.post(`${this.path}/commands/${name}`, body, key ? { "idempotency-key": key } : {});
  }

  does<Name extends CommandName>(name: Name, body: CommandInput<Name>, key?: string): Promise<Done> {
    return ok(this.tries(name, body, key));
  }

  /** Returns the id of what the command made. */
  async makes<Name extends CommandName>(name: Name, body: CommandInput<Name>): Promise<string> {
    const { id } = await this.does(name, body);
    if (id === null) throw new Error(`${name} made nothing`);
    return id;
  }

  writes(sceneId: string, text: string, audience: "everyone" | string[] = "everyone"): Promise<string> {
    return this.makes("write-post", { sceneId, audience, speaker: { kind: "member" }, document: prose(text) });
  }

  game(): Promise<Game> {
    return ok(this.get(""));
  }

  page(sceneId: string, query = ""): Promise<Page> {
    return ok(this.get(`/scenes/${sceneId}/entries${query}`));
  }

  marksRead(sceneId: string, entryId: string, fromId?: string): Promise<Answer> {
    return this.device.post(`${this.path}/scenes/${sceneId}/read`, { fromId, entryId });
  }

  async sheet(): Promise<Sheet | null | undefined> {
    return (await this.game()).view.characters.find(({ id }) => id === this.characterId)?.sheet;
  }

  /** The id of the latest decision of this kind that is theirs to answer. */
  async owes(kind: DecisionKind): Promise<string> {
    const decision = (await this.game()).view.decisions.findLast((open) => open.kind === kind && open.mine);
    if (!decision) throw new Error(`No ${kind} is open`);
    return decision.id;
  }

  async invites(invite: Partial<Invite> = {}): Promise<string> {
    return tokenOf((await ok(this.device.post(`${this.path}/invitations`, invite))).url);
  }
}

/** The same person in the same session, whose requests reach another server. */
export function through(server: { readonly url: string }, member: Member): Member {
  const device = Object.assign(new Client(server), { cookie: member.device.cookie });
  return Object.assign(new Member(device, member.gameId), { characterId: member.characterId });
}

export async function startGame(device: Client, name = "La salina"): Promise<Member> {
  return new Member(device, (await ok(device.post("/api/games", { settings: { name } }))).gameId);
}

export async function addPlayer(site: TestSite, gm: Member, name: string, invite?: Partial<Invite>): Promise<Member> {
  const device = new Client(site);
  await ok(device.post("/api/join", { token: await gm.invites(invite), account: { name, password: PASSWORD } }));
  return new Member(device, gm.gameId);
}

export interface Table {
  readonly site: TestSite;
  readonly gm: Member;
  readonly one: Member;
  readonly two: Member;
  readonly sceneId: string;
}

/** A GM who owns the site, one scene, and the players Uno and Dos, each with an approved character that has 1 XP. */
export async function setTable(site: TestSite): Promise<Table> {
  const gm = await startGame(await setUpOwner(site));

  async function player(name: string, characterName: string): Promise<Member> {
    const member = await addPlayer(site, gm, name);
    member.characterId = await member.makes("create-character", { sheet: sheet({ name: characterName, xp: 1 }) });
    await gm.does("review-character", { decisionId: await gm.owes("sheet-review"), verdict: "approved" });
    return member;
  }

  const one = await player("Uno", "Ysolt");
  const two = await player("Dos", "Quirce");
  return { site, gm, one, two, sceneId: await gm.makes("create-scene", { scene: { name: "La torre" } }) };
}

/** With any of these options a table would have been stored otherwise, or elsewhere. */
const NOT_IN_A_COPY = ["url", "clock", "dataDir", "databaseUrl"];

/** Tables that earlier tests have set. Each is lent to one site at a time, so two sites never share an id or a session. */
const spares: { readonly table: Table; readonly copy: Copy }[] = [];

/** A new site with what `setTable` leaves. It starts from a copy, which spares it the migrations and three passwords. */
export async function openTable(options: Partial<ServerOptions> = {}): Promise<Table> {
  if (NOT_IN_A_COPY.some((option) => option in options)) return setTable(await openSite(options));
  const spare = spares.pop() ?? (await newSpare());
  onTestFinished(() => void spares.push(spare));
  const site = await openSite(options, spare.copy);
  const { gm, one, two, sceneId } = spare.table;
  return { site, gm: through(site, gm), one: through(site, one), two: through(site, two), sceneId };
}

async function newSpare(): Promise<(typeof spares)[number]> {
  const table = await setTable(await openSite());
  return { table, copy: await table.site.restart(() => copyOf(table.site)) };
}

/** Offers Uno a Might task, and returns the command's body that takes it. */
export async function offerTask(
  { gm, one, sceneId }: Table,
  rating: Partial<CommandInput<"offer-task">["rating"]> = {},
): Promise<CommandInput<"take-task">> {
  const { characterId } = one;
  const { update } = await gm.does("offer-task", {
    sceneId,
    title: "Trepar",
    characterIds: [characterId],
    rating: { stat: "might", difficulty: 3, ...rating },
  });
  const decisionId = update.decisions?.put.find(({ kind }) => kind === "offer")?.id ?? "";
  return { decisionId, characterId, commitment: {} };
}
