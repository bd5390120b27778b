import { createInstance } from "i18next";
import { type AlertChoices, AlertKind } from "../../contract/site/alerts.ts";
import { letters as en } from "../../locales/en/letters.ts";
import { letters as es } from "../../locales/es/letters.ts";
import { newId } from "../common/random.ts";
import type { Db } from "../db/tables.ts";
import type { AlertKey, CurrentAlert } from "./current.ts";

/**
 * What goes to one address or one device's endpoint. Alerts are worded only as they leave, from those that still hold.
 * A `code` goes to an address that is not confirmed yet.
 */
export type Letter =
  | { readonly by: "mail" | "push"; readonly to: string; readonly about: readonly AlertKey[] }
  | { readonly by: "code"; readonly to: string; readonly message: Message };

/** Why a letter did not arrive. The reason is for the log, so it holds no address. */
export interface Failure {
  readonly reason: string;
  /** Sending the same again would fail alike. */
  readonly final: boolean;
  /** The other side asked not to be tried again before this time. */
  readonly retryAt?: number | undefined;
}

/** In the outbox a letter outlasts a restart, or a mail server that is down. */
export async function addToOutbox(tx: Db, accountId: string, letters: readonly Letter[], now: number): Promise<void> {
  const rows = letters.map((letter) => ({
    id: newId(),
    account_id: accountId,
    kind: letter.by,
    letter: JSON.stringify(letter),
    due_at: now,
    attempts: 0,
  }));
  if (rows.length > 0) await tx.insertInto("outbox").values(rows).execute();
}

type Reader = Pick<AlertChoices, "language" | "timeZone"> & { readonly origin: string };

export interface Message {
  readonly title: string;
  readonly text: string;
  readonly url: string;
}

const texts = createInstance();
void texts.init({
  resources: { es: { translation: es }, en: { translation: en } },
  initAsync: false,
  interpolation: { escapeValue: false },
});

export function say(language: AlertChoices["language"], key: string, params: object = {}): string {
  return texts.t(key, { lng: language, replace: params });
}

/** It names the game and what kind of thing waits there: never a scene, a speaker or a word of the story. */
export function wordAlerts(current: readonly CurrentAlert[], { language, timeZone, origin }: Reader): Message {
  const alerts = current.map(({ alert }) => alert);
  const gameIds = [...new Set(alerts.map(({ gameId }) => gameId))];
  const lines = gameIds.map((id) => {
    const here = alerts.filter(({ gameId }) => gameId === id);
    const kinds = AlertKind.options.filter((kind) => here.some((alert) => alert.kind === kind));
    return `${here[0]?.gameName}: ${new Intl.ListFormat(language).format(kinds.map((kind) => say(language, kind)))}`;
  });
  // A reminder that comes before quiet hours may be a night ahead of its deadline.
  const deadlines = current.flatMap(({ alert, deadline }) => (alert.kind === "deadline" ? (deadline ?? []) : []));
  const clock = new Intl.DateTimeFormat(language, { timeZone, weekday: "long", hour: "numeric", minute: "2-digit" });
  const until = deadlines.length > 0 ? [say(language, "until", { when: clock.format(Math.min(...deadlines)) })] : [];
  return {
    title: lines.length === 1 ? lines.join() : say(language, "several", { games: lines.length }),
    text: [...lines, ...until].join("\n"),
    url: origin + (gameIds.length === 1 ? pathTo(alerts) : "/"),
  };
}

/** The one entry, or the scene where an answer is owed. What is spread over several scenes is listed on the home page. */
function pathTo(alerts: readonly CurrentAlert["alert"][]): string {
  const owed = alerts.filter(({ kind }) => kind === "turn" || kind === "deadline");
  const [first, ...others] = owed.length > 0 ? owed : alerts;
  if (!first || others.some(({ sceneId }) => sceneId !== first.sceneId)) return "/";
  if (first.kind === "nudge") return `/games/${first.gameId}`;
  const scene = `/games/${first.gameId}/scenes/${first.sceneId}`;
  // A scene opens where its reader stopped.
  return first.kind !== "post" && others.every(({ entryId }) => entryId === first.entryId)
    ? `${scene}?entry=${first.entryId}`
    : scene;
}

export function wordCode(code: string, language: AlertChoices["language"], origin: string): Message {
  return { title: say(language, "codeTitle"), text: say(language, "code", { code }), url: `${origin}/account` };
}

export function mailBody({ text, url }: Message, language: AlertChoices["language"]): string {
  return `${text}\n\n${url}\n\n${say(language, "footer", { url: new URL("/account", url).href })}\n`;
}
