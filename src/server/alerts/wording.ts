import { createInstance } from "i18next";
import { type AlertChoices, AlertKind, type Alerts } from "../../contract/alerts.ts";
import { letters as en } from "../../locales/en/letters.ts";
import { letters as es } from "../../locales/es/letters.ts";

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

function say(language: AlertChoices["language"], key: string, params: object = {}): string {
  return texts.t(key, { lng: language, replace: params });
}

/** It names the game and what kind of thing waits there: never a scene, a speaker or a word of the story. */
export function wordAlerts(alerts: Alerts["alerts"], language: AlertChoices["language"], origin: string): Message {
  const gameIds = [...new Set(alerts.map(({ gameId }) => gameId))];
  const lines = gameIds.map((id) => {
    const here = alerts.filter(({ gameId }) => gameId === id);
    const kinds = AlertKind.options.filter((kind) => here.some((alert) => alert.kind === kind));
    return `${here[0]?.gameName}: ${new Intl.ListFormat(language).format(kinds.map((kind) => say(language, kind)))}`;
  });
  const [only] = alerts.length === 1 ? alerts : [];
  return {
    title: lines.length === 1 ? lines.join() : say(language, "several", { games: lines.length }),
    text: lines.join("\n"),
    url: only ? `${origin}/games/${only.gameId}/scenes/${only.sceneId}?entry=${only.entryId}` : `${origin}/`,
  };
}

export function wordCode(code: string, language: AlertChoices["language"], origin: string): Message {
  return { title: say(language, "codeTitle"), text: say(language, "code", { code }), url: `${origin}/account` };
}

export function mailBody({ text, url }: Message, language: AlertChoices["language"]): string {
  return `${text}\n\n${url}\n\n${say(language, "footer", { url: new URL("/account", url).href })}\n`;
}
