import type { WebhookFailure } from "../../contract/site/told.ts";
import { SECOND } from "../common/time.ts";

// What Discord takes and answers: https://docs.discord.com/developers/resources/webhook#execute-webhook

const DISCORD = "https://discord.com";
const ADDRESS =
  /^https:\/\/(?:(?:canary|ptb)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20}\/[\w-]{20,200})\/?(\?thread_id=\d{17,20})?$/;
const SUPPRESS_EMBEDS = 1 << 2;
export const LONGEST_CONTENT = 2_000;
export const LONGEST_CALL = 15 * SECOND;

/** "NUMBER/TOKEN" and any thread, or null if it is no Discord webhook. The host is not kept, so no user chooses one. */
export function webhookAddress(url: string): string | null {
  const [, path, thread = ""] = ADDRESS.exec(url) ?? [];
  return path === undefined ? null : path + thread;
}

/** On one line, and with nothing that Discord would read as Markdown, a link, an emoji or a mention. */
export function asText(name: string): string {
  return name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

export interface Unsent {
  readonly why: WebhookFailure;
  /** For how many ms Discord asked to be left alone. */
  readonly wait?: number;
}

/** Null once Discord has the message. `standIn` is an origin that tests give the server's constructor. */
export async function sendToDiscord(address: string, content: string, standIn?: string): Promise<Unsent | null> {
  // With no version in the path, `retry_after` is in milliseconds. Without `wait`, a lost message is no error.
  const url = new URL(`/api/v10/webhooks/${address}`, standIn ?? DISCORD);
  url.searchParams.set("wait", "true");
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", "user-agent": "DiscordBot (tirada, 1)" },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: "manual",
      signal: AbortSignal.timeout(LONGEST_CALL),
    });
    const { ok, status } = response;
    if (status === 429) return { why: "limited", wait: await askedWait(response) };
    await response.body?.cancel();
    if (ok) return null;
    // It answers 401 to a token that is not the webhook's.
    if (status === 404 || status === 401) return { why: "gone" };
    return { why: status >= 500 || status === 408 ? "unreachable" : "refused" };
  } catch {
    // The error may quote the address, so it goes no further.
    return { why: "unreachable" };
  }
}

/** Both are in seconds. A limit set by Discord's proxy has only the header. */
async function askedWait(response: Response): Promise<number> {
  const body = (await response.json().catch(() => null)) as { retry_after?: unknown } | null;
  const seconds = [body?.retry_after, response.headers.get("retry-after")].map((value) => Number(value) || 0);
  return Math.ceil(Math.max(0, ...seconds) * SECOND);
}
