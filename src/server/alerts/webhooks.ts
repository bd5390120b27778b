import type { Refusal } from "../../contract/common/refusals.ts";
import type { Discord, SetWebhook } from "../../contract/site/told.ts";
import { type GameState, publicTurns, type Result } from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { prepared } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Look } from "../store/seats.ts";
import { webhookAddress } from "./discord.ts";
import { GRACE } from "./raise.ts";

export type Webhook = Tables["webhooks"];

/** For a game's webhook, and void if that is replaced. It is worded as it leaves. */
export interface WebhookLetter {
  readonly gameId: string;
  readonly webhookId: string;
  readonly at: number;
  /** The keys of the turns that began then. */
  readonly about: readonly string[] | "test";
}

const webhooksOf = prepared((db, { gameId }: { gameId: string }) =>
  db.selectFrom("webhooks").selectAll().where("game_id", "=", gameId),
);

export async function webhookOf(db: Db, gameId: string): Promise<Webhook | undefined> {
  return (await webhooksOf(db, { gameId }))[0];
}

/** Its letter has this id, so only one test waits at a time. */
const testId = ({ id }: Webhook): string => `test-${id}`;

export async function discordOf({ db, gameId }: Look): Promise<Discord> {
  const webhook = await webhookOf(db, gameId);
  if (!webhook) return { webhook: null };
  const { address, language, sent_at: sentAt, failed_at: at, failure: why } = webhook;
  const test = await db.selectFrom("outbox").select("id").where("id", "=", testId(webhook)).executeTakeFirst();
  const [number = ""] = address.split("/");
  const lastFailure = at !== null && why !== null ? { at, why } : null;
  return { webhook: { number, language, testing: test !== undefined, sentAt, lastFailure } };
}

export async function setWebhook(
  look: Look,
  { url, language, origin, accountId }: SetWebhook & { origin: string; accountId: string },
  now: number,
): Promise<Discord | Refusal> {
  const { db, gameId, state, viewer } = look;
  const address = webhookAddress(url);
  if (address === null) return { code: "not-a-webhook", field: "url" };
  const webhook: Webhook = {
    game_id: gameId,
    id: newId(),
    member_id: viewer.member.id,
    account_id: accountId,
    address,
    language,
    origin,
    turns: "[]",
    told_at: 0,
    free_at: 0,
    limited_until: (await webhookOf(db, gameId))?.limited_until ?? 0,
    sent_at: null,
    failed_at: null,
    failure: null,
  };
  await dropWebhook(db, gameId);
  await db.insertInto("webhooks").values(webhook).execute();
  await noteTurns(db, webhook, state, now);
  return discordOf(look);
}

export async function dropWebhook(db: Db, gameId: string): Promise<void> {
  await db.deleteFrom("webhooks").where("game_id", "=", gameId).execute();
}

export async function testWebhook(look: Look, now: number): Promise<Discord | Refusal> {
  const webhook = await webhookOf(look.db, look.gameId);
  if (!webhook || webhook.failure === "gone") return { code: "no-webhook" };
  await post(look.db, webhook, "test", now);
  return discordOf(look);
}

/** Runs in the change's own transaction. A webhook ends with the time in the chair of the GM who named it. */
export async function raiseTurns(tx: Db, { state, events }: Result, now: number): Promise<void> {
  const webhook = events.length > 0 ? await webhookOf(tx, state.id) : undefined;
  if (!webhook) return;
  const member = state.members[webhook.member_id];
  if (member?.role !== "gm" || member.gone) await dropWebhook(tx, state.id);
  else if (webhook.failure !== "gone") await noteTurns(tx, webhook, state, now);
}

/** Only a change in what every member sees writes a letter, so no secret can cause a message or move one in time. */
async function noteTurns(tx: Db, webhook: Webhook, state: GameState, now: number): Promise<void> {
  const keys = publicTurns(state).map(({ key }) => key);
  const turns = JSON.stringify(keys);
  if (turns === webhook.turns) return;
  await tx.updateTable("webhooks").set({ turns }).where("game_id", "=", webhook.game_id).execute();
  const before = new Set(JSON.parse(webhook.turns) as string[]);
  const begun = keys.filter((key) => !before.has(key));
  if (begun.length > 0) await post(tx, webhook, begun, now);
}

async function post(tx: Db, webhook: Webhook, about: WebhookLetter["about"], now: number): Promise<void> {
  const letter: WebhookLetter = { gameId: webhook.game_id, webhookId: webhook.id, at: now, about };
  const when = about === "test" ? { id: testId(webhook), due_at: now } : { id: newId(), due_at: now + GRACE };
  await tx
    .insertInto("outbox")
    .values({ ...when, account_id: webhook.account_id, kind: "discord", letter: JSON.stringify(letter), attempts: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
