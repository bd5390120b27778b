import { randomUUID } from "node:crypto";
import type { APIRequestContext, APIResponse } from "@playwright/test";
import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import type { CommandInput, CommandName } from "../../../src/contract/game/commands.ts";
import type { DecisionKind, GameView } from "../../../src/contract/game/views.ts";
import type { Done, Home } from "../../../src/contract/site/api.ts";

/** The API with one person's cookie, in the one game that they are in. */
export class Api {
  readonly #request: APIRequestContext;

  constructor(request: APIRequestContext) {
    this.#request = request;
  }

  async post<Answer>(path: string, body: unknown): Promise<Answer> {
    return accepted(await this.#send(path, body));
  }

  async does<Name extends CommandName>(name: Name, body: CommandInput<Name>): Promise<Done> {
    return accepted(await this.tries(name, body));
  }

  async tries<Name extends CommandName>(name: Name, body: CommandInput<Name>): Promise<APIResponse> {
    return this.#send(`/games/${await this.#gameId()}/commands/${name}`, body);
  }

  /** A path under the game's own. */
  async get(path: string): Promise<APIResponse> {
    return this.#request.get(`/api/games/${await this.#gameId()}${path}`);
  }

  async view(): Promise<GameView> {
    return (await this.#read<{ view: GameView }>(`/games/${await this.#gameId()}`)).view;
  }

  /** Of a scene, a character or an NPC. */
  async idOf(name: string): Promise<string> {
    const { scenes, characters, npcs } = await this.view();
    const named = [...scenes, ...characters, ...npcs].find((thing) => thing.name === name);
    if (!named) throw new Error(`They see no ${name}`);
    return named.id;
  }

  async sheetOf(name: string): Promise<Sheet> {
    const sheet = (await this.view()).characters.find((character) => character.name === name)?.sheet;
    if (!sheet) throw new Error(`They see no sheet of ${name}`);
    return sheet;
  }

  /** The id of the latest decision of this kind that is theirs to answer. */
  async owes(kind: DecisionKind): Promise<string> {
    const decision = (await this.view()).decisions.findLast((open) => open.kind === kind && open.mine);
    if (!decision) throw new Error(`They owe no ${kind}`);
    return decision.id;
  }

  /** Their home page and alerts, the game, and the latest page of each timeline, as one text. */
  async everything(): Promise<string> {
    const { id, logId, scenes } = await this.view();
    const timelines = [logId, ...scenes.map((scene) => scene.id)];
    const pages = timelines.map((sceneId) => `/games/${id}/scenes/${sceneId}/entries?latest=true`);
    return JSON.stringify(
      await Promise.all(["/home", "/alerts", `/games/${id}`, ...pages].map((path) => this.#read(path))),
    );
  }

  async #gameId(): Promise<string> {
    const [game] = (await this.#read<Home>("/home")).games;
    if (!game) throw new Error("They are in no game");
    return game.view.id;
  }

  async #read<Answer>(path: string): Promise<Answer> {
    return accepted(await this.#request.get(`/api${path}`));
  }

  #send(path: string, data: unknown): Promise<APIResponse> {
    return this.#request.post(`/api${path}`, { data, headers: { "idempotency-key": randomUUID() } });
  }
}

async function accepted<Answer>(response: APIResponse): Promise<Answer> {
  if (!response.ok()) throw new Error(`${response.url()} was refused: ${await response.text()}`);
  return response.json();
}
